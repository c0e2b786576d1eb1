//! Reads the user's source, and the other files of its program.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use gridfall_harness::{Language, message};
use gridfall_model::decode;

use super::companions::companions;
use super::names::{USUAL_ENDINGS, language_of};
use crate::error::{Error, Result};
use crate::messages::MESSAGES;

/// The user's file. A command has an empty one.
#[derive(Debug, Default)]
pub(crate) struct Source {
    pub(crate) language: Option<Language>,
    /// Its file name.
    pub(crate) name: String,
    pub(crate) text: String,
    pub(super) bytes: usize,
    pub(super) is_cp949: bool,
    /// Its folder.
    pub(super) home: PathBuf,
    pub(super) companions: Vec<Companion>,
}

/// Another file of the program.
#[derive(Debug)]
pub(super) struct Companion {
    /// Its path from the source's folder, or its file name if it lies elsewhere.
    pub name: String,
    pub text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Source> {
        fs::metadata(path).map_err(|error| unreadable(path, &error))?;
        let Some(language) = language_of(path) else {
            let file = path.display().to_string();
            let known = USUAL_ENDINGS;
            return Err(Error::Unreadable(message!("unknown-language", file, known)));
        };
        let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
        let (text, encoding) = decode(&bytes);
        let path = path::absolute(path)?;
        let home = path.with_file_name("");
        let mut others = Vec::new();
        for other in companions(&path) {
            let bytes = fs::read(&other).map_err(|error| unreadable(&other, &error))?;
            let file_name = Path::new(other.file_name().unwrap_or_default());
            let name = other.strip_prefix(&home).unwrap_or(file_name);
            others.push(Companion {
                name: name.display().to_string(),
                text: decode(&bytes).0.replace("\r\n", "\n"),
            });
        }
        Ok(Source {
            language: Some(language),
            name: path.file_name().unwrap_or_default().display().to_string(),
            text: text.replace("\r\n", "\n"),
            bytes: bytes.len(),
            is_cp949: encoding.name() == "EUC-KR",
            home,
            companions: others,
        })
    }

    /// Text about the copies, with the names that the user knows in place of their paths.
    pub(crate) fn in_own_names(&self, text: &str) -> String {
        let folder = regex!(r#"(?:\b[A-Za-z]:|file:|\.\.)?[/\\](?:[^"\n]*?[/\\])??compiled[/\\]"#);
        let mut text = folder.replace_all(text, "").into_owned();
        for (index, companion) in self.companions.iter().enumerate() {
            text = text.replace(&format!("gridfall_helper_{index}.java"), &companion.name);
        }
        let copy = regex!(r"gridfall_copy\.\w+");
        copy.replace_all(&text, regex::NoExpand(&self.name)).into()
    }

    /// The first line of code with a character that looks like a space, or like nothing at all.
    pub(super) fn line_with_odd_space(&self) -> Option<usize> {
        let odd = regex!(r#"^(#[a-z]+)?[^"'/#]*[\u{A0}\u{2002}-\u{200B}\u{202F}\u{3000}\u{FEFF}]"#);
        let index = self.text.lines().position(|line| odd.is_match(line))?;
        Some(index + 1)
    }
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    let file = path.display().to_string();
    Error::Unreadable(match error.kind() {
        ErrorKind::NotFound => message!("no-such-file", file),
        _ => message!("unreadable", file, reason = error.to_string()),
    })
}
