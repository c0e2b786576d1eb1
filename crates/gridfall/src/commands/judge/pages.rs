//! A folder with an index, and a page for each program.

use std::fs;
use std::path::{Path, PathBuf};

use gridfall_harness::{Judge, message};
use gridfall_replay::page::{self, Entry, Table, Tone};
use gridfall_stress::Target;

use super::{Row, Submission, table};
use crate::hunting::short_name;
use crate::language::{locale, text};
use crate::outcome::Failure;
use crate::page::PageFile;
use crate::{MESSAGES, file};

pub(super) struct Pages {
    index: PageFile,
    /// For each program, the name of its page and the page.
    each: Vec<(String, PageFile)>,
}

impl Pages {
    /// To be called before any work. It makes the folder, and refuses what is in the way.
    pub(super) fn check(folder: &Path, sources: &[PathBuf], force: bool) -> Result<Pages, Failure> {
        if folder == "-" || folder.is_file() {
            let path = folder.display().to_string();
            return Err(Failure::new(message!(
                "needs-folder",
                option = "--html",
                path
            )));
        }
        fs::create_dir_all(folder).map_err(|error| file::cannot_write(folder, &error))?;
        let check = |name: &str| PageFile::check(&folder.join(name), force);
        // Everybody's file may be Main.java, so the pages are numbered.
        let each = (1..).zip(sources).map(|(number, source)| {
            let plain =
                short_name(Target::Source(source)).replace(|it: char| !it.is_alphanumeric(), "-");
            let name = format!("{number}-{plain:.40}.html");
            check(&name).map(|file| (name, file))
        });
        Ok(Pages {
            each: each.collect::<Result<_, _>>()?,
            index: check("index.html")?,
        })
    }

    pub(super) fn write(
        &self,
        judge: &Judge,
        all: &[Submission],
        rows: &[Row],
    ) -> Result<(), Failure> {
        let common = common_folder(all);
        let mut index = Table {
            title: format!("{} ({})", text(&judge.title()), judge.name),
            notes: vec![text(&message!("table-method"))],
            headings: table::headings().into(),
            rows: Vec::new(),
        };
        for ((submission, row), (link, file)) in all.iter().zip(rows).zip(&self.each) {
            let name = submission
                .source
                .strip_prefix(common)
                .unwrap_or(&submission.source);
            let name = name.display().to_string();
            let mut entries = table::cells(row).map(|text| Entry {
                text,
                ..Entry::default()
            });
            entries[0].text = name.clone();
            let is_accepted = submission.result.as_ref().is_ok_and(|it| it.is_success());
            entries[1].tone = if is_accepted { Tone::Good } else { Tone::Bad };
            file.write_quietly(&match &submission.result {
                Ok(report) => page::of_report(report, &name, locale()),
                Err(error) => {
                    let alone = Table {
                        title: name,
                        notes: text(&error.message()).lines().map(str::to_owned).collect(),
                        headings: table::headings().into(),
                        rows: vec![entries.to_vec()],
                    };
                    page::of_table(&alone, locale())
                }
            })?;
            entries[0].link = Some(link.clone());
            index.rows.push(entries.into());
        }
        self.index.write(&page::of_table(&index, locale()))
    }
}

/// The folder that holds every source. Its path is nobody's business on a page that is shared.
fn common_folder(all: &[Submission]) -> &Path {
    let holds_all = |folder: &&Path| all.iter().all(|it| it.source.starts_with(folder));
    let mut folders = all[0].source.ancestors().skip(1);
    folders.find(holds_all).unwrap_or(Path::new(""))
}
