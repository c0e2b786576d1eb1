//! A game, and its text.

use std::fmt;

use super::field::{ALPHABET, Field};
use crate::format::{self, Format, FormatError};
use crate::text::error::ReadError;
use crate::text::note::Parsed;

/// A field, which plays itself: there are no moves. It prints as the judge's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    field: Field,
}

impl Game {
    /// The game that starts from `field`.
    pub fn new(field: Field) -> Game {
        Game { field }
    }

    /// The field before the first step.
    pub fn field(&self) -> &Field {
        &self.field
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.field.fmt(f)
    }
}

/// The format of a game.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let grid = format.grid(Field::HEIGHT, Field::WIDTH, ALPHABET)?;
    format.promise_of_cells("floating-puyo", &grid, |point| grid.is_above_gap(point));
    Ok(Game::new(Field::from_grid(grid)))
}

/// Reads the judge's input: 12 rows of 6 cells. Any other shape is refused.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::puyo::{self, Field};
///
/// let text = "......\n".repeat(11) + "r r g . . .\n\n0\n";
/// let parsed = puyo::read(text.as_bytes())?;
/// assert_eq!(parsed.value.field(), &Field::from_rows(&["RRG..."]).unwrap());
/// assert_eq!(parsed.notes[0].line(), 14);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    format::read_game(bytes, input)
}
