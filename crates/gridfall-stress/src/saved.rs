//! Failures kept in a folder, as `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridfall_harness::Judge;

use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::report::Failure;

/// Writes a failure under the first name that is free, or finds it there already. Gives the path
/// of the input.
pub fn save(folder: &Path, judge: Judge, failure: &Failure) -> Result<PathBuf> {
    let unusable = |error| Error::Saved(folder.to_owned(), error);
    fs::create_dir_all(folder).map_err(unusable)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = |extension| folder.join(format!("{judge}-{number}.{extension}"));
        let files = [
            (path("in"), &failure.input),
            (path("out"), &failure.expected),
        ];
        let holds = |(path, text): &(PathBuf, &String)| {
            fs::read(path).is_ok_and(|it| it == text.as_bytes())
        };
        if files.iter().all(holds) {
            return Ok(path("in"));
        }
        if files
            .iter()
            .all(|(path, _)| path.symlink_metadata().is_err())
        {
            for (path, text) in files {
                let file = File::create_new(path);
                (file.and_then(|mut file| file.write_all(text.as_bytes()))).map_err(unusable)?;
            }
            return Ok(path("in"));
        }
    }
}

/// The legal inputs of a folder, in the order of their names, and a note on any others. Answers
/// are worked out anew, so that a wrong `.out` cannot accuse a program.
pub(crate) fn load<P: Puzzle>(
    folder: &Path,
    judge: Judge,
) -> Result<(Vec<Vec<P>>, Option<String>)> {
    let list =
        || -> io::Result<Vec<_>> { fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect() };
    let mut paths = list().map_err(|error| Error::Saved(folder.to_owned(), error))?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
    paths.sort();
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        let bytes = fs::read(&path).map_err(|error| Error::Saved(path.clone(), error))?;
        match P::read(&bytes) {
            Ok(file) if P::is_legal(&file, judge) => files.push(file),
            _ => skipped.push(path),
        }
    }
    let note = match &skipped[..] {
        [] if files.is_empty() => format!("{} holds no .in file.", folder.display()),
        [] => return Ok((files, None)),
        [first, rest @ ..] => format!(
            "Skipped {}{}: not legal input for {judge}. `gridfall check {judge}` says why.",
            first.display(),
            match rest.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            }
        ),
    };
    Ok((files, Some(note)))
}
