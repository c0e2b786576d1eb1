//! `gridfall stress`: a random search for an input on which a program fails.

mod remembered;
mod saved;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ValueHint, value_parser};
use gridfall_harness::{Extent, Goal, Judge, Limits, Plan, Report, message};
use gridfall_replay::page;
use gridfall_stress::{ENDING_SIGNALS, Error, Target, language_of};

use crate::findings::{COMPILE_ERROR, Findings, NOT_JUDGED};
use crate::language::locale;
use crate::messages::MESSAGES;
use crate::options::{seconds, seed_or_random};
use crate::outcome::{self, CommandResult, Status, note, print_json};
use crate::page::PageFile;
use crate::{hunting, printable, puzzle};
use remembered::FailureCache;

/// How long a search goes on if no budget is given.
const USUAL_TIME: Duration = Duration::from_secs(10);

const EXAMPLES: &str = "\
Examples:
  gridfall stress mineral Main.java
  gridfall stress bricks -- ./a.out
  gridfall stress 18500 main.py --budget 60 --save failures --cases failures

Programs are confined where the system allows: docs/languages.md#what-a-program-can-do.
Exit status: 0 nothing found, 1 a failure, 2 the program could not be built or started.";

/// Find a small legal input on which a program fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("program").args(["source", "command"]).required(true))]
#[command(
    override_usage = "gridfall stress [OPTIONS] <PUZZLE> <SOURCE>\n       \
                            gridfall stress [OPTIONS] <PUZZLE> -- <COMMAND>..."
)]
pub(crate) struct Args {
    /// The puzzle that the program solves
    #[arg(value_parser = puzzle::parser())]
    puzzle: &'static Judge,
    /// A C, C++, Java, JavaScript, Python or Rust source file
    #[arg(value_hint = ValueHint::FilePath)]
    source: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How long to hunt, after the build [default: 10, or until every size has been tried]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    /// The seed of the generated inputs [default: random, after any input that failed before]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// CPU time for one case [default: 3 for C, C++ and Rust, 6 for Java, else 15]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// Resident memory for one case
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    #[arg(value_parser = value_parser!(u64).range(1..=1 << 20))]
    memory_mb: u64,
    /// Run Python on PyPy
    #[arg(long)]
    pypy: bool,
    /// Keep the failure in DIR, as a new .in and .out
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,
    /// Try the .in files in DIR first
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    cases: Option<PathBuf>,
    /// Write the failure as a page to this file, or with `-` to standard output
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
    /// Let --html replace a file that is not an untouched gridfall page
    #[arg(long, requires = "html")]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    verdict: &'static str,
    seed: u32,
    cases: usize,
    complete: bool,
    #[serde(flatten)]
    findings: Findings,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let page = check_outputs(args)?;
    let target = match &args.source {
        Some(path) => Target::Source(path),
        None => Target::Command(&args.command[0], &args.command[1..]),
    };
    let seed = seed_or_random(args.seed);
    let mut plan = plan(args, seed);
    // The same folder for both options is the natural loop, also before anything is saved.
    let cases = args
        .cases
        .as_deref()
        .filter(|path| path.exists() || args.cases != args.save);
    let remarks = cases
        .map(|folder| saved::load(folder, &mut plan))
        .transpose()?;
    // A seed is to give the same run again.
    let cache = FailureCache::open(args.puzzle, target).filter(|_| args.seed.is_none());
    if let Some(cache) = &cache {
        cache.recall(&mut plan);
    }

    // Programs run in groups of their own, so a signal that ended gridfall would leave them.
    let interrupted = outcome::catch_signals(ENDING_SIGNALS)?;
    let mut report = match hunting::hunt(target, plan, &interrupted) {
        Ok(report) => report,
        Err(Error::Interrupted) => return Ok(Status::Interrupted),
        Err(error) => {
            if args.json {
                print_json(&Json {
                    verdict: match error {
                        Error::MissingTool(_) | Error::Scratch(_) => NOT_JUDGED,
                        _ => COMPILE_ERROR,
                    },
                    seed,
                    cases: 0,
                    complete: false,
                    findings: Findings::of_error(&error),
                })?;
            }
            let why = hunting::error_text(&error, target);
            if let Some(file) = page.filter(PageFile::has_earlier_page) {
                let table = page::Table {
                    title: hunting::short_name(target),
                    notes: vec![why.clone()],
                    headings: Vec::new(),
                    rows: Vec::new(),
                };
                file.write(&page::of_table(&table, locale()))?;
            }
            return Err(message!("as-it-is", words = why).into());
        }
    };
    hunting::check_engines(&report)?;
    report.notes.extend(remarks.into_iter().flatten());
    if let Some(cache) = &cache {
        cache.keep(&report);
    }
    print_report(args, &report, seed, page.as_ref())?;

    if let (Some(folder), Some(failure)) = (&args.save, &report.failure) {
        let path = saved::save(folder, args.puzzle, failure)?;
        note(message!("saved-as", path = printable::name(path)));
    }
    if let Some(file) = page {
        // A failure that is fixed must not stay there as if it were current.
        if report.failure.is_some() || file.has_earlier_page() {
            let name = hunting::short_name(target);
            file.write(&page::of_report(&report, &name, locale()))?;
        } else {
            note(message!("no-page"));
        }
    }
    Ok(match report.failure {
        Some(_) => Status::Fault,
        None => Status::Success,
    })
}

/// Refuses, before any work, what could not be written after it.
fn check_outputs(args: &Args) -> CommandResult<Option<PageFile>> {
    if let Some(file) = args.save.as_ref().filter(|path| path.is_file()) {
        let path = printable::name(file);
        return Err(message!("needs-folder", option = "--save", path).into());
    }
    let page = args
        .html
        .as_ref()
        .map(|path| PageFile::check(path, args.force));
    let page = page.transpose()?;
    if args.json && page.as_ref().is_some_and(PageFile::is_stdout) {
        return Err(message!("two-on-stdout").into());
    }
    Ok(page)
}

fn plan(args: &Args, seed: u32) -> Plan {
    let language = args.source.as_deref().and_then(language_of);
    let usual = Limits::lenient(language);
    let goal = Goal::Search {
        seed,
        extent: args
            .budget
            .map_or(Extent::AtLeast(USUAL_TIME), Extent::Budget),
        limits: Limits {
            cpu: args.time_limit.unwrap_or(usual.cpu),
            memory: args.memory_mb << 20,
            ..usual
        },
    };
    Plan {
        language,
        pypy: args.pypy,
        ..Plan::new(args.puzzle, goal)
    }
}

fn print_report(
    args: &Args,
    report: &Report,
    seed: u32,
    page: Option<&PageFile>,
) -> CommandResult<()> {
    if args.json {
        return print_json(&Json {
            verdict: report.verdict_name(),
            seed,
            cases: report.cases(),
            complete: report.is_complete(),
            findings: Findings::of(report),
        });
    }
    let text = report.text(locale());
    if page.is_some_and(PageFile::is_stdout) {
        outcome::say(text.trim_end());
        return Ok(());
    }
    outcome::print(text)
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let sensible = Duration::from_millis(10)..=Duration::from_secs(86_400);
    let limit = Some(seconds(text)?).filter(|limit| sensible.contains(limit));
    limit.ok_or("expected 0.01 to 86400 seconds")
}
