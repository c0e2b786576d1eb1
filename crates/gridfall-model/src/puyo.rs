//! The puyo puzzle: groups of four or more are removed, the rest fall, and the steps are counted.

use std::fmt;

pub use crate::bricks::Fall;
use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::{self, Cells, Format, FormatError};
use crate::grid::Grid;
use crate::text::{Parsed, ReadError};

/// The characters of an empty cell and of each colour.
const ALPHABET: &str = ".RGBPY";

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
        let grid = Grid::from_fn(Field::WIDTH, Field::HEIGHT, value);
        Field { grid }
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
    pub fn grid(&self) -> &Grid {
        &self.grid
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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Cells::from(ALPHABET).text_of(&self.grid))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Field(\n{self})")
    }
}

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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.field.fmt(f)
    }
}

/// The format of a game.
#[doc(hidden)]
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let grid = format.grid(Field::HEIGHT, Field::WIDTH, ALPHABET)?;
    format.promise_of_cells("floating-puyo", &grid, |point| grid.is_above_gap(point));
    Ok(Game::new(Field { grid }))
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

/// Four or more puyos of one colour that are connected by edges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub colour: Colour,
    /// Their cells, in order.
    pub cells: Vec<Cell>,
}

impl Group {
    #[doc(hidden)]
    pub fn new(colour: Colour, mut cells: Vec<Cell>) -> Group {
        cells.sort_unstable();
        Group { colour, cells }
    }
}

/// What one step did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The groups that were removed, in the order of their first cells. There is at least one.
    pub groups: Vec<Group>,
    /// The puyos that fell afterwards, in the order of the cells that they left.
    pub falls: Vec<Fall>,
}

impl Turn {
    #[doc(hidden)]
    pub fn new(mut groups: Vec<Group>, mut falls: Vec<Fall>) -> Turn {
        groups.sort_by(|a, b| a.cells.cmp(&b.cells));
        falls.sort_unstable();
        Turn { groups, falls }
    }
}

/// Which of the judge's promises a game broke. The game has one answer all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// A puyo stood above a gap before the first step.
    pub loose_at_start: bool,
}

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number of steps, 0 to 18.
    pub steps: usize,
    /// The promises that the game broke.
    pub flags: Flags,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(steps: usize, flags: Flags) -> Solution {
        Solution { steps, flags }
    }
}
