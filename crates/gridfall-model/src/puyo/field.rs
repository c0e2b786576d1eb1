use std::fmt;

use crate::grid::Grid;
use crate::{BoardError, Cell};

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
        ['R', 'G', 'B', 'P', 'Y'][self as usize]
    }
}

/// Whether `symbol` is a cell as the judge writes it, and if so what the cell holds.
pub(super) fn cell_of(symbol: char) -> Option<Option<Colour>> {
    let colour = Colour::ALL.into_iter().find(|it| it.letter() == symbol);
    (colour.is_some() || symbol == '.').then_some(colour)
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
    pub(super) colours: Grid<Option<Colour>>,
}

impl Field {
    /// The number of columns.
    pub const WIDTH: usize = 6;
    /// The number of rows.
    pub const HEIGHT: usize = 12;

    /// An empty field.
    pub fn new() -> Field {
        let colours = Grid::new(Field::WIDTH, Field::HEIGHT);
        Field { colours }
    }

    /// A field whose cells are what `colour` says.
    pub fn from_fn(mut colour: impl FnMut(Cell) -> Option<Colour>) -> Field {
        let mut field = Field::new();
        for cell in Cell::all(Field::WIDTH, Field::HEIGHT) {
            field
                .set(cell, colour(cell))
                .expect("the cell is in the field");
        }
        field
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
                let (cell, rule) = (Cell { row, column }, "a cell is one of `.RGBPY`");
                let colour = cell_of(symbol).ok_or(BoardError::WrongValue { cell, rule })?;
                field.set(cell, colour)?;
            }
        }
        Ok(field)
    }

    /// The colour of the puyo at `cell`. There is none if the cell is empty or outside the field.
    #[inline]
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.colours.get(cell)
    }

    /// Fills or empties a cell, which must be inside the field.
    pub fn set(&mut self, cell: Cell, colour: Option<Colour>) -> Result<(), BoardError> {
        self.colours.set(cell, colour)
    }

    /// The number of puyos.
    pub fn count(&self) -> usize {
        self.puyos().count()
    }

    /// The cells that hold a puyo, in order.
    pub fn puyos(&self) -> impl Iterator<Item = Cell> {
        self.colours.filled()
    }

    /// The cells of one row, from the left.
    #[doc(hidden)]
    #[inline]
    pub fn row_colours(&self, row: usize) -> &[Option<Colour>] {
        self.colours.row(row)
    }
}

impl Default for Field {
    fn default() -> Field {
        Field::new()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours
            .write(f, "", |it| it.map_or('.', Colour::letter))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field(\n{self})")
    }
}
