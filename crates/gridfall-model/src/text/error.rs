use std::ops::Range;

use super::excerpt::{Excerpt, quote};
use super::lines::{Lines, Span, line_number};
use super::{Argument, Phrase, phrase};

/// Why a text cannot be read as a game, and where. It prints as one line.
///
/// ```
/// use gridfall_model::{ReadErrorKind, mineral};
///
/// let error = mineral::read(b"2 3\nxxx\nxx\n1\n1\n").unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::RowLength);
/// assert_eq!((error.line(), error.column()), (3, 3));
/// assert_eq!(error.to_string(), "line 3, column 3: expected 3 cells in row 2 of 2, found 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {}", refusal.0.message)]
pub struct ReadError {
    line: usize,
    column: usize,
    excerpt: Excerpt,
    refusal: Refusal,
}

impl ReadError {
    /// What is wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.refusal.kind()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The place of the fault in its line, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The likely cause, in words, if it can be guessed.
    pub fn hint(&self) -> Option<&str> {
        self.hint_phrase().map(|hint| hint.english.as_str())
    }

    /// What was expected and what was found.
    #[doc(hidden)]
    pub fn message(&self) -> &str {
        &self.message_phrase().english
    }

    /// The message, to be said in another language.
    #[doc(hidden)]
    pub fn message_phrase(&self) -> &Phrase {
        &self.refusal.0.message
    }

    /// The hint, to be said in another language.
    #[doc(hidden)]
    pub fn hint_phrase(&self) -> Option<&Phrase> {
        self.refusal.0.hint.as_ref()
    }

    /// The text around the fault.
    #[doc(hidden)]
    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    pub(crate) fn with_hint(self, hint: Option<Phrase>) -> ReadError {
        let refusal = self.refusal.with_hint(hint);
        ReadError { refusal, ..self }
    }
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The bytes are not text.
    NotText,
    /// The text ends before the game does.
    UnexpectedEnd,
    /// A line of sizes or counts has too few or too many numbers.
    NumberCount,
    /// Something else stands where a whole number should.
    NotANumber,
    /// A side is 0, or a height is outside the cave.
    OutOfRange,
    /// A size or a count is past one of the [`limits`](crate::limits).
    PastLimit,
    /// A row has too few or too many cells.
    RowLength,
    /// A row holds something that is not a cell.
    UnknownCell,
    /// A board of a fixed size has too many rows.
    RowCount,
}

/// A [`ReadError`] whose line and column have not been counted yet. Boxed, so that a `Result`
/// stays small in the readers' loops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: ReadErrorKind,
    range: Range<usize>,
    message: Phrase,
    hint: Option<Phrase>,
}

impl Refusal {
    #[cold]
    pub(crate) fn new(
        kind: ReadErrorKind,
        at: Span<'_>,
        expected: Phrase,
        found: impl Into<Argument>,
    ) -> Refusal {
        let found: Argument = found.into();
        Refusal(Box::new(Fault {
            kind,
            range: at.range(),
            message: phrase!(
                "read-expected",
                "expected {expected}, found {found}",
                expected,
                found
            ),
            hint: None,
        }))
    }

    /// A refusal that quotes what it points at.
    #[cold]
    pub(crate) fn quoting(kind: ReadErrorKind, found: Span<'_>, expected: Phrase) -> Refusal {
        Refusal::new(kind, found, expected, quote(found.bytes))
    }

    #[cold]
    pub(crate) fn ended(lines: &Lines<'_>, expected: Phrase) -> Refusal {
        let kind = ReadErrorKind::UnexpectedEnd;
        let found = phrase!("read-end", "the end of the input");
        Refusal::new(kind, lines.end(), expected, found)
    }

    pub(super) fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// Adds a guess at the cause, unless an earlier and so closer guess has been made.
    pub(crate) fn or_hint(mut self, hint: Option<Phrase>) -> Refusal {
        self.0.hint = self.0.hint.take().or(hint);
        self
    }

    /// Puts a guess that rests on more of the text in the place of any earlier one.
    pub(crate) fn with_hint(mut self, hint: Option<Phrase>) -> Refusal {
        self.0.hint = hint.or(self.0.hint.take());
        self
    }

    pub(super) fn locate(self, text: &[u8]) -> ReadError {
        let (excerpt, column) = Excerpt::around(text, self.0.range.clone());
        ReadError {
            line: line_number(text, self.0.range.start),
            column,
            excerpt,
            refusal: self,
        }
    }
}
