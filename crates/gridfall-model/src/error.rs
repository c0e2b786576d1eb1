use std::ops::RangeInclusive;

use crate::cell::Cell;

/// Why a board or a game cannot be built, or a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A size, a position or a value is outside its range.
    #[error("{what} is {found}, but must be {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// What the number stands for, in words.
        what: &'static str,
        /// The number given.
        found: usize,
        /// The least that it may be.
        min: usize,
        /// The most that it may be.
        max: usize,
    },
    /// The rows given differ in length.
    #[error("rows[{index}] has {found} cells, but rows[0] has {expected}")]
    #[non_exhaustive]
    UnevenRow {
        /// The row's place in the list given.
        index: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A row of a cave holds something other than `.` and `x`.
    #[error("rows[{index}] has {found:?} in column {column}, but a cell is '.' or 'x'")]
    #[non_exhaustive]
    UnknownCell {
        /// The row's place in the list given.
        index: usize,
        /// The character's place in that row.
        column: usize,
        /// The character.
        found: char,
    },
    /// The rows given make a board of a shape that the puzzle does not have.
    #[error("the board is {width} wide and {height} high, but must be {expected}")]
    #[non_exhaustive]
    WrongShape {
        /// The length of the rows.
        width: usize,
        /// Their number.
        height: usize,
        /// The shape that it must have, in words.
        expected: &'static str,
    },
    /// A cell holds what the puzzle does not allow there.
    #[error("the cell in row {}, column {} breaks a rule: {rule}", cell.row, cell.column)]
    #[non_exhaustive]
    WrongValue {
        /// The cell.
        cell: Cell,
        /// What is allowed, in words.
        rule: &'static str,
    },
}

impl BoardError {
    /// Passes `found` through if it is in `range`.
    #[doc(hidden)]
    #[inline]
    pub fn check(
        what: &'static str,
        found: usize,
        range: RangeInclusive<usize>,
    ) -> Result<usize, BoardError> {
        if range.contains(&found) {
            return Ok(found);
        }
        let (min, max) = range.into_inner();
        Err(BoardError::OutOfRange {
            what,
            found,
            min,
            max,
        })
    }

    /// The side of the square that these rows make.
    pub(crate) fn square_side<T>(rows: &[impl AsRef<[T]>]) -> Result<usize, BoardError> {
        let width = BoardError::even_width(rows.iter().map(|row| row.as_ref().len()))?;
        if width == rows.len() {
            return Ok(width);
        }
        Err(BoardError::WrongShape {
            width,
            height: rows.len(),
            expected: "square",
        })
    }

    /// The length that all rows share.
    pub(crate) fn even_width(lengths: impl Iterator<Item = usize>) -> Result<usize, BoardError> {
        let mut lengths = lengths.enumerate();
        let expected = lengths.next().map_or(0, |(_, length)| length);
        match lengths.find(|&(_, length)| length != expected) {
            Some((index, found)) => Err(BoardError::UnevenRow {
                index,
                found,
                expected,
            }),
            None => Ok(expected),
        }
    }
}
