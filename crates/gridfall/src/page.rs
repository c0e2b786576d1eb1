//! Where `--html` puts a page, for every subcommand that has it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use gridfall_harness::message;
use gridfall_replay::page;

use crate::outcome::{self, Failure, note};
use crate::{MESSAGES, file};

/// A path at which a page may be written, or `-` for standard output.
#[derive(Debug)]
pub(crate) struct PageFile(PathBuf);

impl PageFile {
    /// To be called before any work. It refuses a path that cannot be written and, without
    /// `force`, a file that holds anything but an earlier page.
    pub(crate) fn check(path: &Path, force: bool) -> Result<PageFile, Failure> {
        let (file, path) = (PageFile(path.into()), path.display().to_string());
        if file.is_stdout() {
            return Ok(file);
        }
        match is_free(&file.0, force, page::is_ours) {
            Ok(true) => Ok(file),
            Ok(false) => Err(Failure::new(message!("page-in-the-way", path))),
            Err(error) => {
                let cause = match error.kind() {
                    io::ErrorKind::NotFound => message!("page-no-folder"),
                    io::ErrorKind::IsADirectory => message!("input-is-folder"),
                    _ => message!("page-cause", cause = error.to_string()),
                };
                Err(Failure::new(message!("cannot-write-page", path, cause)))
            }
        }
    }

    /// Whether the page takes standard output, so that nothing else may be printed there.
    pub(crate) fn is_stdout(&self) -> bool {
        self.0 == Path::new("-")
    }

    pub(crate) fn write(&self, html: &str) -> Result<(), Failure> {
        if self.is_stdout() {
            return outcome::print(|out| out.write_all(html.as_bytes()));
        }
        self.write_quietly(html)?;
        note(message!("wrote-page", path = self.0.display().to_string()));
        Ok(())
    }

    /// Writes to the file, with no note.
    pub(crate) fn write_quietly(&self, html: &str) -> Result<(), Failure> {
        file::write_whole(&self.0, html, true)
    }
}

/// Whether a file may be written: there is none, it is empty, or its start shows that it is ours.
pub(crate) fn is_free(path: &Path, force: bool, is_ours: fn(&[u8]) -> bool) -> io::Result<bool> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe, which reading could block on.
        Some(old) if !old.is_file() => return Ok(true),
        _ => {}
    }
    // Only making a file there shows that one can be made.
    let whole = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    tempfile::tempfile_in(whole.parent().unwrap_or(&whole))?;
    let mut head = Vec::new();
    if old.is_some() && !force {
        let mut start = File::open(path)?.take(page::HEAD as u64);
        start.read_to_end(&mut head)?;
    }
    Ok(head.is_empty() || is_ours(&head))
}
