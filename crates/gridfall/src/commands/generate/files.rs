//! A test set on disk.

use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use gridfall_harness::{Puzzle, TestFile};

use crate::outcome::Failure;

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
    pub(super) fn write<P: Puzzle>(&self, set: &[TestFile<P>], seed: u32) -> Result<(), Failure> {
        let mut paths = set.iter().flat_map(|file| self.paths(&file.name));
        if !self.overwrite
            && let Some(path) = paths.find(|path| path.symlink_metadata().is_ok())
        {
            let path = path.display();
            return Err(Failure::new(format_args!(
                "{path} exists, so nothing was written; --force overwrites it"
            )));
        }
        fs::create_dir_all(&self.path).map_err(|error| {
            Failure::new(format_args!(
                "cannot make the folder {}: {error}",
                self.path.display()
            ))
        })?;
        for file in set {
            let (games, [input, answer]) = (file.games(seed), self.paths(&file.name));
            self.write_file(&input, &P::input(&games))?;
            self.write_file(&answer, &P::output(&games))?;
        }
        Ok(())
    }

    fn paths(&self, name: &str) -> [PathBuf; 2] {
        ["in", self.answer_extension]
            .map(|extension| self.path.join(name).with_extension(extension))
    }

    fn write_file(&self, path: &Path, text: &str) -> Result<(), Failure> {
        let file = if self.overwrite {
            File::create(path)
        } else {
            File::create_new(path)
        };
        file.and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| Failure::new(format_args!("cannot write {}: {error}", path.display())))
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} and .{}",
            self.path.join("*.in").display(),
            self.answer_extension
        )
    }
}
