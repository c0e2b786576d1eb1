//! Reading a game from a file or from standard input.

mod load;
mod refusal;

use std::path::{Path, PathBuf};

use gridfall_harness::{InputText, Judge, message};
use gridfall_model::{Note, ReadError, ReadErrorKind};

use crate::language::text;
use crate::outcome::{Failure, note};
use crate::{MESSAGES, printable};
use load::Loader;

/// Where the input comes from.
#[derive(Debug, clap::Args)]
pub(crate) struct Source {
    /// The input; standard input if this is `-` or left out
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
}

impl Source {
    /// What messages call this input.
    pub(crate) fn name(&self) -> String {
        match self.path() {
            Some(path) => printable::name(path),
            None => text(&message!("standard-input")),
        }
    }

    /// Hands the input to one of the puzzle's methods, and prints the notes on what it passes over.
    pub(crate) fn read<T>(
        &self,
        judge: &Judge,
        reader: impl FnOnce(InputText) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let unreadable = |error| refusal::unreadable(&self.name(), &error);
        let refused = |error| refusal::refused(&self.name(), &error);

        let mut loader = Loader::open(self.path()).map_err(unreadable)?;
        // Some faults need no more than the start of a long input, which may never end.
        if let Some(head) = loader.head().map_err(unreadable)?
            && let Err(error) = judge.puzzle.read(InputText::quiet(head), judge)
            && let ReadErrorKind::NotText | ReadErrorKind::PastLimit = error.kind()
        {
            return Err(refused(error));
        }
        let bytes = &loader.finish().map_err(unreadable)?;
        let on_note = &|remark: &Note| note(refusal::passed_over(&self.name(), remark));
        reader(InputText { bytes, on_note }).map_err(refused)
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }
}
