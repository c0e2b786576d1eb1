//! `gridfall check`: whether a judge could have given an input.

mod json;
mod spelling;
mod text;

use std::fmt::{self, Display};

use gridfall_harness::Judge;
use gridfall_harness::legality::Report;
use gridfall_model::{Parsed, bricks, mineral};

use crate::input::Source;
use crate::outcome::{Failure, Outcome, Status, note, print};
use crate::puzzle::Puzzle;

const AFTER_HELP: &str = "\
Examples:
  gridfall check mineral input.txt         list each broken limit or promise
  gridfall check 18500 < input.txt         the same for the judge that allows ledges
  gridfall check bricks input.txt --json   for scripts

Exit status: 0 legal, 1 not legal, 2 bad usage or unreadable input.";

/// Say whether the judge could have given an input, and if not, why
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The puzzle, whose judge sets the limits and promises
    puzzle: Puzzle,
    #[command(flatten)]
    source: Source,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let judge = args.puzzle.judge();
    let report = check(&args.source, judge)?;
    print(|out| {
        if args.json {
            json::write(out, &report)
        } else {
            text::write(out, &report, judge)
        }
    })?;
    Ok(if report.is_legal() {
        Status::Success
    } else {
        Status::Fault
    })
}

fn check(source: &Source, judge: Judge) -> Result<Report, Failure> {
    if judge == Judge::Bricks {
        let (parsed, bytes) = source.read(bricks::read)?;
        let clean = fmt::from_fn(|f| {
            writeln!(f, "{}", parsed.value.len())?;
            parsed.value.iter().try_for_each(|game| game.fmt(f))
        });
        note_untidiness(source, &parsed, bytes, clean);
        Ok(gridfall_harness::bricks::check(&parsed.value))
    } else {
        let (parsed, bytes) = source.read(mineral::read)?;
        note_untidiness(source, &parsed, bytes, &parsed.value);
        Ok(gridfall_harness::mineral::check(&parsed.value, judge))
    }
}

/// Untidy text is legal, but it trips many programs that are right, so it is worth knowing of.
fn note_untidiness<T>(source: &Source, parsed: &Parsed<T>, bytes: Vec<u8>, clean: impl Display) {
    if parsed.notes.is_empty()
        && let Some((line, what)) = spelling::first_difference(&bytes, clean)
    {
        let name = source.name();
        note(format_args!(
            "{name}, line {line}: untidy text ({what}); gridfall reads it, but a program may not"
        ));
    }
}
