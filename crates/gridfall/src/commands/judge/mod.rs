//! `gridfall judge`: the judge's verdict on one program, or on a study group's.

mod pages;
mod table;

use std::path::{Path, PathBuf};

use clap::ValueHint;
use gridfall_harness::{Coverage, Goal, Judge, Plan, Report, fixed_set, message};
use gridfall_stress::{ENDING_SIGNALS, Error, Target, language_of};
use walkdir::WalkDir;

use crate::hunting::{self, Findings};
use crate::language::{locale, text};
use crate::outcome::{self, Failure, Outcome, Status, print, print_json};
use crate::{MESSAGES, puzzle};
use pages::Pages;
use table::CsvFile;

const EXAMPLES: &str = "\
Examples:
  gridfall judge mineral Main.java
  gridfall judge 5656 study/ --html results --csv results.csv

The programs run with your own rights: this is no sandbox.
Exit status: 0 all are accepted, 1 some are not, 2 bad usage or a missing compiler.";

/// Give the judge's verdict, on a fixed set of tests and under the judge's conditions
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the programs solve
    #[arg(value_parser = puzzle::parser())]
    puzzle: &'static Judge,
    /// C, C++, Java, JavaScript, Python or Rust source files, or folders of them
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Run Python on PyPy
    #[arg(long)]
    pypy: bool,
    /// Write index.html and a page for each program into DIR
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    html: Option<PathBuf>,
    /// Write the table for a spreadsheet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    csv: Option<PathBuf>,
    /// Let --html and --csv replace files that gridfall did not write
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// One program, and what became of it.
struct Submission {
    source: PathBuf,
    result: Result<Report, Error>,
}

/// A row of the table, with the names that JSON and CSV give it.
#[derive(serde::Serialize)]
struct Row {
    source: String,
    verdict: &'static str,
    passed: usize,
    total: usize,
    seconds: f64,
    memory_mb: u64,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    results: Vec<JsonResult<'a>>,
}

#[derive(serde::Serialize)]
struct JsonResult<'a> {
    #[serde(flatten)]
    row: &'a Row,
    #[serde(flatten)]
    findings: Findings,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let sources = find_sources(&args.paths)?;
    // The table may go into the folder that is made for the pages.
    let pages = (args.html.as_ref()).map(|it| Pages::check(it, &sources, args.force));
    let csv = args.csv.as_ref().map(|it| CsvFile::check(it, args.force));
    let (pages, csv) = (pages.transpose()?, csv.transpose()?);

    let interrupted = outcome::catch_signals(ENDING_SIGNALS)?;
    let is_table = sources.len() > 1 || args.paths[0].is_dir();
    let mut all = Vec::new();
    for source in sources {
        let plan = Plan {
            language: language_of(&source),
            ..Plan::new(args.puzzle, Goal::Verdict)
        };
        let result = hunting::hunt(Target::Source(&source), plan, args.pypy, &interrupted);
        match &result {
            Ok(report) => hunting::check_engines(report)?,
            Err(Error::Interrupted) => return Ok(Status::Interrupted),
            Err(_) => {}
        }
        let submission = Submission { source, result };
        if !args.json {
            submission.print(is_table)?;
        }
        all.push(submission);
    }

    let total = fixed_set(args.puzzle).0;
    let rows = Vec::from_iter(all.iter().map(|it| it.row(total)));
    if args.json {
        let results = rows.iter().zip(&all).map(|(row, it)| JsonResult {
            row,
            findings: (it.result.as_ref()).map_or_else(Findings::of_error, Findings::of),
        });
        print_json(&Json {
            results: results.collect(),
        })?;
    } else if is_table {
        print(|out| writeln!(out, "{}", table::for_terminal(&rows)))?;
    }
    csv.map(|file| file.write(&rows)).transpose()?;
    pages
        .map(|it| it.write(args.puzzle, &all, &rows))
        .transpose()?;
    let statuses = all.iter().map(|it| it.status(is_table));
    Ok(statuses
        .max_by_key(|&it| it as u8)
        .unwrap_or(Status::Success))
}

/// The files as given, and the sources in each folder and below it, but for hidden ones.
fn find_sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut sources = Vec::new();
    for path in paths {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let is_hidden = |it: &Path| {
            it.file_name()
                .is_some_and(|it| it.as_encoded_bytes()[0] == b'.')
        };
        let entries = WalkDir::new(path)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        let before = sources.len();
        for entry in entries.filter_entry(|entry| !is_hidden(entry.path())) {
            match entry {
                Ok(it) if it.path().is_dir() || language_of(it.path()).is_none() => {}
                Ok(it) => sources.push(it.into_path()),
                // It gets a row that says why it cannot be read.
                Err(error) => sources.extend(error.path().map(Path::to_owned)),
            }
        }
        if sources.len() == before {
            let folder = path.display().to_string();
            return Err(Failure::new(message!("no-sources", folder)));
        }
    }
    Ok(sources)
}

impl Submission {
    fn name(&self) -> String {
        self.source.display().to_string()
    }

    /// In a table, each report follows its program's name.
    fn print(&self, is_table: bool) -> Result<(), Failure> {
        let report = match &self.result {
            Ok(report) => report.text(locale()),
            Err(error @ (Error::Compile(_) | Error::NotStarted(_))) => {
                let label = text(&Report::label("compile-error")).to_uppercase();
                format!("{label}\n{}\n", text(&error.message()))
            }
            // These are no fault of the program.
            Err(error) => format!("{}: {}\n", text(&message!("error")), text(&error.message())),
        };
        let name = self.name().replace(char::is_control, "?");
        print(|out| match is_table {
            true => writeln!(out, "== {name}\n{report}"),
            false => write!(out, "{report}"),
        })
    }

    fn row(&self, total: usize) -> Row {
        let report = self.result.as_ref().ok();
        Row {
            source: self.name(),
            verdict: report.map_or("compile-error", Report::verdict_name),
            passed: match report.map(|it| &it.coverage) {
                Some(&Coverage::FixedSet { passed, .. }) => passed,
                _ => 0,
            },
            total,
            seconds: report.map_or(0.0, |it| it.cpu.as_millis() as f64 / 1e3),
            memory_mb: report.map_or(0, |it| it.memory.div_ceil(1 << 20)),
        }
    }

    fn status(&self, is_table: bool) -> Status {
        match &self.result {
            Ok(report) if report.is_success() => Status::Success,
            Err(Error::MissingTool(_) | Error::Scratch(_)) => Status::Refused,
            Err(Error::Unreadable(_)) if !is_table || !self.source.exists() => Status::Refused,
            _ => Status::Fault,
        }
    }
}
