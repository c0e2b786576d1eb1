//! The mineral puzzle: sticks break a cave, and clusters that come loose fall as rigid pieces.
//!
//! A throw never looks at the whole cave. It finds its mineral in a row of 64-bit words, learns
//! from the outlines next to the hit whether anything came loose, and only then lifts that
//! cluster out, a word at a time, and drops it. Long outlines and large pieces are remembered, so
//! that they cost little when they come up again.

mod avalanche;
mod board;
mod engine;
mod fill;
mod grid;
mod landed;
mod memory;
mod outline;
mod piece;
mod play;
mod trails;
mod walker;

pub use gridfall_model::mineral::*;
pub use play::Play;

/// Switches for tests and benchmarks. Not part of the stable API.
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;

use crate::switches::{Switch, Switches};
use engine::Engine;

/// Even the slowest throws, which take milliseconds, then give a report about every second.
const THROWS_BETWEEN_REPORTS: usize = 256;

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
    solve_with_progress(game, |_| {})
}

/// As [`solve`], and tells `report` every so often how many throws have been played.
#[doc(hidden)]
pub fn solve_with_progress(game: &Game, mut report: impl FnMut(usize)) -> Solution {
    solve_with(game, &[], &mut report)
}

fn solve_with(game: &Game, switches: &[Switch], report: &mut dyn FnMut(usize)) -> Solution {
    let mut engine = Engine::new(game.cave(), Switches::of(switches));
    let mut flags = Flags::default();
    flags.loose_at_start = engine.has_loose();
    for (index, throw) in game.throws().enumerate() {
        engine.throw(throw, None).1.record(index, &mut flags);
        if (index + 1) % THROWS_BETWEEN_REPORTS == 0 {
            report(index + 1);
        }
    }
    Solution::new(engine.grid().to_cave(), flags)
}
