use std::fmt;

use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::{Cells, Spelling};
use crate::grid::Grid;
use crate::limits::{MAX_BOARD_SIDE, MAX_TILE_SUM};

/// A grid holds exponents. The judges' largest tile is 1024.
pub(super) const CELLS: Cells = Cells {
    spelling: Spelling::Numbers(|exponent| value_of(exponent) as i64),
    least: 0,
    most_legal: 10,
    most_readable: MAX_TILE_SUM.ilog2() as u8,
    once: &[],
};

/// A square of cells, each 0 for empty or a tile: a power of two from 2. It prints as in the
/// judge's input: the top row first, and a newline after every row.
///
/// The tiles add up to at most [`MAX_TILE_SUM`]. No move changes the sum, so whatever is played
/// from a board is a board too.
///
/// ```
/// use gridfall_model::{Cell, tiles::Board};
///
/// let board = Board::from_rows(&[
///     [0, 16],
///     [2, 2],
/// ])?;
/// assert_eq!(board.value(Cell { row: 1, column: 1 }), 16);
/// assert_eq!(board.to_string(), "0 16\n2 2\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    pub(super) sum: u64,
}

impl Board {
    /// An empty board. The side must be 1 to [`MAX_BOARD_SIDE`].
    pub fn new(side: usize) -> Result<Board, BoardError> {
        BoardError::check("the board's side", side, 1..=MAX_BOARD_SIDE)?;
        Ok(Board::from_grid(Grid::new(side, side)))
    }

    /// A board whose cells are what `value` says.
    pub fn from_fn(side: usize, mut value: impl FnMut(Cell) -> u64) -> Result<Board, BoardError> {
        let mut board = Board::new(side)?;
        for cell in Cell::all(side, side) {
            board.set(cell, value(cell))?;
        }
        Ok(board)
    }

    /// A board from its picture, the top row first.
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Board, BoardError> {
        let side = BoardError::square_side(rows)?;
        Board::from_fn(side, |cell| rows[side - 1 - cell.row].as_ref()[cell.column])
    }

    /// Its cells: 0 for an empty one, and `e` for a tile of 2 to the power `e`.
    #[doc(hidden)]
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The reverse of [`Board::grid`]. The caller keeps to the sizes and values that `set` takes.
    #[doc(hidden)]
    #[inline]
    pub fn from_grid(grid: Grid) -> Board {
        let tiles = grid.cells.iter().map(|&exponent| value_of(exponent));
        let sum = tiles.fold(0, u64::saturating_add);
        Board { grid, sum }
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.grid.width
    }

    /// The value of the tile at `cell`. It is 0 if the cell is empty or outside the board.
    #[inline]
    pub fn value(&self, cell: Cell) -> u64 {
        value_of(self.grid.get(cell.point()))
    }

    /// Puts a tile, or 0 for none, in a cell inside the board.
    pub fn set(&mut self, cell: Cell, value: u64) -> Result<(), BoardError> {
        let broken = |rule| BoardError::WrongValue { cell, rule };
        let exponent = exponent_of(value).ok_or(broken("a tile is a power of two from 2"))?;
        let sum = self.sum - self.value(cell) + value;
        if sum > MAX_TILE_SUM {
            return Err(broken("the tiles add up to at most `MAX_TILE_SUM`"));
        }
        self.grid.set_cell(cell, exponent)?;
        self.sum = sum;
        Ok(())
    }

    /// The number of tiles.
    pub fn count(&self) -> usize {
        self.grid.count()
    }

    /// The cells that hold a tile, in order.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> {
        self.grid.filled()
    }

    /// The value of the largest tile, or 0 if there is none.
    pub fn largest(&self) -> u64 {
        self.tiles().map(|cell| self.value(cell)).max().unwrap_or(0)
    }

    /// One row from the left: 0 for an empty cell, and `e` for a tile of 2 to the power `e`.
    #[doc(hidden)]
    #[inline]
    pub fn row_exponents(&self, row: usize) -> &[u8] {
        self.grid.row(row)
    }
}

/// The byte that stands for `value`, if a cell can have that value.
fn exponent_of(value: u64) -> Option<u8> {
    match value {
        0 => Some(0),
        1 => None,
        _ => value.is_power_of_two().then_some(value.ilog2() as u8),
    }
}

fn value_of(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&CELLS.text_of(&self.grid))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board(\n{self})")
    }
}
