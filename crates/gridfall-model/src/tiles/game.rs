use std::fmt;

use super::board::Board;
use crate::error::BoardError;
use crate::limits::MAX_MOVES;

/// Where a move slides the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards column 0.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the last row, which is printed first.
    Up,
    /// Towards row 0.
    Down,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Direction; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// A board and the most moves to make on it. It prints as the judge's input, which does not hold
/// the number of moves.
///
/// ```
/// use gridfall_model::tiles::{Board, Game};
///
/// let game = Game::new(Board::from_rows(&[[0, 4], [2, 2]])?, 5)?;
/// assert_eq!(game.to_string(), "2\n0 4\n2 2\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    moves: usize,
}

impl Game {
    /// A game of 0 to [`MAX_MOVES`] moves.
    pub fn new(board: Board, moves: usize) -> Result<Game, BoardError> {
        BoardError::check("the number of moves", moves, 0..=MAX_MOVES)?;
        Ok(Game { board, moves })
    }

    /// As [`Game::new`], for a format that has checked the number of moves.
    pub(super) fn from_checked(board: Board, moves: usize) -> Game {
        Game { board, moves }
    }

    /// The board before the first move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The most moves that may be made.
    pub fn moves(&self) -> usize {
        self.moves
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.board.side(), self.board)
    }
}
