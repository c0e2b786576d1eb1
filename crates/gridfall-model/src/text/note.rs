//! What is said of text that was passed over.

use std::fmt;

use super::span::Span;
use crate::words::Message;

/// What was read, and what was passed over on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The game or games.
    pub value: T,
    /// The text that is no part of them, in the order of its lines.
    pub notes: Vec<Note>,
}

impl<T> Parsed<T> {
    /// The same notes, with something made of the value.
    #[doc(hidden)]
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed {
            value: convert(self.value),
            notes: self.notes,
        }
    }
}

/// Text that was passed over. It prints as one line that says where and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    kind: NoteKind,
    line: usize,
    message: Message,
}

/// Its message holds only whole numbers.
impl Eq for Note {}

/// The kinds of [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// Lines above the header.
    Title,
    /// More numbers than the list that ends the input should have, such as mineral's heights.
    ExtraHeights,
    /// Lines after the last case, such as an appended answer.
    TrailingLines,
}

impl Note {
    pub(super) fn new(kind: NoteKind, at: Span, message: Message) -> Note {
        Note {
            kind,
            line: at.line_number(),
            message,
        }
    }

    /// What was passed over.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The line where it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What it says after the line's number.
    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
