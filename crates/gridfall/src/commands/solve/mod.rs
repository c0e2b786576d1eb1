mod bricks;
mod mineral;

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::input::Source;
use crate::options::seconds;
use crate::outcome::{self, Failure, Outcome};
use crate::puzzle::Puzzle;

const EXAMPLES: &str = "\
Examples:
  gridfall solve mineral input.txt
  gridfall solve 5656 --json < input.txt
  gridfall solve bricks deep.txt --budget 30";

/// Print the right answer, exactly as the judge expects it
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    puzzle: Puzzle,
    #[command(flatten)]
    source: Source,
    /// The solver to use
    #[arg(long, value_enum, default_value_t = Engine::Fast)]
    engine: Engine,
    /// Print JSON, which for bricks includes a best sequence of columns
    #[arg(long)]
    json: bool,
    /// Work on at most N threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Bricks: stop after this long for the whole file, and print the best found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    /// Bricks: the most memory for a deep search's table of positions
    #[arg(long, value_name = "MB", default_value_t = 256)]
    memory_mb: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Engine {
    /// The optimised solver
    Fast,
    /// The naive solver that the fast one is checked against
    Reference,
}

pub(crate) fn run(args: &Args) -> Outcome {
    if args.engine == Engine::Reference && args.budget.is_some() {
        return Err(Failure::new(
            "--budget needs the fast engine: the reference cannot stop early",
        ));
    }
    match args.puzzle {
        Puzzle::Mineral | Puzzle::Mineral2 => mineral::run(args),
        Puzzle::Bricks => bricks::run(args),
    }
}

fn note_broken_promise(puzzle: Puzzle, what: &str) {
    outcome::note(format_args!(
        "no judge gives this input: {what}; see `gridfall check {}`",
        puzzle.judge()
    ));
}
