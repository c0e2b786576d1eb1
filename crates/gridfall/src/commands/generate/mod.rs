//! `gridfall gen`: one legal input, or a test set with its answers.

mod files;
mod limits;

use std::path::PathBuf;

use gridfall_harness::{Judge, Rng, message};

use crate::language::text;
use crate::messages::MESSAGES;
use crate::options::seed_or_random;
use crate::outcome::{CommandResult, Status, note, print};
use crate::puzzle;
use files::Layout;
use limits::Limits;

const AFTER_HELP: &str = "\
Examples:
  gridfall gen mineral --seed 7                       print one legal input
  gridfall gen mineral2 --shape hooks --width 8 --height 9 --throws 1-3
  gridfall gen bricks --list-shapes                   name the kinds of board
  gridfall gen bricks --count 100 --out test          write NAME.in and NAME.out
  gridfall gen mineral --out problem --layout kattis  write problem/data/secret/

Exit status: 0 success, 2 bad usage or files that cannot be written.";

/// Print a legal input, or write a test set that is chosen to break wrong programs
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The puzzle, whose judge sets the limits and promises
    #[arg(value_parser = puzzle::parser())]
    puzzle: &'static Judge,
    /// The same seed gives the same text [default: random]
    #[arg(long)]
    seed: Option<u32>,
    /// List the kinds of board, and generate nothing
    #[arg(long, conflicts_with_all = ["out", "shape"])]
    list_shapes: bool,
    #[command(flatten)]
    limits: Limits,
    /// Write a test set, with its answers, into this folder
    #[arg(long, value_name = "DIR", help_heading = "Test sets")]
    out: Option<PathBuf>,
    /// The number of inputs
    #[arg(
        long,
        value_name = "N",
        default_value_t = 100,
        requires = "out",
        help_heading = "Test sets"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// How the files are named
    #[arg(
        long,
        default_value = "flat",
        requires = "out",
        help_heading = "Test sets"
    )]
    layout: Layout,
    /// Overwrite files of the same names
    #[arg(long, requires = "out", help_heading = "Test sets")]
    force: bool,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let judge = args.puzzle;
    if args.list_shapes {
        for shape in judge.shapes {
            let about = judge.words("shape", shape.name).unwrap_or_default();
            print(format!("{:14} {}\n", shape.name, text(&about)))?;
        }
        return Ok(Status::Success);
    }
    let generator = args.limits.generator(args.puzzle)?;
    if !generator.has_cases() {
        return Err(message!("size-not-drawn", judge = judge.name).into());
    }
    let seed = seed_or_random(args.seed);
    if let Some(out) = &args.out {
        let set = generator.test_set(args.count as usize);
        files::write(judge, &set, seed, out, args.layout, args.force)?;
    } else {
        let input = generator.input(&mut Rng::seeded(seed, 0));
        // Where promises are narrow, a generator falls back on smaller games.
        if !input
            .iter()
            .all(|case| generator.editor.admits(&generator.sizes, case))
        {
            return Err(message!("size-not-drawn", judge = judge.name).into());
        }
        print(judge.write(&input))?;
        if args.seed.is_none() {
            note(message!("seed-repeats", seed));
        }
    }
    Ok(Status::Success)
}
