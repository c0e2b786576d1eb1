//! A game, and its text.

use std::fmt;

use super::board::{Board, CELLS, number_of};
use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::{self, Bounds, Format, FormatError};
use crate::limits::{MAX_BOARD_SIDE, MAX_COLOURS};
use crate::text::{Parsed, ReadError};

/// A full board, which plays itself: there are no moves. It prints as the judge's input.
///
/// ```
/// use gridfall_model::shark::{Board, Game};
///
/// let game = Game::new(Board::from_rows(&[[-1, 3], [0, 1]])?, 3)?;
/// assert_eq!(game.to_string(), "2 3\n-1 3\n0 1\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    colours: usize,
}

impl Game {
    /// A game on a board with no empty cell, said to have 0 to [`MAX_COLOURS`] colours.
    pub fn new(board: Board, colours: usize) -> Result<Game, BoardError> {
        BoardError::check("the number of colours", colours, 0..=MAX_COLOURS)?;
        let mut cells = Cell::all(board.side(), board.side());
        if let Some(cell) = cells.find(|&cell| board.block(cell).is_none()) {
            let rule = "a game starts with a block in every cell";
            return Err(BoardError::WrongValue { cell, rule });
        }
        Ok(Game { board, colours })
    }

    /// The board before the first round.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The judge's `M`. It has no effect on play: a block of a higher colour is illegal for the
    /// judge, but plays as any other.
    pub fn colours(&self) -> usize {
        self.colours
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.board.side(), self.colours, self.board)
    }
}

/// The format of a game.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let side = format.side("N", Bounds::from(1..=20).readable(1..=MAX_BOARD_SIDE))?;
    let colours = Bounds::from(1..=5).readable(0..=MAX_COLOURS);
    let colours = format.number("M", colours.rule("colour-count"))?;
    let grid = format.grid(side, side, CELLS)?;
    let is_above_m = |point| number_of(grid.get(point)) > colours as i64;
    format.promise_of_cells("colour-above-m", &grid, is_above_m);
    let board = Board::from_grid(grid);
    Ok(Game { board, colours })
}

/// Reads the judge's input: `N M`, then N rows of N blocks.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::shark;
///
/// let parsed = shark::read("2 3\n−1, 3\n0, 1\n\n4\n".as_bytes())?;
/// assert_eq!(parsed.value.to_string(), "2 3\n-1 3\n0 1\n");
/// assert_eq!(parsed.notes[0].line(), 5);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    format::read_game(bytes, input)
}
