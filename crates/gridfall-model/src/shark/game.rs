use std::fmt;

use super::board::Board;
use crate::cell::Cell;
use crate::error::BoardError;
use crate::limits::MAX_COLOURS;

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

    /// As [`Game::new`], for a reader that has checked both.
    pub(super) fn from_checked(board: Board, colours: usize) -> Game {
        Game { board, colours }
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\n{}", self.board.side(), self.colours, self.board)
    }
}
