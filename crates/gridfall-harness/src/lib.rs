//! Generators, legality, oracles, the shrinker and deliberately wrong solvers.
//!
//! **Internal to gridfall.** Anything here may change in any release.
//!
//! What both puzzles share is written once, over the [`Puzzle`] trait: a [`Recipe`] generates
//! games from [`Dice`], [`shrink()`] makes a failing one small, and each [`Mistake`] is a wrong
//! solver that the two must be able to expose. The [`mineral`] and [`bricks`] modules hold the rest.

pub mod bricks;
mod counters;
mod dice;
mod draft;
mod exhaustive;
mod generate;
mod judge;
pub mod legality;
pub mod mineral;
mod mistake;
mod oracle;
mod puzzle;
pub mod reading;
mod set;
mod shrink;
mod sizes;

pub use counters::Counters;
pub use dice::Dice;
pub use draft::{Draft, Grid};
pub use exhaustive::Space;
pub use generate::{Recipe, Sample, Shape};
pub use judge::Judge;
pub use mistake::Mistake;
pub use oracle::{Mismatch, Verdict, verify};
pub use puzzle::Puzzle;
pub use set::TestFile;
pub use shrink::{shrink, try_shrink};
pub use sizes::Sizes;
