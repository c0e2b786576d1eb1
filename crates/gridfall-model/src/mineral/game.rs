use std::fmt;

use super::cave::Cave;
use crate::error::BoardError;
use crate::limits::MAX_THROWS;

/// The side of the cave from which a stick comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The stick flies from column 0.
    Left,
    /// The stick flies from the last column.
    Right,
}

/// One stick, flying level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    /// The row that it flies along: the judge's height, less one.
    pub row: usize,
    /// Where it comes from.
    pub side: Side,
}

/// A cave and the sticks thrown at it: the first from the left, then from each side in turn.
/// It prints as the judge's input.
///
/// ```
/// use gridfall_model::mineral::{Cave, Game};
///
/// let game = Game::new(Cave::from_rows(&["x.", "xx"])?, [0, 1])?;
/// assert_eq!(game.to_string(), "2 2\nx.\nxx\n2\n1 2\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    cave: Cave,
    rows: Vec<u16>,
}

impl Game {
    /// A game with one throw along each of `rows`, which must be inside the cave and number at
    /// most [`MAX_THROWS`].
    pub fn new(cave: Cave, rows: impl IntoIterator<Item = usize>) -> Result<Game, BoardError> {
        let mut checked = Vec::new();
        for row in rows {
            BoardError::check("the number of throws", checked.len() + 1, 0..=MAX_THROWS)?;
            checked.push(BoardError::check("a throw's row", row, 0..=cave.height() - 1)? as u16);
        }
        Ok(Game {
            cave,
            rows: checked,
        })
    }

    /// As [`Game::new`], for a reader that has checked the rows.
    pub(super) fn from_checked(cave: Cave, rows: Vec<u16>) -> Game {
        Game { cave, rows }
    }

    /// The cave before the first throw.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The throws, in order.
    #[inline]
    pub fn throws(&self) -> impl ExactSizeIterator<Item = Throw> + Clone {
        self.rows.iter().enumerate().map(|(index, &row)| Throw {
            row: row.into(),
            side: if index % 2 == 0 {
                Side::Left
            } else {
                Side::Right
            },
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.cave.height(), self.cave.width())?;
        writeln!(f, "{}{}", self.cave, self.rows.len())?;
        for (index, row) in self.rows.iter().enumerate() {
            let end = if index + 1 == self.rows.len() {
                '\n'
            } else {
                ' '
            };
            write!(f, "{}{end}", row + 1)?;
        }
        Ok(())
    }
}
