//! Where a format gets its values from.

use super::bounds::Field;
use super::cells::Cells;
use crate::grid::Grid;
use crate::text::error::Rejection;
use crate::words::Message;

/// Why an input is not a game. A format only passes it on, with `?`.
#[derive(Debug)]
pub struct FormatError(pub(crate) Cause);

#[derive(Debug)]
pub(crate) enum Cause {
    /// The requirement of this name does not hold.
    Unmet(&'static str),
    /// The game as a whole is past one of the [limits](crate::limits), which this names.
    PastLimit(fn() -> Message),
    /// The text does not hold the value that was asked for.
    Rejected(Box<Rejection>),
}

impl From<Box<Rejection>> for FormatError {
    fn from(rejection: Box<Rejection>) -> FormatError {
        FormatError(Cause::Rejected(rejection))
    }
}

/// How the items of a list stand in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Each on lines of its own.
    Lines,
    /// One after another on the line, with spaces between.
    Spaced,
    /// The characters of one word. Each item is one number: its place in this alphabet.
    Word(&'static str),
}

/// A text that is being read, or recorded values that are being fitted or written.
///
/// It is told of every statement of the format, in order.
pub(crate) trait ValueSource {
    /// The next number. It is within the field's [limits](Field::limits) and on its step.
    fn number(&mut self, field: &Field) -> Result<i64, FormatError>;

    /// The next grid, which stands on lines of its own.
    fn grid(&mut self, rows: usize, columns: usize, cells: &Cells) -> Result<Grid, FormatError>;

    /// The length of the word that comes next, which no number of the text states.
    fn word_length(&mut self, field: &Field, _alphabet: &'static str) -> Result<i64, FormatError> {
        self.number(field)
    }

    /// The line is over, unless nothing has been on it yet.
    fn end_line(&mut self) -> Result<(), FormatError> {
        Ok(())
    }

    /// A list of so many items begins.
    fn begin_list(&mut self, length: usize, layout: Layout) -> Result<(), FormatError>;

    /// An item of the innermost list begins. After [`ValueSource::retry`], it is the same one
    /// again.
    fn begin_item(&mut self, _index: usize) {}

    /// That item is over.
    fn end_item(&mut self) {}

    /// That item has not met a requirement, on so many attempts. Says whether there may be
    /// another. If so, the source has left the item.
    fn retry(&mut self, _attempts: usize) -> bool {
        false
    }

    /// The innermost list is over.
    fn end_list(&mut self);
}
