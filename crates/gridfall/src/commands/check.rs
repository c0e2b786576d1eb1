//! `gridfall check`: whether a judge could have given an input.

use std::cell::Cell;
use std::collections::BTreeMap;

use gridfall_harness::legality::{Faults, Place};
use gridfall_harness::{InputText, Judge, message};
use gridfall_model::Note;
use serde::Serialize;

use crate::input::InputFile;
use crate::language::{json_locale, text};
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
#[derive(clap::Args)]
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

#[derive(Serialize)]
struct Json {
    legal: bool,
    faults: Vec<JsonFault>,
    /// For each rule, how many of its faults are not listed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct JsonFault {
    rule: &'static str,
    message: String,
    /// The move or the case, from 1.
    #[serde(flatten)]
    place: BTreeMap<&'static str, usize>,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let faults = check(&args.input_file, args.puzzle)?;
    if args.json {
        print_json(&json(&faults))?;
    } else {
        print(lines(&faults, args.puzzle.name).join("\n") + "\n")?;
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

/// The report for people, with the cells drawn.
fn lines(faults: &Faults, judge: &str) -> Vec<String> {
    if faults.is_legal() {
        return vec![text(&message!("legal", judge))];
    }
    let mut lines = vec![text(&message!("not-legal", judge)), String::new()];
    for fault in faults.listed() {
        lines.push(format!("{}: {}", fault.rule, text(&fault.message)));
        if let Some(excerpt) = &fault.excerpt {
            lines.push(String::new());
            for (height, cells) in &excerpt.rows {
                lines.push(format!("{height:>5} | {cells}"));
            }
            let key: Vec<String> = excerpt.key.iter().map(text).collect();
            lines.push(format!("{:8}{}\n", "", key.join("   ")));
        }
    }
    for (rule, count) in faults.omitted() {
        lines.push(format!("{rule}: {}", text(&message!("more-faults", count))));
    }
    lines.extend(faults.remark.as_ref().map(text));
    lines
}

fn json(faults: &Faults) -> Json {
    let listed = faults.listed().iter().map(|fault| JsonFault {
        rule: fault.rule,
        message: fault.message.text(json_locale()),
        place: match fault.place {
            Place::Input => BTreeMap::new(),
            Place::Move(name, index) => [(name, index + 1)].into(),
            Place::Case(index) => [("case", index + 1)].into(),
        },
    });
    Json {
        legal: faults.is_legal(),
        faults: listed.collect(),
        omitted: faults.omitted().collect(),
    }
}
