use std::fmt;

use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::Cells;
use crate::grid::Grid;

/// The characters of an empty cell and of each colour.
pub(super) const ALPHABET: &str = ".RGBPY";

/// The colour of a puyo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// `R` in text.
    Red,
    /// `G` in text.
    Green,
    /// `B` in text.
    Blue,
    /// `P` in text.
    Purple,
    /// `Y` in text.
    Yellow,
}

impl Colour {
    /// Every colour, in order.
    pub const ALL: [Colour; 5] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Purple,
        Self::Yellow,
    ];

    /// The capital that stands for it in text.
    pub fn letter(self) -> char {
        ALPHABET.as_bytes()[self as usize + 1].into()
    }
}

/// Twelve rows of six cells, each empty or a puyo of one colour. It prints as the judge's input:
/// the top row first, and a newline after every row.
///
/// ```
/// use gridfall_model::{Cell, puyo::{Colour, Field}};
///
/// let field = Field::from_rows(&[
///     ".Y....",
///     "RRG...",
/// ])?;
/// assert_eq!(field.colour(Cell { row: 1, column: 1 }), Some(Colour::Yellow));
/// assert_eq!(field.to_string(), "......\n".repeat(10) + ".Y....\nRRG...\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Field {
    grid: Grid,
}

impl Field {
    /// The number of columns.
    pub const WIDTH: usize = 6;
    /// The number of rows.
    pub const HEIGHT: usize = 12;

    /// An empty field.
    pub fn new() -> Field {
        Field::from_fn(|_| None)
    }

    /// A field whose cells are what `colour` says.
    pub fn from_fn(mut colour: impl FnMut(Cell) -> Option<Colour>) -> Field {
        let value = |point| value_of(colour(Cell::at(point)));
        Field::from_grid(Grid::from_fn(Field::WIDTH, Field::HEIGHT, value))
    }

    /// A field from its picture: the top row first, `.` empty and a [letter](Colour::letter) for
    /// a puyo. Empty rows at the top may be left out.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Field, BoardError> {
        let width = BoardError::even_width(rows.iter().map(|row| row.as_ref().chars().count()))?;
        let height = rows.len();
        if height > Field::HEIGHT || height > 0 && width != Field::WIDTH {
            let expected = "6 wide and at most 12 high";
            return Err(BoardError::WrongShape {
                width,
                height,
                expected,
            });
        }
        let mut field = Field::new();
        for (row, text) in rows.iter().rev().enumerate() {
            for (column, symbol) in text.as_ref().chars().enumerate() {
                let cell = Cell { row, column };
                let rule = "a cell is one of `.RGBPY`";
                let value = ALPHABET
                    .find(symbol)
                    .ok_or(BoardError::WrongValue { cell, rule })?;
                field.grid.set(cell.point(), value as u8);
            }
        }
        Ok(field)
    }

    /// Its cells: 0 for an empty one, and then the colours in order.
    #[doc(hidden)]
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The reverse of [`Field::grid`]. The caller keeps to the sizes and values that `set` takes.
    #[doc(hidden)]
    #[inline]
    pub fn from_grid(grid: Grid) -> Field {
        Field { grid }
    }

    /// The colour of the puyo at `cell`. There is none if the cell is empty or outside the field.
    #[inline]
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        let place = self.grid.get(cell.point()).checked_sub(1)?;
        Some(Colour::ALL[usize::from(place)])
    }

    /// Fills or empties a cell, which must be inside the field.
    pub fn set(&mut self, cell: Cell, colour: Option<Colour>) -> Result<(), BoardError> {
        self.grid.set_cell(cell, value_of(colour))
    }

    /// The number of puyos.
    pub fn count(&self) -> usize {
        self.grid.count()
    }

    /// The cells that hold a puyo, in order.
    pub fn puyos(&self) -> impl Iterator<Item = Cell> {
        self.grid.filled()
    }
}

fn value_of(colour: Option<Colour>) -> u8 {
    colour.map_or(0, |colour| colour as u8 + 1)
}

impl Default for Field {
    fn default() -> Field {
        Field::new()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Cells::from(ALPHABET).text_of(&self.grid))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field(\n{self})")
    }
}
