//! Why a text is refused.

use std::ops::Range;
use std::sync::OnceLock;

use super::excerpt::{Excerpt, quote};
use super::span::Span;
use crate::format::breach::Breach;
use crate::message;
use crate::messages::MESSAGES;
use crate::words::{Argument, Message};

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
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}, column {column}: {}", rejection.message)]
pub struct ReadError {
    line: usize,
    column: usize,
    excerpt: Excerpt,
    rejection: Box<Rejection>,
    /// The hint in English, once it has been asked for.
    hint: OnceLock<String>,
}

impl ReadError {
    /// Finds the place of a rejection in the `whole` text.
    pub(super) fn new(rejection: Box<Rejection>, whole: Span) -> ReadError {
        let (excerpt, column) = Excerpt::around(whole, rejection.range.clone());
        ReadError {
            line: whole.starting_at(rejection.range.start).line_number(),
            column,
            excerpt,
            rejection,
            hint: OnceLock::new(),
        }
    }

    /// What is wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.rejection.kind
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
        let hint = self.hint_message()?;
        Some(self.hint.get_or_init(|| hint.to_string()))
    }

    /// What was expected and what was found.
    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.rejection.message
    }

    /// The hint, in no language yet.
    #[doc(hidden)]
    pub fn hint_message(&self) -> Option<&Message> {
        self.rejection.hint.as_ref()
    }

    /// The text around the fault.
    #[doc(hidden)]
    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    /// The judge's limit or the requirement that the text breaks, if that is why it is refused.
    #[doc(hidden)]
    pub fn breach(&self) -> Option<&Breach> {
        self.rejection.breach.as_ref()
    }
}

impl PartialEq for ReadError {
    fn eq(&self, other: &ReadError) -> bool {
        (self.kind(), self.line, self.column) == (other.kind(), other.line, other.column)
            && self.excerpt == other.excerpt
            && self.message() == other.message()
            && self.hint_message() == other.hint_message()
    }
}

impl Eq for ReadError {}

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
    /// A number is outside its range, such as a side of 0 or a height outside the cave.
    OutOfRange,
    /// A size or a count is past one of the [`limits`](crate::limits).
    PastLimit,
    /// A row has too few or too many cells.
    RowLength,
    /// A row holds something that is not a cell.
    UnknownCell,
    /// A board of a fixed size has too many rows.
    RowCount,
    /// Something that the format [requires](crate::Format::require) does not hold.
    Requirement,
}

/// A [`ReadError`] whose line and column have not been counted yet. It is passed in a box, so that
/// a `Result` stays small in the reader's loops.
#[derive(Clone, Debug)]
pub(crate) struct Rejection {
    pub(super) kind: ReadErrorKind,
    pub(super) range: Range<usize>,
    pub(super) message: Message,
    pub(super) hint: Option<Message>,
    pub(super) breach: Option<Breach>,
}

/// The result of a step of reading.
pub(crate) type ReadResult<T> = Result<T, Box<Rejection>>;

impl Rejection {
    #[cold]
    pub(super) fn new(kind: ReadErrorKind, at: Span, message: Message) -> Box<Rejection> {
        Box::new(Rejection {
            kind,
            range: at.start..at.end(),
            message,
            hint: None,
            breach: None,
        })
    }

    pub(super) fn expected(
        kind: ReadErrorKind,
        at: Span,
        expected: Message,
        found: impl Into<Argument>,
    ) -> Box<Rejection> {
        Rejection::new(kind, at, message!("read-expected", expected, found))
    }

    /// A rejection that quotes what it points at.
    pub(super) fn quoting(kind: ReadErrorKind, at: Span, expected: Message) -> Box<Rejection> {
        Rejection::expected(kind, at, expected, quote(at))
    }

    /// The `rest` of the text holds no more tokens.
    pub(super) fn ended(rest: Span, expected: Message) -> Box<Rejection> {
        let kind = ReadErrorKind::UnexpectedEnd;
        Rejection::expected(kind, rest.after(), expected, message!("read-end"))
    }

    /// Adds a guess at the cause, unless an earlier and so closer guess has been made.
    pub(super) fn or_hint(mut self: Box<Self>, hint: impl Into<Option<Message>>) -> Box<Rejection> {
        self.hint = self.hint.or(hint.into());
        self
    }

    /// Puts a guess that rests on more of the text in the place of any earlier one.
    pub(super) fn with_hint(mut self: Box<Self>, hint: Option<Message>) -> Box<Rejection> {
        self.hint = hint.or(self.hint);
        self
    }
}
