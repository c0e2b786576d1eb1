//! Writing a page without destroying somebody's work.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// What marks a file as a page. It stands within the first [`HEAD`] bytes.
const SIGNATURE: &str = r#"<meta name="generator" content="gridfall">"#;
const HEAD: u64 = 256;

/// A path at which a page may be written.
#[derive(Debug)]
pub struct PageFile(PathBuf);

/// Why a page cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum PageFileError {
    /// The path holds something else.
    #[error("{0} exists and is not a gridfall page, so it was left as it is")]
    Occupied(PathBuf),
    /// The system refused.
    #[error("cannot write the page to {0}: {1}")]
    Io(PathBuf, io::Error),
}

impl PageFile {
    /// Refuses a file that holds anything but an earlier page, unless `force` is set.
    pub fn new(path: &Path, force: bool) -> Result<PageFile, PageFileError> {
        let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        if has_content && !force {
            let head = head(path).map_err(|error| PageFileError::Io(path.into(), error))?;
            if !head.contains(SIGNATURE) {
                return Err(PageFileError::Occupied(path.into()));
            }
        }
        Ok(PageFile(path.into()))
    }

    /// Writes the page.
    pub fn write(&self, page: &str) -> Result<(), PageFileError> {
        fs::write(&self.0, page).map_err(|error| PageFileError::Io(self.0.clone(), error))
    }
}

fn head(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
