//! Source text, and enough of its syntax to tell code from comments and strings.

use std::fs;
use std::ops::Range;
use std::path::{self, Path, PathBuf};

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::Language;
use crate::error::{Error, Result};

/// Where to change the text, and to what.
pub(super) type Edit = (Range<usize>, String);

#[derive(Debug)]
pub(super) struct Source {
    pub(super) language: Language,
    pub(super) text: String,
    /// `text` with comments and the insides of literals blanked, so that offsets are the same.
    pub(super) code: String,
    /// Where the string literals are, quotes included.
    pub(super) strings: Vec<Range<usize>>,
    /// The folder of the original.
    pub(super) home: PathBuf,
    pub(super) copy_name: String,
    pub(super) notes: Vec<String>,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Source> {
        let name = path.display();
        let unreadable = |error| Error::Unrunnable(format!("cannot read {name}: {error}"));
        fs::metadata(path).map_err(unreadable)?;
        let language = Language::of(path).ok_or_else(|| {
            Error::Unrunnable(format!(
                "{name} is not a .c, .cpp, .java, .py or .rs file; to test anything else, give \
                 its command after `--`, as in `-- ./a.out` or `-- node main.js`"
            ))
        })?;
        let bytes = fs::read(path).map_err(unreadable)?;
        let encoding = match Encoding::for_bom(&bytes) {
            Some((encoding, _)) => encoding,
            None if str::from_utf8(&bytes).is_ok() => UTF_8,
            None => EUC_KR,
        };
        let mut source = Source::new(language, encoding.decode(&bytes).0.replace("\r\n", "\n"));
        source.home = path::absolute(path)?.with_file_name("");
        if encoding == EUC_KR {
            source.note(
                "The source is not UTF-8 and was read as CP949. Save it as UTF-8 before you \
                 upload it as a file.",
            );
        }
        Ok(source)
    }

    pub(super) fn new(language: Language, text: String) -> Source {
        let extension = match language {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Python => "py",
            Language::Rust => "rs",
        };
        let (code, strings) = blank(language, &text);
        Source {
            language,
            text,
            code,
            strings,
            home: PathBuf::new(),
            copy_name: format!("gridfall_copy.{extension}"),
            notes: Vec::new(),
        }
    }

    /// Makes edits that are in order and apart. Line numbers stay as they were.
    pub(super) fn edit(&mut self, edits: Vec<Edit>) {
        for (range, new) in edits.into_iter().rev() {
            let newlines = "\n".repeat(self.text[range.clone()].matches('\n').count());
            self.text.replace_range(range, &(new + &newlines));
        }
        (self.code, self.strings) = blank(self.language, &self.text);
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// The offset of the bracket that closes the one at `open`, or the end of the text.
    pub(super) fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |byte: u8| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            depth == 0
        };
        let length = self.code[open..].bytes().position(closes);
        length.map_or(self.code.len(), |length| open + length)
    }

    pub(super) fn starts_processes(&self) -> bool {
        regex!(r"\b(fork|subprocess|multiprocessing|system|popen|\w*spawn\w*|ProcessBuilder|ProcessPoolExecutor)\b|\.exec\(")
            .is_match(&self.code)
    }
}

fn blank(language: Language, text: &str) -> (String, Vec<Range<usize>>) {
    let pattern = match language {
        Language::Python => regex!(
            r#"#.*|(?s:""".*?"""|'''.*?''')|(?<string>"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*')"#
        ),
        _ => regex!(
            r#"//.*|(?s:/\*.*?\*/|""".*?""")|'(?:\\.[^'\n]*|[^'\\\n])'|(?<string>"(?:\\(?s:.)|[^"\\\n])*")"#
        ),
    };
    let mut strings = Vec::new();
    let code = pattern.replace_all(text, |found: &regex::Captures| {
        strings.extend(found.name("string").map(|string| string.range()));
        let blanked = |byte| if byte == b'\n' { '\n' } else { ' ' };
        found[0].bytes().map(blanked).collect::<String>()
    });
    (code.into_owned(), strings)
}
