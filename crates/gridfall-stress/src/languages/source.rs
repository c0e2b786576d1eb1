use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use gridfall_harness::message;
use gridfall_model::{Encoding, decode};

use super::{TOOLCHAINS, Toolchain};
use crate::MESSAGES;
use crate::error::{Error, Result};

/// The user's file. A command has an empty one.
#[derive(Debug, Default)]
pub(crate) struct Source {
    pub(crate) toolchain: Option<&'static Toolchain>,
    /// Its file name.
    pub(crate) name: String,
    pub(crate) text: String,
    pub(super) bytes: usize,
    pub(super) is_cp949: bool,
    /// Its folder.
    pub(super) home: PathBuf,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Source> {
        let file = &path.display().to_string();
        let unreadable = |error: io::Error| {
            let (file, reason) = (file.as_str(), error.to_string());
            Error::Unreadable(match error.kind() {
                ErrorKind::NotFound => message!("no-such-file", file),
                _ => message!("unreadable", file, reason),
            })
        };
        fs::metadata(path).map_err(unreadable)?;
        let Some(toolchain) = Toolchain::of(path) else {
            let known = Vec::from_iter(TOOLCHAINS.iter().map(|it| it.extensions[0]));
            let (file, known) = (file.as_str(), format!(".{}", known.join(", .")));
            return Err(Error::Unreadable(message!("unknown-language", file, known)));
        };
        let bytes = fs::read(path).map_err(unreadable)?;
        let decoded = decode(&bytes);
        Ok(Source {
            toolchain: Some(toolchain),
            name: path.file_name().unwrap_or_default().display().to_string(),
            text: decoded.text().replace("\r\n", "\n"),
            bytes: bytes.len(),
            is_cp949: decoded.encoding() == Encoding::Cp949,
            home: path::absolute(path)?.with_file_name(""),
        })
    }

    /// Text about the copy, with the name that the user knows in place of the copy's path.
    pub(crate) fn in_own_names(&self, text: &str) -> String {
        if !text.contains("gridfall_copy") {
            return text.to_owned();
        }
        let copy = regex!(
            r#"(?:(?:\b[A-Za-z]:|file:|\.\.)?[/\\](?:[^"\n]*?[/\\])??compiled[/\\])?gridfall_copy\.\w+"#
        );
        (copy.replace_all(text, regex::NoExpand(&self.name))).into_owned()
    }
}
