//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use gridfall_harness::message;

use crate::MESSAGES;
use crate::outcome::Failure;

/// Writes beside `path` and then renames, so that a failure leaves neither a cut file nor a
/// destroyed one. Without `overwrite`, a file that is there already is a failure.
pub(crate) fn write_whole(path: &Path, text: &str, overwrite: bool) -> Result<(), Failure> {
    write(path, text, overwrite).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let (path, cause) = (path.display().to_string(), error.to_string());
    Failure::new(message!("cannot-write", path, cause))
}

fn write(path: &Path, text: &str, overwrite: bool) -> io::Result<()> {
    let old = fs::metadata(path).ok().filter(|_| overwrite);
    // A link is followed, and a device or a pipe is written to. Neither may be replaced.
    let path = match &old {
        Some(old) if !old.is_file() => return fs::write(path, text),
        Some(_) => fs::canonicalize(path)?,
        None => std::path::absolute(path)?,
    };
    let folder = path.parent().unwrap_or(&path);
    // A temporary file would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    match overwrite {
        true => file.persist(path)?,
        false => file.persist_noclobber(path)?,
    };
    Ok(())
}
