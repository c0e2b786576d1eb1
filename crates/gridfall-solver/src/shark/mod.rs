//! The shark puzzle: each round removes the best group of blocks, and the board is rotated.
//!
//! A row is a few words, with a bit of each for every cell. Groups are filled a row at a time, the
//! blocks of a row fall together, and a rotation is a transposition of bits.

mod groups;
mod packed;
mod play;
mod row;

pub use gridfall_model::shark::*;
pub use play::Play;

use groups::best_group;
use packed::Packed;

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
    let mut packed = Packed::of(game.board());
    let mut score = 0;
    while let Some(best) = best_group(&packed, |_| {}) {
        score += best.score();
        packed.remove(&best.rows);
        packed.settle(|_| {});
        packed.rotate();
        packed.settle(|_| {});
    }
    Solution::new(score)
}
