//! What hunting and reporting need of a puzzle, beyond what the harness has.

mod bricks;
mod mineral;

use std::ops::RangeInclusive;

use gridfall_harness::{Judge, Recipe, Sizes};
use gridfall_model::ReadError;

use crate::error::Result;

/// How many of the last tiers hold games that take a slow program seconds.
pub(crate) const COSTLY_TIERS: usize = 2;

/// Whether the program fails on a game, or `None` if that would take too long to learn.
pub(crate) type Fails<'a, P> = &'a mut dyn FnMut(&P) -> Result<Option<bool>>;

pub(crate) trait Puzzle: gridfall_harness::Puzzle {
    /// The classes of size that share the budget, from the cheapest to the costliest.
    const TIERS: &'static [Tier];

    fn read(bytes: &[u8]) -> std::result::Result<Vec<Self>, ReadError>;

    /// The work that a plain program does on this game, where 1 is that of the judge's largest.
    fn effort(&self) -> f64;

    /// What should happen in a game on which the program fails, in a sentence or two.
    fn right_play(&self, fails: Fails<Self>) -> Result<String>;
}

/// A class of sizes, and its share of the time.
#[derive(Debug)]
pub(crate) struct Tier {
    sizes: Sizes,
    pub(crate) share: u32,
}

impl Tier {
    pub(crate) fn recipe(&self, judge: Judge) -> Recipe {
        (Recipe::legal(judge).sized(&self.sizes)).expect("every tier is within the judge's limits")
    }
}

/// Widths, heights and moves.
const fn tier(share: u32, [width, height, moves]: [RangeInclusive<usize>; 3]) -> Tier {
    let sizes = Sizes::boards(width, height).with_moves(moves);
    Tier { sizes, share }
}

pub(crate) fn effort<P: Puzzle>(file: &[P]) -> f64 {
    file.iter().map(P::effort).sum()
}
