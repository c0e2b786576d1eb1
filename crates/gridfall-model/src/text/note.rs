use std::fmt;

use super::{Lines, Phrase, Span};

/// Text that was passed over. It prints as one line that says where and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    line: usize,
    message: Phrase,
}

/// The kinds of [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// Lines above the header.
    Title,
    /// More heights than the number of throws.
    ExtraHeights,
    /// Lines after the last case, such as an appended answer.
    TrailingLines,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, lines: &Lines<'_>, at: Span<'_>, message: Phrase) -> Note {
        Note {
            kind,
            line: lines.number_of(at),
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
    pub fn phrase(&self) -> &Phrase {
        &self.message
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
