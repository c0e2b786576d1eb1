//! What the tests of the readers of one board share.

use std::fmt::{Debug, Display};

use gridfall_model::NoteKind::{Title, TrailingLines};
use gridfall_model::{Parsed, ReadError, ReadErrorKind};

pub(crate) type Reader<T> = fn(&[u8]) -> Result<Parsed<T>, ReadError>;

/// `clean` gives the same value however it is saved, with a title and with an answer below.
pub(crate) fn untidy_forms<T: Debug + PartialEq>(read: Reader<T>, clean: &str) {
    let value = read(clean.as_bytes()).unwrap().value;
    let wide = format!("\u{FEFF}{clean}");
    let wide = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")),
        clean.trim_end().replace('\n', "\r"),
        clean.replace('\n', " // 주석\n\n\t"),
        clean.replace(' ', ",\u{A0}"),
    ];
    for bytes in forms.map(String::into_bytes).into_iter().chain([wide]) {
        let parsed = read(&bytes).unwrap();
        assert_eq!((&parsed.value, parsed.notes), (&value, vec![]));
    }
    let parsed = read(format!("예제 입력 1\n{clean}16\n").as_bytes()).unwrap();
    let notes: Vec<_> = parsed
        .notes
        .iter()
        .map(|note| (note.kind(), note.line()))
        .collect();
    assert_eq!(parsed.value, value);
    assert_eq!(
        notes,
        [(Title, 1), (TrailingLines, clean.lines().count() + 2)]
    );
}

/// Taking any line out of `clean`, or doubling any, never passes in silence.
pub(crate) fn lost_and_doubled_lines<T: Debug>(read: Reader<T>, clean: &str) {
    let lines: Vec<&str> = clean.lines().collect();
    for index in 0..lines.len() {
        let lost = [&lines[..index], &lines[index + 1..]].concat().join("\n");
        read(lost.as_bytes()).expect_err(&lost);
        let doubled = [&lines[..=index], &lines[index..]].concat().join("\n");
        let is_silent = read(doubled.as_bytes()).is_ok_and(|parsed| parsed.notes.is_empty());
        assert!(!is_silent, "{doubled}");
    }
}

#[track_caller]
pub(crate) fn refuses<T: Debug>(
    read: Reader<T>,
    text: impl Display,
    kind: ReadErrorKind,
    at: (usize, usize),
) {
    let error = read(text.to_string().as_bytes()).unwrap_err();
    assert_eq!((error.kind(), (error.line(), error.column())), (kind, at));
}

#[track_caller]
pub(crate) fn hints<T: Debug>(read: Reader<T>, text: impl Display, words: &str) {
    let error = read(text.to_string().as_bytes()).unwrap_err();
    assert!(
        error.hint().is_some_and(|hint| hint.contains(words)),
        "{error:?}"
    );
}
