//! `gridfall check`: whether a judge could have given an input.

mod json;
mod text;

use std::cell::Cell;

use gridfall_harness::legality::Faults;
use gridfall_harness::{InputText, Judge, message};
use gridfall_model::Note;

use crate::input::InputFile;
use crate::messages::MESSAGES;
use crate::outcome::{CommandResult, Status, note, print, print_json};
use crate::puzzle;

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
    #[arg(value_parser = puzzle::parser())]
    puzzle: &'static Judge,
    #[command(flatten)]
    input_file: InputFile,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let faults = check(&args.input_file, args.puzzle)?;
    if args.json {
        print_json(&json::Report::new(&faults))?;
    } else {
        print(text::lines(&faults, args.puzzle.name).join("\n") + "\n")?;
    }
    Ok(if faults.is_legal() {
        Status::Success
    } else {
        Status::Fault
    })
}

fn check(input_file: &InputFile, judge: &Judge) -> CommandResult<Faults> {
    // Text that was passed over is untidy too, and its own note says more.
    let has_note = Cell::new(false);
    let faults = input_file.read(judge, |input| {
        let on_note = &|note: &Note| {
            has_note.set(true);
            (input.on_note)(note);
        };
        judge.check(InputText { on_note, ..input })
    })?;
    if let Some((line, what)) = faults.untidy.clone().filter(|_| !has_note.get()) {
        let what = message!("untidy", what);
        note(message!("input-line", name = input_file.name(), line, what));
    }
    Ok(faults)
}
