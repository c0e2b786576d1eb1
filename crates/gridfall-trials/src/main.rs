//! The long runs of the oracles, and the replay of a failure.

use std::error::Error;
use std::io::{Write, stderr, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use clap::Parser;
use gridfall_harness::{Dice, Oracle};
use gridfall_puzzles::hardest_judges;
use gridfall_trials::soak::{self, Source, Tally};
use gridfall_trials::{checkout, exhaustive, oracles, text, verify};

type Outcome = Result<(), Box<dyn Error>>;

/// Checks the fast solvers against their oracles. Build it with --release.
#[derive(Parser)]
enum Command {
    /// Compare every puzzle's engines on all cores, each for an equal time
    Soak {
        /// Stop after this long
        #[arg(long, required_unless_present = "count")]
        seconds: Option<u64>,
        /// Stop after this many comparisons in all
        #[arg(long)]
        count: Option<u64>,
        /// Runs with different seeds can be added up
        #[arg(long, default_value_t = 1)]
        seed: u32,
        /// These oracles, in place of each puzzle's plain comparison
        #[arg(value_parser = oracle)]
        oracles: Vec<&'static Oracle>,
    },
    /// Check legal cases of each puzzle's largest size, with the most moves
    Largest {
        /// How many of each puzzle
        #[arg(long, default_value_t = 2000)]
        count: u64,
        /// Stop after this long, even with fewer
        #[arg(long, default_value_t = 120)]
        seconds: u64,
        /// Decides the cases
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Compare the engines on every board of ever larger sizes, until the time is up
    Exhaustive { seconds: u64 },
    /// Run the oracle that a saved failure names
    Replay { file: PathBuf },
    /// Draw trials into an oracle's folder of fuzz/seeds
    Seed {
        #[arg(value_parser = oracle)]
        oracle: &'static Oracle,
        #[arg(default_value_t = 8)]
        count: u32,
    },
}

fn oracle(name: &str) -> Result<&'static Oracle, String> {
    let names = || Vec::from_iter(oracles().map(|oracle| oracle.name)).join(", ");
    gridfall_trials::oracle(name).ok_or_else(|| format!("the oracles are {}", names()))
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Soak {
            seconds,
            count,
            seed,
            oracles,
        } => run_soak(seconds, count, seed, oracles),
        Command::Largest {
            count,
            seconds,
            seed,
        } => run_largest(count, seconds, seed),
        Command::Exhaustive { seconds } => run_exhaustive(seconds),
        Command::Replay { file } => replay(&file),
        Command::Seed { oracle, count } => seed(oracle, count),
    };
    outcome.map_or_else(
        |error| {
            _ = writeln!(stderr(), "{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run_soak(
    seconds: Option<u64>,
    count: Option<u64>,
    seed: u32,
    mut oracles: Vec<&'static Oracle>,
) -> Outcome {
    if oracles.is_empty() {
        oracles.extend(hardest_judges().flat_map(|judge| judge.puzzle.oracles.first()));
    }
    let sources = Vec::from_iter(oracles.into_iter().map(Source::Mix));
    let total = |tallies: &[Tally]| tallies.iter().map(|it| it.checked).sum::<u64>();
    let (start, reported) = (Instant::now(), AtomicU64::new(0));
    let tallies = soak::run(&sources, seed, |tallies, _| {
        let (spent, checked) = (start.elapsed().as_secs(), total(tallies));
        if reported.swap(spent / 60, Ordering::Relaxed) < spent / 60 {
            _ = writeln!(stderr(), "{spent} s: {checked} trials");
        }
        seconds.is_some_and(|it| spent >= it) || count.is_some_and(|it| checked >= it)
    })?;
    for tally in &tallies {
        writeln!(stdout(), "{tally}")?;
    }
    let checked = total(&tallies);
    Ok(writeln!(
        stdout(),
        "{checked} trials from seed {seed}, and no failure"
    )?)
}

fn run_largest(count: u64, seconds: u64, seed: u32) -> Outcome {
    let (sources, start) = (hardest_judges().map(Source::Largest), Instant::now());
    let tallies = soak::run(&Vec::from_iter(sources), seed, |tallies, index| {
        let tally = &tallies[index];
        tally.checked + tally.skipped >= count || start.elapsed().as_secs() >= seconds
    })?;
    for tally in &tallies {
        writeln!(stdout(), "{tally}")?;
    }
    if tallies.iter().any(|it| it.skipped > 0 || it.checked == 0) {
        return Err("the largest cases of every puzzle must meet an independent oracle".into());
    }
    Ok(())
}

fn run_exhaustive(seconds: u64) -> Outcome {
    /// How many boards are compared between two looks at the clock.
    const BATCH: u64 = 1 << 15;
    let spaces = oracles().flat_map(|oracle| oracle.spaces.iter().map(move |it| (oracle, it)));
    let (mut spaces, start) = (Vec::from_iter(spaces), Instant::now());
    spaces.sort_by_key(|(_, space)| space.boards());
    for (oracle, space) in spaces {
        let (mut done, boards) = (0, space.boards());
        while done < boards && start.elapsed().as_secs() < seconds {
            let batch = done..boards.min(done + BATCH);
            done = batch.end;
            exhaustive::check(oracle, space, batch)?;
        }
        let (spent, name) = (start.elapsed().as_secs(), oracle.name);
        writeln!(stdout(), "{spent:4} s  {name}: {done} of {boards} {space}")?;
        if done < boards {
            break;
        }
    }
    Ok(())
}

fn replay(file: &Path) -> Outcome {
    let refusal = |why: &dyn std::fmt::Display| format!("{}: {why}", file.display());
    let bytes = std::fs::read(file).map_err(|error| refusal(&error))?;
    let oracle = text::oracle_of(&bytes)
        .ok_or_else(|| refusal(&"line 1 must be like `# ORACLE: switches 0, moves 2`"))?;
    let trial = text::read(oracle, &bytes)
        .ok_or_else(|| refusal(&format!("it is not one case of {}", oracle.puzzle.name)))?;
    verify(oracle, &trial)?;
    Ok(writeln!(stdout(), "{} finds no fault", oracle.name)?)
}

fn seed(oracle: &Oracle, count: u32) -> Outcome {
    let folder = checkout().join("fuzz/seeds").join(oracle.name);
    std::fs::create_dir_all(&folder)?;
    for index in 0..count {
        let trial = oracle.trial(&mut Dice::seeded(1, index));
        let (grid, moves) = (&trial.case.grid, trial.case.moves.len());
        let name = format!("drawn{index}-{}x{}-{moves}.in", grid.width, grid.height);
        std::fs::write(folder.join(name), text::write(oracle, &trial))?;
    }
    Ok(())
}
