//! Marbles: tilt a board until the red marble drops into the hole, and the blue one does not.

use crate::format::{self, Bounds, Format, FormatError};
use crate::grid::{Grid, Point};
use crate::limits::MAX_MAZE_SIDE;
use crate::text::{Parsed, ReadError};
pub use crate::tiles::Direction;

/// The character of each value of a cell.
pub const ALPHABET: &str = ".#ORB";
/// A cell that a marble can roll over.
pub const EMPTY: u8 = 0;
/// A cell that stops a marble, as the edge of the board does.
pub const WALL: u8 = 1;
/// The hole.
pub const HOLE: u8 = 2;
/// The marble that is to drop in.
pub const RED: u8 = 3;
/// The marble that must not.
pub const BLUE: u8 = 4;

/// The most tilts that a win may take.
pub const MOST_TILTS: usize = 10;

/// A board with exactly one hole and one marble of each colour. [`read`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Grid,
}

impl Game {
    /// Its cells, from [`EMPTY`] to [`BLUE`].
    pub fn board(&self) -> &Grid {
        &self.board
    }
}

/// Whether a point is in the first or the last row or column.
#[doc(hidden)]
pub fn is_on_border(board: &Grid, (x, y): Point) -> bool {
    x == 0 || y == 0 || x + 1 == board.width || y + 1 == board.height
}

/// The format of a game.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let sides = Bounds::from(3..=10).readable(1..=MAX_MAZE_SIDE);
    let rows = format.rows("N", sides)?;
    let columns = format.columns("M", sides)?;
    let board = format.grid(rows, columns, ALPHABET)?;
    for (rule, piece) in [("one-hole", HOLE), ("one-red", RED), ("one-blue", BLUE)] {
        let count = board.cells.iter().filter(|&&cell| cell == piece).count();
        format.require(rule, count == 1)?;
    }
    format.promise_of_cells("open-border", &board, |point| {
        is_on_border(&board, point) && board.get(point) != WALL
    });
    Ok(Game { board })
}

/// Reads the judge's input: `N M`, then N rows of M cells.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for the judge.
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    format::read_game(bytes, input)
}
