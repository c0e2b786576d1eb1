use std::fmt;

use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::{Cells, Spelling};
use crate::grid::Grid;
use crate::limits::{MAX_BOARD_SIDE, MAX_COLOURS};

// A grid's values. Those of the judge's inputs come first, so that they are one range: black, the
// five colours, and the rainbow. Further colours follow.
const BLACK: u8 = 0;
const RAINBOW: u8 = 6;
const EMPTY: u8 = u8::MAX;

pub(super) const CELLS: Cells = Cells {
    spelling: Spelling::Numbers(number_of),
    least: BLACK,
    most_legal: RAINBOW,
    most_readable: MAX_COLOURS as u8 + 1,
    once: &[],
};

/// What a cell can hold. It prints as the judge's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// It is in no group and never falls. -1 in text.
    Black,
    /// It goes with any colour. 0 in text.
    Rainbow,
    /// A block of the colour with this number, from 1.
    Colour(u8),
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Block::Black => f.pad("-1"),
            Block::Rainbow => f.pad("0"),
            Block::Colour(colour) => colour.fmt(f),
        }
    }
}

/// A square of cells, each empty or a block. It prints as in the judge's input: the top row first,
/// and a newline after every row. An empty cell, which no input has, is `.`.
///
/// ```
/// use gridfall_model::{Cell, shark::{Block, Board}};
///
/// let mut board = Board::from_rows(&[
///     [-1, 3],
///     [0, 1],
/// ])?;
/// assert_eq!(board.block(Cell { row: 1, column: 1 }), Some(Block::Colour(3)));
/// board.set(Cell { row: 0, column: 1 }, None)?;
/// assert_eq!(board.to_string(), "-1 3\n0 .\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
}

impl Board {
    /// An empty board. The side must be 1 to [`MAX_BOARD_SIDE`].
    pub fn new(side: usize) -> Result<Board, BoardError> {
        BoardError::check("the board's side", side, 1..=MAX_BOARD_SIDE)?;
        Ok(Board::from_grid(Grid::from_fn(side, side, |_| EMPTY)))
    }

    /// A board whose cells are what `block` says.
    pub fn from_fn(
        side: usize,
        mut block: impl FnMut(Cell) -> Option<Block>,
    ) -> Result<Board, BoardError> {
        let mut board = Board::new(side)?;
        for cell in Cell::all(side, side) {
            board.set(cell, block(cell))?;
        }
        Ok(board)
    }

    /// A full board from its picture in the judge's numbers, the top row first.
    pub fn from_rows(rows: &[impl AsRef<[i8]>]) -> Result<Board, BoardError> {
        let side = BoardError::square_side(rows)?;
        let mut board = Board::new(side)?;
        for cell in Cell::all(side, side) {
            let block = match rows[side - 1 - cell.row].as_ref()[cell.column] {
                -1 => Block::Black,
                0 => Block::Rainbow,
                colour @ 1.. => Block::Colour(colour.unsigned_abs()),
                _ => {
                    let rule = "a block is -1, 0 or a colour from 1";
                    return Err(BoardError::WrongValue { cell, rule });
                }
            };
            board.set(cell, Some(block))?;
        }
        Ok(board)
    }

    /// Its cells: 0 is black, 1 to 5 are those colours, 6 is a rainbow, 7 to 100 are the
    /// colours 6 to 99, and 255 is empty.
    #[doc(hidden)]
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The reverse of [`Board::grid`]. The caller keeps to the sizes and values that `set` takes.
    #[doc(hidden)]
    #[inline]
    pub fn from_grid(grid: Grid) -> Board {
        Board { grid }
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.grid.width
    }

    /// The block at `cell`. There is none if the cell is empty or outside the board.
    #[inline]
    pub fn block(&self, cell: Cell) -> Option<Block> {
        if !self.grid.contains(cell.point()) {
            return None;
        }
        match self.grid.get(cell.point()) {
            EMPTY => None,
            BLACK => Some(Block::Black),
            RAINBOW => Some(Block::Rainbow),
            colour => Some(Block::Colour(number_of(colour) as u8)),
        }
    }

    /// Fills or empties a cell inside the board. A colour must be 1 to [`MAX_COLOURS`].
    pub fn set(&mut self, cell: Cell, block: Option<Block>) -> Result<(), BoardError> {
        let value = match block {
            None => EMPTY,
            Some(Block::Black) => BLACK,
            Some(Block::Rainbow) => RAINBOW,
            Some(Block::Colour(colour)) => {
                BoardError::check("a block's colour", colour.into(), 1..=MAX_COLOURS)?;
                colour + u8::from(colour >= RAINBOW)
            }
        };
        self.grid.set_cell(cell, value)
    }

    /// The number of blocks, black ones too.
    pub fn count(&self) -> usize {
        self.blocks().count()
    }

    /// The cells that hold a block, in order.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.side(), self.side()).filter(|&cell| self.block(cell).is_some())
    }
}

/// The judge's number for a grid's value.
#[inline]
pub(super) fn number_of(value: u8) -> i64 {
    match value {
        BLACK => -1,
        RAINBOW => 0,
        colour => i64::from(colour - u8::from(colour > RAINBOW)),
    }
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
