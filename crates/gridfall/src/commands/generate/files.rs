//! A test set on disk.

use std::path::{Path, PathBuf};

use gridfall_harness::{Judge, TestFile, message};

use crate::file::{make_folder, write_whole};
use crate::messages::MESSAGES;
use crate::outcome::{CommandResult, note};
use crate::printable;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Layout {
    /// NAME.in and NAME.out, as online-judge-tools reads them
    Flat,
    /// data/secret/NAME.in and NAME.ans, as in a Kattis problem package
    Kattis,
}

pub(super) struct Folder {
    path: PathBuf,
    answer_extension: &'static str,
    overwrite: bool,
}

impl Folder {
    pub(super) fn new(out: &Path, layout: Layout, overwrite: bool) -> Folder {
        let (path, answer_extension) = match layout {
            Layout::Flat => (out.to_owned(), "out"),
            Layout::Kattis => (out.join("data").join("secret"), "ans"),
        };
        Folder {
            path,
            answer_extension,
            overwrite,
        }
    }

    /// Writes nothing at all if a file is in the way.
    pub(super) fn write(&self, judge: &Judge, set: &[TestFile], seed: u32) -> CommandResult<()> {
        let mut paths = set.iter().flat_map(|file| self.paths(&file.name));
        if !self.overwrite
            && let Some(path) = paths.find(|path| path.symlink_metadata().is_ok())
        {
            let path = printable::name(path);
            return Err(message!("set-in-the-way", path).into());
        }
        make_folder(&self.path)?;
        for file in set {
            let cases = file.input(seed);
            let [input, answer] = self.paths(&file.name);
            write_whole(&input, &judge.write(&cases), self.overwrite)?;
            write_whole(&answer, &judge.answer(&cases), self.overwrite)?;
        }
        let inputs = printable::name(self.path.join("*.in"));
        let extension = self.answer_extension;
        note(message!(
            "wrote-set",
            inputs,
            extension,
            count = set.len(),
            seed
        ));
        Ok(())
    }

    fn paths(&self, name: &str) -> [PathBuf; 2] {
        ["in", self.answer_extension]
            .map(|extension| self.path.join(name).with_extension(extension))
    }
}
