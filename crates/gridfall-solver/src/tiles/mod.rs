//! The 2048 puzzle: moves slide the tiles and join equal ones, and the largest tile wins.
//!
//! The search is exact. It allows one more move at a time, slides many lines at once, and leaves a
//! branch as soon as too few tiles can still become part of a larger one. [`Solver`] adds threads,
//! a time budget and progress reports for games with many moves.

mod backend;
mod beam;
mod grid;
mod play;
mod position;
mod preview;
mod solver;
mod table;
mod worker;

pub use gridfall_model::tiles::*;
pub use play::Play;
pub use solver::{Progress, Solver};

/// Switches for tests and benchmarks. Not part of the stable API.
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;

/// Finds the largest tile that can be made, and a way to make it, on the calling thread.
///
/// ```
/// use gridfall_solver::tiles::{Board, Direction, Game, solve};
///
/// let board = Board::from_rows(&[
///     [2, 2, 0],
///     [0, 0, 0],
///     [0, 0, 4],
/// ])?;
/// let solution = solve(&Game::new(board, 5)?);
/// assert_eq!(solution.largest, 8);
/// assert_eq!(solution.moves, [Direction::Left, Direction::Up]);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    Solver::new().threads(1).solve(game)
}
