//! A test set on disk.

use std::path::Path;

use gridfall_harness::{Judge, TestFile, message};

use crate::file::{make_folder, write_whole};
use crate::messages::MESSAGES;
use crate::outcome::{CommandResult, note};
use crate::printable;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Layout {
    /// NAME.in and NAME.out, as online-judge-tools reads them
    Flat,
    /// data/secret/NAME.in and NAME.ans, as in a Kattis problem package
    Kattis,
}

/// Writes nothing at all if a file is in the way.
pub(super) fn write(
    judge: &Judge,
    set: &[TestFile],
    seed: u32,
    out: &Path,
    layout: Layout,
    overwrite: bool,
) -> CommandResult<()> {
    let (folder, extension) = match layout {
        Layout::Flat => (out.to_owned(), "out"),
        Layout::Kattis => (out.join("data").join("secret"), "ans"),
    };
    let paths = |file: &TestFile| {
        ["in", extension].map(|extension| folder.join(&file.name).with_extension(extension))
    };
    if !overwrite
        && let Some(path) = set
            .iter()
            .flat_map(paths)
            .find(|path| path.symlink_metadata().is_ok())
    {
        return Err(message!("set-in-the-way", path = printable::name(path)).into());
    }
    make_folder(&folder)?;
    for file in set {
        let cases = file.input(seed);
        let [input, answer] = paths(file);
        write_whole(&input, &judge.write(&cases), overwrite)?;
        write_whole(&answer, &judge.answer(&cases), overwrite)?;
    }
    let inputs = printable::name(folder.join("*.in"));
    note(message!(
        "wrote-set",
        inputs,
        extension,
        count = set.len(),
        seed
    ));
    Ok(())
}
