//! The bricks puzzle: balls set off chain blasts in a wall, and the fewest bricks left wins.
//!
//! The search is exact. It works on bit-packed walls, spends balls on 1s only to reach a larger
//! brick, and tries just one order of blasts that do not affect each other. [`Solver`] adds
//! threads, a time budget and progress reports for games with many balls.

mod context;
mod kernel;
mod layout;
mod plan;
mod play;
mod search;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use gridfall_model::bricks::*;
pub use play::Play;
pub use solver::{Progress, Solver};

/// Switches for tests and benchmarks. Not part of the stable API.
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;

/// Finds the fewest bricks that can be left, and a way to leave them, on the calling thread.
///
/// ```
/// use gridfall_solver::bricks::{Game, Wall, solve};
///
/// let wall = Wall::from_rows(&[
///     [0, 1, 0, 0],
///     [1, 3, 0, 1],
///     [1, 1, 1, 1],
/// ])?;
/// // One ball uncovers the 3, and the next sets it off.
/// let solution = solve(&Game::new(wall, 2)?);
/// assert_eq!(solution.columns, [1, 1]);
/// assert_eq!(solution.remaining, 3);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    Solver::new().threads(1).solve(game)
}
