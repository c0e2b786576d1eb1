//! Inputs kept in a folder of the user's, as `NAME.in` and `NAME.out`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gridfall_harness::{InputText, Judge, Message, Plan, message, same_tokens};

use crate::outcome::Failure;
use crate::{MESSAGES, file};

/// Writes a failure under the first name that is free, or finds it there already. Gives the path
/// of the input.
pub(super) fn save(
    folder: &Path,
    judge: &Judge,
    failure: &gridfall_harness::Failure,
) -> Result<PathBuf, Failure> {
    fs::create_dir_all(folder).map_err(|error| unusable(folder, &error))?;
    let mut number = 0;
    loop {
        number += 1;
        let path = |extension| folder.join(format!("{}-{number}.{extension}", judge.name));
        // The input comes last, so that none is ever left without its answer.
        let files = [
            (path("out"), &failure.expected),
            (path("in"), &failure.input),
        ];
        let holds =
            |(path, text): &(_, &String)| fs::read(path).is_ok_and(|it| it == text.as_bytes());
        if files.iter().all(holds) {
            return Ok(path("in"));
        }
        if files.iter().all(|it| it.0.symlink_metadata().is_err()) {
            (files.iter()).try_for_each(|(path, text)| file::write_whole(path, text, false))?;
            return Ok(path("in"));
        }
    }
}

/// Adds the legal inputs of a folder to a plan, in the order of their names, and gives notes on
/// what was amiss. Answers are worked out anew, so that a wrong `.out` cannot accuse a program.
pub(super) fn load(folder: &Path, plan: &mut Plan) -> Result<Vec<Message>, Failure> {
    let list =
        || -> io::Result<Vec<_>> { fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect() };
    let mut paths = list().map_err(|error| unusable(folder, &error))?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
    paths.sort();
    if paths.is_empty() {
        return Ok(vec![message!(
            "no-saved",
            folder = folder.display().to_string()
        )]);
    }
    let (judge, mut illegal, mut wrong) = (plan.judge, Vec::new(), Vec::new());
    for path in paths {
        let bytes = fs::read(&path).map_err(|error| unusable(&path, &error))?;
        let input = judge.puzzle.read(InputText::quiet(&bytes), judge).ok();
        let Some(input) = input.filter(|input| judge.is_legal(input)) else {
            illegal.push(path);
            continue;
        };
        let disagrees = |path: &PathBuf| {
            let is_right = |it: &[u8]| {
                same_tokens(
                    &gridfall_model::decode(it).text(),
                    &judge.puzzle.answer(&input),
                )
            };
            fs::read(path).is_ok_and(|bytes| !is_right(&bytes))
        };
        let answers = ["out", "ans"].map(|extension| path.with_extension(extension));
        wrong.extend(answers.into_iter().filter(disagrees));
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
        first = first.display().to_string(),
        more = rest.len()
    ))
}

fn unusable(path: &Path, error: &io::Error) -> Failure {
    let (path, cause) = (path.display().to_string(), error.to_string());
    Failure::new(message!("cannot-use", path, cause))
}
