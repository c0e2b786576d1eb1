//! Reading a game from a file or from standard input.

mod load;
mod message;

use std::path::{Path, PathBuf};

use gridfall_model::{Parsed, ReadError, ReadErrorKind, bricks, mineral};

use crate::outcome::{Failure, note};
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
            Some(path) => path.to_string_lossy().replace(char::is_control, "?"),
            None => "standard input".into(),
        }
    }

    /// Reads a mineral game, and prints the notes on what was passed over.
    pub(crate) fn read_mineral(&self) -> Result<mineral::Game, Failure> {
        Ok(self.read(mineral::read)?.0.value)
    }

    /// Reads bricks games, and prints the notes on what was passed over.
    pub(crate) fn read_bricks(&self) -> Result<Vec<bricks::Game>, Failure> {
        Ok(self.read(bricks::read)?.0.value)
    }

    /// Reads with `reader` and prints the notes. The bytes come back too.
    pub(crate) fn read<T>(
        &self,
        reader: fn(&[u8]) -> Result<Parsed<T>, ReadError>,
    ) -> Result<(Parsed<T>, Vec<u8>), Failure> {
        let unreadable = |error| message::unreadable(&self.name(), &error);
        let refused = |error| message::refused(&self.name(), &error);

        let mut loader = Loader::open(self.path()).map_err(unreadable)?;
        // Some faults need no more than the start of a long input, which may never end.
        if let Some(head) = loader.head().map_err(unreadable)?
            && let Err(error) = reader(head)
            && let ReadErrorKind::NotText | ReadErrorKind::PastLimit = error.kind()
        {
            return Err(refused(error));
        }
        let bytes = loader.finish().map_err(unreadable)?;
        let parsed = reader(&bytes).map_err(refused)?;
        for passed_over in &parsed.notes {
            note(format_args!("{}, {passed_over}", self.name()));
        }
        Ok((parsed, bytes))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }
}
