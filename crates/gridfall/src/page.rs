//! Where `--html` puts a page, for every subcommand that has it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridfall_harness::message;
use gridfall_replay::page;

use crate::messages::MESSAGES;
use crate::outcome::{self, CommandResult, note};
use crate::{file, printable};

/// A page ends with a checksum of what stands before it, which shows whether it has been edited.
const SEAL: &str = "<!-- gridfall checksum ";
const END: &str = "</html>\n";

/// A path at which a page may be written, or `-` for standard output.
pub(crate) struct PageFile {
    path: PathBuf,
    force: bool,
}

impl PageFile {
    /// To be called before any work. It refuses a path that cannot be written and, without
    /// `force`, a file that holds anything but an untouched page.
    pub(crate) fn check(path: &Path, force: bool) -> CommandResult<PageFile> {
        let path = path.to_owned();
        let file = PageFile { path, force };
        if !file.is_stdout() {
            file.check_is_free()?;
        }
        Ok(file)
    }

    fn check_is_free(&self) -> CommandResult<()> {
        let path = printable::name(&self.path);
        let reason = match file::old_contents(&self.path) {
            Ok(old) if old.is_empty() || self.force => return Ok(()),
            Ok(old) if !page::is_ours(&old) => message!("page-in-the-way", path),
            Ok(old) if is_edited(&old) => message!("page-edited", path),
            Ok(_) => return Ok(()),
            Err(error) => {
                let cause = match error.kind() {
                    ErrorKind::NotFound => message!("page-no-folder"),
                    ErrorKind::IsADirectory => message!("input-is-folder"),
                    _ => message!("as-it-is", words = error.to_string()),
                };
                message!("cannot-write-page", path, cause)
            }
        };
        Err(reason.into())
    }

    /// Whether the page takes standard output, so that nothing else may be printed there.
    pub(crate) fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether a page of an earlier run is there.
    pub(crate) fn has_earlier_page(&self) -> bool {
        !self.is_stdout() && read_page(&self.path).is_some()
    }

    pub(crate) fn write(&self, html: &str) -> CommandResult<()> {
        if self.is_stdout() {
            return outcome::print(sealed(html));
        }
        self.write_quietly(html)?;
        note(message!("wrote-page", path = printable::name(&self.path)));
        Ok(())
    }

    /// Writes to the file, with no note.
    pub(crate) fn write_quietly(&self, html: &str) -> CommandResult<()> {
        // Minutes may have gone by since the first check.
        self.check_is_free()?;
        file::write_whole(&self.path, &sealed(html), true)
    }

    pub(crate) fn remove(&self) -> CommandResult<()> {
        self.check_is_free()?;
        fs::remove_file(&self.path).map_err(|error| file::cannot_write(&self.path, &error))
    }
}

/// The text of a file, if it is a page that gridfall wrote.
pub(crate) fn read_page(path: &Path) -> Option<String> {
    let bytes = file::old_contents(path)
        .ok()
        .filter(|old| page::is_ours(old))?;
    String::from_utf8(bytes).ok()
}

fn sealed(html: &str) -> String {
    let body = html.strip_suffix(END).unwrap_or(html);
    let checksum = crc32fast::hash(body.as_bytes());
    format!("{body}{SEAL}{checksum:08x} -->\n{END}")
}

/// A page of the first release has no checksum. Git may have changed the ends of the lines.
fn is_edited(file: &[u8]) -> bool {
    let html = String::from_utf8_lossy(file).replace("\r\n", "\n");
    html.rsplit_once(SEAL)
        .is_some_and(|(body, _)| sealed(body) != html)
}
