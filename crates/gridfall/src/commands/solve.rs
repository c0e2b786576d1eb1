//! `gridfall solve`: the right answer.

use std::cell::LazyCell;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use gridfall_harness::{self as harness, Judge, Progress, SolveOptions, Solved, Tuning, message};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use crate::input::InputFile;
use crate::language::text;
use crate::messages::MESSAGES;
use crate::options::seconds;
use crate::outcome::{self, CommandResult, Status, note};
use crate::puzzle;

/// Work that ends sooner shows no progress line.
const QUIET_TIME: Duration = Duration::from_millis(300);

const EXAMPLES: &str = "\
Examples:
  gridfall solve mineral input.txt
  gridfall solve 5656 --json < input.txt
  gridfall solve bricks deep.txt --budget 30";

/// Print the right answer, exactly as the judge expects it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    #[arg(value_parser = puzzle::parser())]
    puzzle: &'static Judge,
    #[command(flatten)]
    input_file: InputFile,
    /// The solver to use
    #[arg(long, value_enum, default_value_t = Engine::Fast)]
    engine: Engine,
    /// Print JSON, which includes a best play where the player chooses the moves
    #[arg(long)]
    json: bool,
    /// Work on at most N threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Stop a search after this long for the whole file, and print the best found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    /// The most memory for a deep search's table of positions [default: 256]
    #[arg(long, value_name = "MB")]
    memory_mb: Option<usize>,
    /// Allow N moves, where the input does not say how many [default: the judge's number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=32))]
    moves: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Engine {
    /// The optimised solver
    Fast,
    /// The naive solver that the fast one is checked against
    Reference,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    if args.engine == Engine::Reference && args.budget.is_some() {
        return Err(message!("budget-needs-fast").into());
    }
    note_idle_options(args);
    let (solved, status) = solve(args)?;
    let broken = solved.broken_promises.iter().cloned();
    if let Some(what) = broken.reduce(|first, second| message!("both", first, second)) {
        note(message!("broken-promise", what, judge = args.puzzle.name));
    }
    if let Some((first, others)) = solved.unproved.split_first() {
        let cause = match status {
            Status::Interrupted => message!("interrupted"),
            _ => message!("out-of-time"),
        };
        note(match (first + 1, others.len()) {
            (case, 0) => message!("unproved", cause, case),
            (case, more) => message!("unproved-several", cause, case, more),
        });
    }
    outcome::print_with(|out| solved.write(out))?;
    Ok(status)
}

fn note_idle_options(args: &Args) {
    for (option, tuning, is_given) in [
        ("--budget", Tuning::Budget, args.budget.is_some()),
        ("--memory-mb", Tuning::Memory, args.memory_mb.is_some()),
        ("--moves", Tuning::Moves, args.moves.is_some()),
    ] {
        if is_given && !args.puzzle.hooks.tunings.contains(&tuning) {
            note(message!("no-effect", option, judge = args.puzzle.name));
        }
    }
}

fn solve(args: &Args) -> CommandResult<(Solved, Status)> {
    let judge = args.puzzle;
    // If Ctrl-C cannot be caught, it ends the search without an answer.
    let interrupted = LazyCell::new(|| outcome::catch_signals(&[SIGINT]).unwrap_or_default());
    let solved = args.input_file.read(judge, |input| {
        let started = Instant::now();
        let line = LazyLock::new(|| progress_line(started));
        let show = |progress: Progress| {
            if started.elapsed() > QUIET_TIME {
                line.set_message(text(&(progress.words)()));
            }
        };
        let options = SolveOptions {
            engine: match args.engine {
                Engine::Fast => harness::Engine::Fast,
                Engine::Reference => harness::Engine::Reference,
            },
            threads: args.threads,
            budget: args.budget,
            memory_mb: args.memory_mb,
            moves: args.moves.map(usize::from),
            json: args.json,
            stop_flag: Some(&|| Arc::clone(&interrupted)),
            on_progress: io::stderr().is_terminal().then_some(&show),
        };
        let solved = judge.solve(input, &options);
        if let Some(line) = LazyLock::get(&line) {
            line.finish_and_clear();
        }
        solved
    })?;
    Ok(match LazyCell::get(&interrupted) {
        Some(flag) if flag.load(Ordering::Relaxed) => (solved, Status::Interrupted),
        _ => (solved, Status::Success),
    })
}

fn progress_line(started: Instant) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed} {wide_msg}");
    ProgressBar::no_length()
        .with_style(style.expect("the template is fixed"))
        .with_elapsed(started.elapsed())
}
