//! The puyo puzzle: groups of four or more are removed, the rest fall, and the steps are counted.
//!
//! Each colour is one 128-bit word. A few shifts find all its groups of four at once, with no
//! flood fill, and all columns fall together.

mod packed;
mod play;

pub use gridfall_model::puyo::*;
pub use play::Play;

use packed::Packed;

/// Counts the steps of the chain.
///
/// ```
/// use gridfall_solver::puyo::{Field, Game, solve};
///
/// let field = Field::from_rows(&[
///     "G.....",
///     "RG....",
///     "RRRGG.",
/// ])?;
/// // The reds go, and the greens fall with a gap between them.
/// assert_eq!(solve(&Game::new(field)).steps, 1);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let mut packed = Packed::of(game.field());
    let mut flags = Flags::default();
    flags.loose_at_start = packed.loose() != 0;
    let steps = std::iter::from_fn(|| packed.step()).count();
    Solution::new(steps, flags)
}
