//! Inputs kept in a folder of the user's, as `NAME.in` and `NAME.out`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gridfall_harness::{InputText, Judge, Message, Plan, message, same_tokens};

use crate::messages::MESSAGES;
use crate::outcome::{CommandError, CommandResult};
use crate::{file, printable};

/// Writes a failure under the first name that is free, or finds it there already. Gives the path
/// of the input.
pub(super) fn save(
    folder: &Path,
    judge: &Judge,
    failure: &gridfall_harness::Failure,
) -> CommandResult<PathBuf> {
    file::make_folder(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let input = folder.join(format!("{}-{number}.in", judge.name));
        let answer = input.with_extension("out");
        if holds(&input, &failure.input) && holds(&answer, &failure.expected) {
            return Ok(input);
        }
        if input.symlink_metadata().is_err() && answer.symlink_metadata().is_err() {
            // The input comes last, so that none is ever left without its answer.
            file::write_whole(&answer, &failure.expected, false)?;
            file::write_whole(&input, &failure.input, false)?;
            return Ok(input);
        }
    }
}

fn holds(path: &Path, text: &str) -> bool {
    read_file(path).is_some_and(|bytes| bytes == text.as_bytes())
}

/// A pipe or a device is passed over, since reading it may never end.
fn read_file(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

/// Adds the legal inputs of a folder to a plan, in the order of their names, and gives notes on
/// what was amiss. Answers are worked out anew, so that a wrong `.out` cannot accuse a program.
pub(super) fn load(folder: &Path, plan: &mut Plan) -> CommandResult<Vec<Message>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| unusable(folder, &error))? {
        let path = entry.map_err(|error| unusable(folder, &error))?.path();
        if path.extension() == Some("in".as_ref()) && path.is_file() {
            paths.push(path);
        }
    }
    paths.sort();
    if paths.is_empty() {
        return Ok(vec![message!("no-saved", folder = printable::name(folder))]);
    }
    let judge = plan.judge;
    let mut illegal = Vec::new();
    let mut wrong = Vec::new();
    for path in paths {
        let bytes = fs::read(&path).map_err(|error| unusable(&path, &error))?;
        let input = judge.read(InputText::quiet(&bytes)).ok();
        let Some(input) = input.filter(|input| judge.is_legal(input)) else {
            illegal.push(path);
            continue;
        };
        for answer in ["out", "ans"].map(|extension| path.with_extension(extension)) {
            if let Some(bytes) = read_file(&answer)
                && !same_tokens(&gridfall_model::decode(&bytes).0, &judge.answer(&input))
            {
                wrong.push(answer);
            }
        }
        plan.saved.push(input);
    }
    let judge = judge.name;
    let illegal = files(&illegal).map(|files| message!("saved-illegal", files, judge));
    let wrong = files(&wrong).map(|files| message!("saved-wrong-answer", files, judge));
    Ok(illegal.into_iter().chain(wrong).collect())
}

/// The first of some files, and how many more there are.
fn files(paths: &[PathBuf]) -> Option<Message> {
    let (first, rest) = paths.split_first()?;
    Some(message!(
        "files",
        first = printable::name(first),
        more = rest.len()
    ))
}

fn unusable(path: &Path, error: &io::Error) -> CommandError {
    let path = printable::name(path);
    message!("cannot-use", path, cause = error.to_string()).into()
}
