//! The bytes of an input, in bounded memory.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use gridfall_harness::message;

use crate::messages::MESSAGES;
use crate::outcome::note;

/// Room for the largest input that can be read: it is three times a million bricks walls of the
/// judge's size, and seven times the largest mineral game.
pub(super) const MAX_GIB: u64 = 1;
const MAX_BYTES: u64 = MAX_GIB << 30;
/// An input that ends within this, as a judge's cave does, is read only once.
const SHORT_BYTES: u64 = 32 << 10;
/// Enough to show a file that is not text, or whose sizes are past the limits. Reading much more
/// twice would take as long as solving a large cave.
const HEAD_BYTES: usize = 2 << 10;

/// An input that is read in two steps: its head, and the rest.
pub(super) struct Loader {
    file: File,
    /// 0 if it is not known, as for a pipe.
    size: u64,
    bytes: Vec<u8>,
    has_ended: bool,
}

impl Loader {
    /// Opens the file at `path`, or else standard input.
    pub(super) fn open(path: Option<&Path>) -> io::Result<Loader> {
        let file = match path {
            Some(path) if path.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(path) => File::open(path)?,
            None => standard_input()?,
        };
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        if size == 0 && file.is_terminal() {
            note(if cfg!(windows) {
                message!("type-input-windows")
            } else {
                message!("type-input")
            });
        }
        Ok(Loader {
            file,
            size,
            bytes: Vec::new(),
            has_ended: false,
        })
    }

    /// The start of the input, unless it is short.
    pub(super) fn head(&mut self) -> io::Result<Option<&[u8]>> {
        self.read_up_to(SHORT_BYTES)?;
        Ok((!self.has_ended).then(|| &self.bytes[..HEAD_BYTES]))
    }

    /// The whole input.
    pub(super) fn finish(mut self) -> io::Result<Vec<u8>> {
        if self.size > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        // A terminal would wait for a second end of input.
        if !self.has_ended {
            self.read_up_to(MAX_BYTES)?;
        }
        if !self.has_ended && self.file.read(&mut [0])? > 0 {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(self.bytes)
    }

    /// Reads until `total` bytes are held. A file of known size gets exactly its room.
    fn read_up_to(&mut self, total: u64) -> io::Result<()> {
        let held = self.bytes.len() as u64;
        let expected = self.size.min(total).saturating_sub(held);
        self.bytes.try_reserve_exact(expected as usize)?;
        let read = (&self.file)
            .take(total - held)
            .read_to_end(&mut self.bytes)?;
        self.has_ended = held + (read as u64) < total;
        Ok(())
    }
}

/// Standard input as a file, which unlike [`io::Stdin`] can tell its size.
fn standard_input() -> io::Result<File> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
