//! A folder with an index, and a page for each program.

use std::fs;
use std::path::Path;

use gridfall_harness::{Report, Verdict, message};
use gridfall_replay::page::{self, Entry, Table, Tone};
use gridfall_stress::{Target, language_of};

use super::sources::{Source, Sources};
use super::submission::Submission;
use super::table::{Row, SKIPPED};
use crate::findings::NOT_JUDGED;
use crate::hunting::{error_text, short_name};
use crate::language::{locale, text};
use crate::messages::MESSAGES;
use crate::outcome::CommandResult;
use crate::page::{PageFile, read_page};
use crate::{file, printable};

const INDEX: &str = "index.html";
/// The places of two of a row's [cells](Row::cells).
const NAME: usize = 0;
const VERDICT: usize = 1;

pub(super) struct Pages {
    index: PageFile,
    /// For each program, the name of its page and the page.
    each: Vec<(String, PageFile)>,
    /// The pages of earlier runs that this one does not replace. They would look current.
    stale: Vec<PageFile>,
}

impl Pages {
    /// To be called before any work. It makes the folder, and refuses what is in the way.
    pub(super) fn check(folder: &Path, programs: &[Source], force: bool) -> CommandResult<Pages> {
        if folder == "-" || folder.is_file() {
            let path = printable::name(folder);
            return Err(message!("needs-folder", option = "--html", path).into());
        }
        file::make_folder(folder)?;
        let check = |name: &str| PageFile::check(&folder.join(name), force);
        let mut pages = Pages {
            index: check(INDEX)?,
            each: Vec::new(),
            stale: Vec::new(),
        };
        let mut stale = earlier_pages(folder);
        // Everybody's file may be Main.java, so the pages are numbered.
        for (number, program) in (1..).zip(programs) {
            let name = short_name(Target::Source(&program.path));
            let plain = name.replace(|c: char| !c.is_alphanumeric(), "-");
            let name = format!("{number}-{plain:.40}.html");
            stale.retain(|earlier| *earlier != name);
            let file = check(&name)?;
            pages.each.push((name, file));
        }
        for name in stale {
            pages.stale.push(check(&name)?);
        }
        Ok(pages)
    }

    /// The rows are those of the submissions, and then those of the files that were skipped.
    pub(super) fn write(
        &self,
        sources: &Sources,
        submissions: &[Submission],
        rows: &[Row],
    ) -> CommandResult<()> {
        // These go first: where case is ignored, one may be the same file as a new page.
        for page in &self.stale {
            page.remove()?;
        }
        let common = common_folder(rows);
        let judge = sources.programs[0].judge;
        let mut index = Table {
            title: match rows[0].puzzle {
                None => format!("{} ({})", text(&judge.title()), judge.name),
                Some(_) => text(&message!("table-title")),
            },
            notes: vec![text(&message!("table-method"))],
            headings: rows[0].headings(),
            rows: rows.iter().map(|row| entries(row, common)).collect(),
        };
        let (judged, skipped) = index.rows.split_at_mut(submissions.len());
        for ((submission, entries), (link, file)) in submissions.iter().zip(judged).zip(&self.each)
        {
            let name = entries[NAME].text.clone();
            let html = match &submission.result {
                Ok(report) => {
                    entries[VERDICT].detail = cause(report);
                    page::of_report(report, &name, locale())
                }
                Err(error) => {
                    let why = error_text(error, Target::Source(&submission.source.path));
                    let alone = Table {
                        title: name,
                        notes: vec![why.clone()],
                        headings: index.headings.clone(),
                        rows: vec![entries.clone()],
                    };
                    entries[VERDICT].detail = Some(gist(&why).to_owned());
                    page::of_table(&alone, locale())
                }
            };
            file.write_quietly(&page::below_index(&html, locale()))?;
            entries[NAME].link = Some(link.clone());
        }
        for (entries, (_, reason)) in skipped.iter().zip(&sources.skipped) {
            let name = &entries[NAME].text;
            index.notes.push(format!("{name}: {}", text(reason)));
        }
        if let count @ 1.. = sources.left_out.len() {
            index.notes.push(text(&message!("left-out", count)));
        }
        self.index.write(&page::of_table(&index, locale()))
    }
}

fn entries(row: &Row, common_folder: &Path) -> Vec<Entry> {
    let entry = |text| Entry {
        text,
        ..Entry::default()
    };
    let mut entries: Vec<Entry> = row.cells().into_iter().map(entry).collect();
    let path = Path::new(&row.source);
    entries[NAME].text = printable::name(path.strip_prefix(common_folder).unwrap_or(path));
    match &row.verdict[..] {
        "accepted" => entries[VERDICT].tone = Tone::Good,
        NOT_JUDGED | SKIPPED => {}
        _ => entries[VERDICT].tone = Tone::Bad,
    }
    entries
}

/// What is known of why a program was not accepted.
fn cause(report: &Report) -> Option<String> {
    let Some(failure) = &report.failure else {
        return report.refusals.first().map(text);
    };
    match &failure.diagnosis {
        Some(diagnosis) => Some(text(&diagnosis.explanation)),
        None if failure.verdict == Verdict::WrongAnswer => None,
        None => {
            let how = failure.how_it_ended(locale())?;
            Some(gist(&how).to_owned())
        }
    }
}

/// The first line that names an error, as compilers and runtimes do, or else the very first.
fn gist(account: &str) -> &str {
    let names_error = |line: &&str| {
        let marks = ["error:", "error[", "Error", "Exception"];
        marks.iter().any(|mark| line.contains(mark))
    };
    let line = account.lines().find(names_error);
    line.or(account.lines().next()).unwrap_or_default()
}

/// The names of the programs' pages in a folder. The user may keep other pages of ours there.
fn earlier_pages(folder: &Path) -> Vec<String> {
    let index = read_page(&folder.join(INDEX)).unwrap_or_default();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.retain(|name| {
        let Some((number, rest)) = name.split_once('-') else {
            return false;
        };
        // The first release left pages behind that no index links to.
        let source = rest.trim_end_matches(".html").replace('-', ".");
        let is_orphan = number.parse::<u8>().is_ok() && language_of(source.as_ref()).is_some();
        let is_linked = index.contains(&format!("\"{name}\""));
        (is_linked || is_orphan) && read_page(&folder.join(name)).is_some()
    });
    names
}

/// The folder that holds every source. Its path is nobody's business on a page that is shared.
fn common_folder(rows: &[Row]) -> &Path {
    let holds_all = |folder: &&Path| {
        rows.iter()
            .all(|row| Path::new(&row.source).starts_with(folder))
    };
    let mut folders = Path::new(&rows[0].source).ancestors().skip(1);
    folders.find(holds_all).unwrap_or(Path::new(""))
}
