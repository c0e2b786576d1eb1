use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use gridfall_solver::bricks::{Game, Progress, Solution, Solver};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Args, Engine, note_broken_promise};
use crate::outcome::{self, Failure, Outcome, Status};

/// A search that ends sooner shows no progress line.
const QUIET_TIME: Duration = Duration::from_millis(300);

#[derive(serde::Serialize)]
struct Json {
    cases: Vec<JsonCase>,
}

#[derive(serde::Serialize)]
struct JsonCase {
    remaining: usize,
    columns: Vec<usize>,
    optimal: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let games = args.source.read_bricks()?;
    let (solutions, status) = match args.engine {
        Engine::Fast => search(&games, args)?,
        Engine::Reference => (
            games
                .iter()
                .map(gridfall_reference::bricks::solve)
                .collect(),
            Status::Success,
        ),
    };
    if let Some(case) = solutions
        .iter()
        .position(|solution| solution.flags.loose_at_start)
    {
        note_broken_promise(
            args.puzzle,
            &format!("case {} has a brick above a gap", case + 1),
        );
    }
    note_unproved(&solutions, status);
    if args.json {
        outcome::print_json(&Json {
            cases: solutions.into_iter().map(JsonCase::from).collect(),
        })?;
    } else {
        outcome::print(|out| {
            let mut cases = (1..).zip(&solutions);
            cases.try_for_each(|(case, solution)| writeln!(out, "#{case} {}", solution.remaining))
        })?;
    }
    Ok(status)
}

fn search(games: &[Game], args: &Args) -> Result<(Vec<Solution>, Status), Failure> {
    let interrupted = outcome::catch_signals(&[signal_hook::consts::SIGINT])?;
    let started = Instant::now();
    let line = LazyLock::new(|| progress_line(games.len(), started));
    let show = |progress: Progress| {
        if started.elapsed() > QUIET_TIME {
            let Progress {
                solved,
                game,
                remaining,
                ..
            } = progress;
            line.set_position(solved as u64);
            line.set_message(format!(
                "case {}: {remaining} left at best so far",
                game + 1
            ));
        }
    };

    let mut solver = Solver::new()
        .threads(args.threads.map_or(0, NonZeroUsize::get))
        .memory_mb(args.memory_mb)
        .stop_flag(&interrupted);
    if let Some(budget) = args.budget {
        solver = solver.budget(budget);
    }
    if io::stderr().is_terminal() {
        solver = solver.on_progress(&show);
    }
    let solutions = solver.solve_all(games);
    if let Some(line) = LazyLock::get(&line) {
        line.finish_and_clear();
    }
    let interrupted = interrupted.load(Ordering::Relaxed);
    Ok((
        solutions,
        if interrupted {
            Status::Interrupted
        } else {
            Status::Success
        },
    ))
}

fn progress_line(cases: usize, started: Instant) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed} {pos}/{len} solved; {wide_msg}");
    ProgressBar::new(cases as u64)
        .with_style(style.expect("the template is fixed"))
        .with_elapsed(started.elapsed())
}

fn note_unproved(solutions: &[Solution], status: Status) {
    let mut unproved = (1..)
        .zip(solutions)
        .filter(|(_, solution)| !solution.optimal);
    let Some((first, _)) = unproved.next() else {
        return;
    };
    let cause = if status == Status::Interrupted {
        "interrupted"
    } else {
        "out of time"
    };
    outcome::note(match unproved.count() {
        0 => format!("{cause}: the answer to case {first} is not proved best"),
        more => format!("{cause}: the answers to case {first} and {more} more are not proved best"),
    });
}

impl From<Solution> for JsonCase {
    fn from(solution: Solution) -> JsonCase {
        JsonCase {
            remaining: solution.remaining,
            columns: solution
                .columns
                .into_iter()
                .map(|column| column + 1)
                .collect(),
            optimal: solution.optimal,
        }
    }
}
