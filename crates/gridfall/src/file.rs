//! Writing a file whole or not at all, and never over somebody's work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use gridfall_harness::message;

use crate::messages::MESSAGES;
use crate::outcome::{CommandError, CommandResult};
use crate::printable;

/// Writes beside `path` and then renames, so that a failure leaves neither a cut file nor a
/// destroyed one. Without `overwrite`, a file that is there already is a failure.
pub(crate) fn write_whole(path: &Path, text: &str, overwrite: bool) -> CommandResult<()> {
    write(path, text, overwrite).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> CommandError {
    let path = printable::name(path);
    message!("cannot-write", path, cause = error.to_string()).into()
}

/// Makes the folder that an option names, unless it is there.
pub(crate) fn make_folder(folder: &Path) -> CommandResult<()> {
    fs::create_dir_all(folder).map_err(|error| {
        let path = printable::name(folder);
        message!("cannot-make-folder", path, cause = error.to_string()).into()
    })
}

/// What writing to `path` would destroy, which may be nothing. It fails if nothing can be written.
pub(crate) fn old_contents(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if path.is_file() {
        // Only making a file there shows that one can be made.
        tempfile::tempfile_in(fs::canonicalize(path)?.with_file_name(""))?;
        return fs::read(path);
    }
    // What else exists is a device or a pipe, which reading could block on.
    if !path.exists() {
        tempfile::tempfile_in(path::absolute(path)?.with_file_name(""))?;
    }
    Ok(Vec::new())
}

/// A folder of ours in the user's cache. Its name holds the version of its format.
pub(crate) fn cache_folder(name: &str) -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("gridfall").join(name))
}

/// Writes a file in the cache if it can. Whoever reads it must do without it.
pub(crate) fn write_to_cache(path: &Path, text: &str) {
    let _ = fs::create_dir_all(path.with_file_name("")).and_then(|()| write(path, text, true));
}

fn write(path: &Path, text: &str, overwrite: bool) -> io::Result<()> {
    let old = fs::metadata(path).ok().filter(|_| overwrite);
    // A link is followed, and a device or a pipe is written to. Neither may be replaced.
    let path = match &old {
        Some(old) if !old.is_file() => return fs::write(path, text),
        Some(_) => fs::canonicalize(path)?,
        None => path::absolute(path)?,
    };
    let folder = path.parent().unwrap_or(&path);
    // A temporary file would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    if overwrite {
        file.persist(path)?;
    } else {
        file.persist_noclobber(path)?;
    }
    Ok(())
}
