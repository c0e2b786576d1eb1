use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{ValueHint, value_parser};
use gridfall_harness::Judge;
use gridfall_model::{bricks, mineral};
use gridfall_replay::html::{self, Mismatch, PageFile, PageFileError};
use gridfall_stress::{self as stress, Error, Progress, Report, Settings, Target};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::options::seconds;
use crate::outcome::{self, Failure, Outcome, Status, print_json};
use crate::puzzle::Puzzle;

const EXAMPLES: &str = "\
Examples:
  gridfall stress mineral Main.java
  gridfall stress bricks -- ./a.out
  gridfall stress 18500 main.py --budget 60 --save failures --cases failures

The program runs with your own rights: this is no sandbox.
Exit status: 0 nothing found, 1 a failure, 2 the program could not be built or started.";

/// Find the smallest legal input on which a program fails
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("program").args(["source", "command"]).required(true))]
#[command(
    override_usage = "gridfall stress [OPTIONS] <PUZZLE> <SOURCE>\n       \
                            gridfall stress [OPTIONS] <PUZZLE> -- <COMMAND>..."
)]
pub(crate) struct Args {
    /// The puzzle that the program solves
    puzzle: Puzzle,
    /// A C, C++, Java, Python or Rust source file
    #[arg(value_hint = ValueHint::FilePath)]
    source: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How long to hunt, after the build
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    budget: Duration,
    /// The seed of the generated inputs [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// CPU time for one cave or wall [default: 3 for C, C++ and Rust, 6 for Java, else 15]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// Resident memory for one cave or wall
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    #[arg(value_parser = value_parser!(u64).range(1..=1 << 20))]
    memory_mb: u64,
    /// Keep the failure in DIR, as a new .in and .out
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,
    /// Try the .in files in DIR first
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    cases: Option<PathBuf>,
    /// Write the failure as a page: the right play beside what the program printed
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
    /// Let --html replace a file that is not a gridfall page
    #[arg(long, requires = "html")]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    verdict: &'static str,
    seed: u32,
    cases: usize,
    notes: &'a [String],
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(serde::Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    diagnosis: Option<JsonDiagnosis>,
}

#[derive(serde::Serialize)]
struct JsonDiagnosis {
    name: &'static str,
    explanation: &'static str,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let page = args
        .html
        .as_ref()
        .map(|path| PageFile::new(path, args.force));
    let page = page.transpose().map_err(page_failure)?;
    if let Some(file) = args.save.as_ref().filter(|path| path.is_file()) {
        let file = file.display();
        return Err(Failure::new(format_args!(
            "--save needs a folder, and {file} is a file"
        )));
    }
    let seed = args.seed.unwrap_or(RandomState::new().hash_one(()) as u32);
    // Programs run in groups of their own, so a signal that ended gridfall would leave them.
    let interrupted = outcome::catch_signals(stress::ENDING_SIGNALS)?;
    let report = match hunt(args, seed, &interrupted) {
        Ok(report) => report,
        Err(Error::Interrupted) => return Ok(Status::Interrupted),
        Err(error) => {
            if args.json && matches!(error, Error::Unrunnable(_)) {
                print_json(&Json {
                    verdict: "compile-error",
                    seed,
                    cases: 0,
                    notes: &[error.to_string()],
                    failure: None,
                })?;
            }
            return Err(Failure::new(error));
        }
    };
    if args.json {
        print_as_json(&report)?;
    } else {
        outcome::print(|out| write!(out, "{report}"))?;
    }
    let Some(failure) = &report.failure else {
        if page.is_some() {
            outcome::note("there is no failure to draw, so no page was written");
        }
        return Ok(Status::Success);
    };
    if let Some(folder) = &args.save {
        let path = stress::save(folder, report.judge, failure).map_err(Failure::new)?;
        outcome::note(format_args!("saved as {}", path.display()));
    }
    if let Some((file, path)) = page.zip(args.html.as_ref()) {
        let page = draw_page(report.judge, failure).map_err(Failure::new)?;
        file.write(&page).map_err(page_failure)?;
        outcome::note(format_args!("wrote {}", path.display()));
    }
    Ok(Status::Fault)
}

fn hunt(args: &Args, seed: u32, interrupted: &AtomicBool) -> Result<Report, Error> {
    let target = match &args.source {
        Some(path) => Target::Source(path),
        None => Target::Command(&args.command[0], &args.command[1..]),
    };
    // The same folder for both options is the natural loop, also before anything is saved.
    let cases = (args.cases.as_deref()).filter(|path| path.exists() || args.cases != args.save);
    let settings = Settings {
        judge: args.puzzle.judge(),
        budget: args.budget,
        seed,
        time_limit: args.time_limit,
        memory_mb: args.memory_mb,
        cases,
        interrupted,
    };
    let style = ProgressStyle::with_template("{spinner} {bar:30} {wide_msg}");
    let bar = ProgressBar::new(args.budget.as_millis() as u64)
        .with_style(style.expect("the template is fixed"))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    stress::test(target, &settings, &|progress| match progress {
        Progress::Building => bar.set_message("building"),
        Progress::Hunting { cases, spent } => {
            bar.set_position(spent.as_millis() as u64);
            bar.set_message(format!("{cases} cases tried"));
        }
        Progress::Confirming => bar.set_message("confirming a suspect in a fresh process"),
        Progress::Shrinking => bar.set_message("shrinking"),
        Progress::Explaining => bar.set_message("looking for the cause"),
    })
}

fn print_as_json(report: &Report) -> Result<(), Failure> {
    let failure = report.failure.as_ref();
    let mut notes = Vec::from_iter(failure.and_then(stress::Failure::how_it_ended));
    notes.extend_from_slice(&report.notes);
    print_json(&Json {
        verdict: failure.map_or("passed", |failure| failure.verdict.name()),
        seed: report.seed,
        cases: report.cases(),
        notes: &notes,
        failure: failure.map(|failure| JsonFailure {
            input: &failure.input,
            expected: &failure.expected,
            actual: &failure.actual,
            diagnosis: failure.diagnosis.map(|found| JsonDiagnosis {
                name: found.name,
                explanation: found.explanation,
            }),
        }),
    })
}

fn draw_page(
    judge: Judge,
    failure: &stress::Failure,
) -> Result<String, Box<dyn std::error::Error>> {
    let mut title = format!("{judge}: the program {}", failure.conduct);
    let cases = failure.expected.lines().count();
    if judge == Judge::Bricks && cases > 1 {
        title += &format!(" at case {} of {cases}", failure.case + 1);
    }
    if let Some(diagnosis) = failure.diagnosis {
        title += &format!(" (likely mistake: {})", diagnosis.name);
    }
    let input = failure.input.as_bytes();
    let mismatch = Some(Mismatch {
        expected: &failure.expected,
        actual: &failure.actual,
    });
    Ok(match judge {
        Judge::Mineral | Judge::Mineral2 => {
            html::mineral_page(&mineral::read(input)?.value, &title, mismatch)?
        }
        Judge::Bricks => {
            html::bricks_page(&bricks::read(input)?.value[failure.case], &title, mismatch)?
        }
    })
}

fn page_failure(error: PageFileError) -> Failure {
    match error {
        PageFileError::Occupied(_) => Failure::new(format_args!("{error}; --force replaces it")),
        PageFileError::Io(..) => Failure::new(error),
    }
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let sensible = Duration::from_millis(10)..=Duration::from_secs(86_400);
    let limit = Some(seconds(text)?).filter(|limit| sensible.contains(limit));
    limit.ok_or("expected 0.01 to 86400 seconds")
}
