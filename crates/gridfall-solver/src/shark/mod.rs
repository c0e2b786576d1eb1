//! The shark puzzle: each round removes the best group of blocks, and the board is rotated.
//!
//! Groups are filled a row at a time, with a bit for each cell.

mod cells;
mod groups;
mod play;

pub use gridfall_model::shark::*;
pub use play::Play;

use cells::Cells;
use groups::best_group;

/// Plays every round, and adds up the scores.
///
/// ```
/// use gridfall_solver::shark::{Board, Game, solve};
///
/// let board = Board::from_rows(&[
///     [1, 0, 2],
///     [1, -1, 2],
///     [3, 4, 2],
/// ])?;
/// // The 2s take the rainbow and score 16. Then the 1s score 4.
/// assert_eq!(solve(&Game::new(board, 4)?).score, 20);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let mut cells = Cells::of(game.board());
    let mut score = 0;
    while let Some(best) = best_group(&cells, |_| {}) {
        score += best.score();
        cells.remove(&best.rows);
        cells.settle(|_| {});
        cells.rotate();
        cells.settle(|_| {});
    }
    Solution::new(score)
}
