//! A game, and its text.

use std::fmt;

use super::board::{Board, CELLS};
use crate::error::BoardError;
use crate::format::source::Cause;
use crate::format::{self, Bounds, Format, FormatError};
use crate::limits::{MAX_BOARD_SIDE, MAX_MOVES, MAX_TILE_SUM};
use crate::message;
use crate::messages::MESSAGES;
use crate::text::{Parsed, ReadError};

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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.board.side(), self.board)
    }
}

/// The format of a game for a judge that allows so many moves, which the text does not state.
pub fn input(format: &mut Format, moves: usize) -> Result<Game, FormatError> {
    let moves = Bounds::from(moves..=moves).readable(0..=MAX_MOVES);
    let moves = format.count("moves", moves.unwritten())?;
    let board = board(format)?;
    Ok(Game { board, moves })
}

fn board(format: &mut Format) -> Result<Board, FormatError> {
    let side = format.side("N", Bounds::from(1..=20).readable(1..=MAX_BOARD_SIDE))?;
    let board = Board::from_grid(format.grid(side, side, CELLS)?);
    if board.sum > MAX_TILE_SUM {
        let message = || message!("read-tile-sum", most = MAX_TILE_SUM);
        return Err(FormatError(Cause::PastLimit(message)));
    }
    let grid = board.grid();
    format.promise_of_cells("tile-value", grid, |point| {
        grid.get(point) > CELLS.most_legal
    });
    format.promise("no-tile", || board.sum > 0);
    Ok(board)
}

/// Reads the judge's input: `N`, then N rows of N values. The number of moves is not in the text,
/// so this gives a board, of which [`Game::new`] makes a game.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::tiles;
///
/// let parsed = tiles::read(b"2\n0, 4\n2, 2\n\n8\n")?;
/// assert_eq!(parsed.value.to_string(), "0 4\n2 2\n");
/// assert_eq!(parsed.notes[0].line(), 5);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Board>, ReadError> {
    format::read_game(bytes, board)
}
