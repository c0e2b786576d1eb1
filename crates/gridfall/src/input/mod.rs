//! Reading a game from a file or from standard input.

mod errors;
mod load;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use gridfall_harness::{InputText, Judge, Message, message};
use gridfall_model::{Note, NoteKind, ReadError, ReadErrorKind};

use crate::language::text;
use crate::messages::MESSAGES;
use crate::outcome::{CommandResult, note};
use crate::printable;
use crate::puzzle::judges;
use load::Loader;

/// Every judge's input is shorter, so a longer text is not read again for each of them.
const MOST_BYTES_GUESSED: usize = 100_000;

/// Where the input comes from.
#[derive(clap::Args)]
pub(crate) struct InputFile {
    /// The input; standard input if this is `-` or left out
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
}

impl InputFile {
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
    ) -> CommandResult<T> {
        let unreadable = |error| errors::unreadable(&self.name(), &error);

        let mut loader = Loader::open(self.path()).map_err(unreadable)?;
        // Some faults need no more than the start of a long input, which may never end.
        if let Some(head) = loader.head().map_err(unreadable)?
            && let Err(error) = judge.read(InputText::quiet(head))
            && let ReadErrorKind::NotText | ReadErrorKind::PastLimit = error.kind()
        {
            return Err(errors::refused(&self.name(), &error, None));
        }
        let bytes = &loader.finish().map_err(unreadable)?;
        let on_note = &|remark: &Note| note(errors::passed_over(&self.name(), remark));
        reader(InputText { bytes, on_note })
            .map_err(|error| errors::refused(&self.name(), &error, meant_for(bytes, judge)))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }
}

/// The hint for a text that is, with nothing left over, an input of another puzzle.
fn meant_for(bytes: &[u8], named: &Judge) -> Option<Message> {
    let is_whole = |judge: &Judge| {
        let has_rest = Cell::new(false);
        let on_note = &|note: &Note| has_rest.set(note.kind() != NoteKind::Title);
        let input = judge.read(InputText { bytes, on_note });
        input.is_ok_and(|input| !input.is_empty()) && !has_rest.get()
    };
    let mut others = judges().iter().filter(|judge| judge.family != named.family);
    let judge = others.find(|judge| bytes.len() <= MOST_BYTES_GUESSED && is_whole(judge))?;
    Some(message!("input-for-other-puzzle", puzzle = judge.name))
}
