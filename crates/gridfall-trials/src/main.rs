//! The long runs of the oracles, and the replay of a failure.

use std::error::Error;
use std::io::{Write, stderr, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use clap::Parser;
use gridfall_harness::{Oracle, Rng, choose_fixed_set};
use gridfall_puzzles::{JUDGES, ORACLES, hardest_judges};
use gridfall_trials::soak::{self, Tally, Workload};
use gridfall_trials::{checkout, exhaustive, oracles, text, verify};

type CommandResult = Result<(), Box<dyn Error>>;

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
    /// Choose the fixed sets anew, after a change to a shape, a class or a trace
    Choose {
        /// These judges, and not all
        judges: Vec<String>,
    },
    /// Draw trials into an oracle's folder of fuzz/seeds
    Seed {
        #[arg(value_parser = oracle)]
        oracle: &'static Oracle,
        #[arg(default_value_t = 8)]
        count: u32,
    },
}

fn oracle(name: &str) -> Result<&'static Oracle, String> {
    let names: Vec<&str> = oracles().map(|oracle| oracle.name).collect();
    gridfall_trials::oracle(name).ok_or(format!("the oracles are {}", names.join(", ")))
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
        Command::Choose { judges } => choose(&judges),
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
) -> CommandResult {
    if oracles.is_empty() {
        oracles.extend(ORACLES.iter().flat_map(|oracles| oracles.first()));
    }
    let workloads: Vec<_> = oracles.into_iter().map(Workload::Mix).collect();
    let total = |tallies: &[Tally]| tallies.iter().map(|tally| tally.checked).sum::<u64>();
    let start = Instant::now();
    let reported = AtomicU64::new(0);
    let tallies = soak::run(&workloads, seed, |tallies, _| {
        let spent = start.elapsed().as_secs();
        let checked = total(tallies);
        if reported.swap(spent / 60, Ordering::Relaxed) < spent / 60 {
            _ = writeln!(stderr(), "{spent} s: {checked} trials");
        }
        seconds.is_some_and(|most| spent >= most) || count.is_some_and(|most| checked >= most)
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

fn run_largest(count: u64, seconds: u64, seed: u32) -> CommandResult {
    let workloads = hardest_judges().map(Workload::Largest);
    let start = Instant::now();
    let tallies = soak::run(&workloads.collect::<Vec<_>>(), seed, |tallies, index| {
        let tally = &tallies[index];
        tally.checked + tally.skipped >= count || start.elapsed().as_secs() >= seconds
    })?;
    for tally in &tallies {
        writeln!(stdout(), "{tally}")?;
    }
    if tallies
        .iter()
        .any(|tally| tally.skipped > 0 || tally.checked == 0)
    {
        return Err("the largest cases of every puzzle must meet an independent oracle".into());
    }
    Ok(())
}

fn run_exhaustive(seconds: u64) -> CommandResult {
    /// How many boards are compared between two looks at the clock.
    const BATCH: u64 = 1 << 15;
    let spaces =
        oracles().flat_map(|oracle| oracle.spaces.iter().map(move |space| (oracle, space)));
    let mut spaces: Vec<_> = spaces.collect();
    let start = Instant::now();
    spaces.sort_by_key(|(_, space)| space.boards());
    for (oracle, space) in spaces {
        let mut done = 0;
        let boards = space.boards();
        while done < boards && start.elapsed().as_secs() < seconds {
            let batch = done..boards.min(done + BATCH);
            done = batch.end;
            exhaustive::check(oracle, space, batch)?;
        }
        let spent = start.elapsed().as_secs();
        let name = oracle.name;
        writeln!(stdout(), "{spent:4} s  {name}: {done} of {boards} {space}")?;
        if done < boards {
            break;
        }
    }
    Ok(())
}

fn replay(file: &Path) -> CommandResult {
    let complaint = |why: &dyn std::fmt::Display| format!("{}: {why}", file.display());
    let bytes = std::fs::read(file).map_err(|error| complaint(&error))?;
    let oracle = text::oracle_of(&bytes)
        .ok_or_else(|| complaint(&"line 1 must be like `# ORACLE: switches 0, moves 2`"))?;
    let trial = text::read(oracle, &bytes)
        .ok_or_else(|| complaint(&format!("it is not one case of {}", oracle.judge.family)))?;
    verify(oracle, &trial)?;
    Ok(writeln!(stdout(), "{} finds no fault", oracle.name)?)
}

fn choose(names: &[String]) -> CommandResult {
    for &judge in JUDGES {
        if names.is_empty() || names.iter().any(|name| name == judge.name) {
            let file = format!(
                "crates/gridfall-puzzles/src/{}/{}.choices",
                judge.family, judge.name
            );
            std::fs::write(checkout().join(file), choose_fixed_set(judge, usize::MAX))?;
        }
    }
    Ok(())
}

fn seed(oracle: &Oracle, count: u32) -> CommandResult {
    let folder = checkout().join("fuzz/seeds").join(oracle.name);
    std::fs::create_dir_all(&folder)?;
    for index in 0..count {
        let trial = oracle.trial(&mut Rng::seeded(1, index));
        let grid = trial.case.board();
        let moves = trial.case.moves();
        let name = format!("drawn{index}-{}x{}-{moves}.in", grid.width, grid.height);
        std::fs::write(folder.join(name), text::write(oracle, &trial))?;
    }
    Ok(())
}
