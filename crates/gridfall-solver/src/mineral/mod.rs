//! The mineral puzzle: sticks break a cave, and clusters that come loose fall as rigid pieces.
//!
//! A throw never looks at the whole cave. It finds its mineral in a row of 64-bit words, learns
//! from the outlines next to the hit whether anything came loose, and only then lifts that
//! cluster out, a word at a time, and drops it.

mod avalanche;
mod engine;
mod fill;
mod grid;
mod outline;
mod piece;
mod play;

pub use gridfall_model::mineral::*;
pub use play::Play;

use engine::Engine;

/// Plays every throw of a game.
///
/// ```
/// use gridfall_solver::mineral::{Cave, Game, solve};
///
/// let before = Cave::from_rows(&[
///     ".xxx",
///     ".x..",
///     ".x.x",
/// ])?;
/// let after = Cave::from_rows(&[
///     "....",
///     ".xxx",
///     ".x.x",
/// ])?;
/// assert_eq!(solve(&Game::new(before, [1])?).cave, after);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let mut engine = Engine::new(game.cave());
    let mut flags = Flags::default();
    flags.loose_at_start = engine.has_loose();
    for (index, throw) in game.throws().enumerate() {
        engine.throw(throw, None).1.record(index, &mut flags);
    }
    Solution::new(engine.grid().to_cave(), flags)
}
