//! `gridfall judge`: the judge's verdict on one program, or on a study group's.

mod pages;
mod problem;
mod sources;
mod spreadsheet;
mod submission;
mod table;

use std::path::PathBuf;

use clap::ValueHint;
use gridfall_harness::{Goal, Judge, Plan, message};
use gridfall_stress::{ENDING_SIGNALS, Error, Target, language_of};
use serde_json::json;

use crate::findings::Findings;
use crate::language::{json_locale, text};
use crate::messages::MESSAGES;
use crate::outcome::{self, CommandError, CommandResult, Status, print, print_json};
use crate::{hunting, printable, puzzle};
use pages::Pages;
use sources::Sources;
use spreadsheet::CsvFile;
use submission::Submission;
use table::{Row, SKIPPED};

/// So many files that were left out are named. A whole repository's would bury the table.
const MOST_NAMED: usize = 10;

const EXAMPLES: &str = "\
Examples:
  gridfall judge mineral Main.java
  gridfall judge 5656 study/ --html results --csv results.csv
  gridfall judge my-solutions/

Programs are confined where the system allows: docs/languages.md#what-a-program-can-do.
Exit status: 0 all are accepted, 1 some are not, 2 bad usage or a missing compiler.";

/// Give the judge's verdict, on a fixed set of tests and under the judge's conditions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "gridfall judge [OPTIONS] [PUZZLE] <PATH>...")]
pub(crate) struct Args {
    /// The puzzle that the programs solve; without it, each file's path must name one
    #[arg(value_parser = puzzle::PuzzleOrPath, value_hint = ValueHint::AnyPath)]
    puzzle: PathBuf,
    /// C, C++, Java, JavaScript, Python or Rust source files, or folders of them
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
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
    /// Let --html and --csv replace files that were edited, or that gridfall did not write
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    results: Vec<JsonResult<'a>>,
    skipped: Vec<serde_json::Value>,
    left_out: Vec<String>,
}

#[derive(serde::Serialize)]
struct JsonResult<'a> {
    #[serde(flatten)]
    row: &'a Row,
    #[serde(flatten)]
    findings: Findings,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let (puzzle, paths) = puzzle_and_paths(args)?;
    let sources = Sources::find(&paths, puzzle);
    if sources.programs.is_empty() {
        print_results(args, &sources, &[], &[])?;
        let folder = printable::name(&paths[0]);
        return Err(CommandError::from(match puzzle {
            Some(judge) => message!("no-sources", folder, judge = judge.name),
            None => message!("no-known-puzzle", folder),
        }));
    }
    // The table may go into the folder that is made for the pages.
    let check_pages = |folder| Pages::check(folder, &sources.programs, args.force);
    let pages = args.html.as_deref().map(check_pages).transpose()?;
    let check_csv = |path| CsvFile::check(path, args.force);
    let csv = args.csv.as_deref().map(check_csv).transpose()?;

    let interrupted = outcome::catch_signals(ENDING_SIGNALS)?;
    let is_table = paths.len() > 1 || paths[0].is_dir();
    let mut submissions = Vec::new();
    for source in &sources.programs {
        let plan = Plan {
            language: language_of(&source.path),
            pypy: args.pypy,
            ..Plan::new(source.judge, Goal::Verdict)
        };
        let result = hunting::hunt(Target::Source(&source.path), plan, &interrupted);
        match &result {
            Ok(report) => hunting::check_engines(report)?,
            Err(Error::Interrupted) => return Ok(Status::Interrupted),
            Err(_) => {}
        }
        let submission = Submission { source, result };
        if !args.json {
            let report = submission.text();
            if is_table {
                print(format!("== {}\n{report}\n", printable::name(&source.path)))?;
            } else {
                print(report)?;
            }
        }
        submissions.push(submission);
    }

    let shows_puzzle = puzzle.is_none();
    let mut rows = Vec::new();
    let mut status = Status::Success;
    for submission in &submissions {
        rows.push(submission.row(shows_puzzle));
        status = status.max(submission.status(is_table));
    }
    for (source, _) in &sources.skipped {
        rows.push(Row::new(source, SKIPPED, shows_puzzle));
    }
    if is_table && !args.json {
        print(table::for_terminal(&rows) + "\n")?;
    }
    print_results(args, &sources, &submissions, &rows)?;
    // If one of the two is refused after all, the other is still written.
    let csv_written = csv.map_or(Ok(()), |csv| csv.write(&rows));
    if let Some(pages) = pages {
        pages.write(&sources, &submissions, &rows)?;
    }
    csv_written.map(|()| status)
}

/// The first argument is a puzzle if it names one and a path follows it.
fn puzzle_and_paths(args: &Args) -> CommandResult<(Option<&'static Judge>, Vec<PathBuf>)> {
    let first = &args.puzzle;
    let puzzle = first.to_str().and_then(crate::puzzle::judge);
    if puzzle.is_some() && !args.paths.is_empty() {
        return Ok((puzzle, args.paths.clone()));
    }
    let paths = [std::slice::from_ref(first), &args.paths].concat();
    let Some(missing) = paths.iter().find(|path| !path.exists()) else {
        return Ok((None, paths));
    };
    let name = printable::name(missing);
    Err(CommandError::from(match puzzle {
        Some(_) => message!("no-path", name),
        None => message!("neither-puzzle-nor-path", name),
    }))
}

/// The JSON, or else an account of the files that were not judged.
fn print_results(
    args: &Args,
    sources: &Sources,
    submissions: &[Submission],
    rows: &[Row],
) -> CommandResult<()> {
    if args.json {
        let results = rows.iter().zip(submissions);
        let results = results.map(|(row, submission)| JsonResult {
            row,
            findings: submission.findings(),
        });
        let skipped = sources.skipped.iter().map(|(source, reason)| {
            json!({ "source": source.path.to_string_lossy(), "reason": reason.text(json_locale()) })
        });
        let left_out = sources.left_out.iter();
        return print_json(&Json {
            results: results.collect(),
            skipped: skipped.collect(),
            left_out: left_out.map(|path| path.display().to_string()).collect(),
        });
    }
    for (source, reason) in &sources.skipped {
        let name = printable::name(&source.path);
        print(text(&message!("skipped", name, reason = reason.clone())) + "\n")?;
    }
    if let count @ 1.. = sources.left_out.len() {
        print(text(&message!("left-out", count)) + "\n")?;
    }
    if sources.left_out.len() <= MOST_NAMED {
        for path in &sources.left_out {
            print(format!("  {}\n", printable::name(path)))?;
        }
    }
    Ok(())
}
