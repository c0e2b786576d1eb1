//! Generators, legality, oracles, the shrinker and deliberately wrong solvers.
//!
//! **Internal to gridfall.** Anything here may change in any release.
//!
//! What both puzzles share is written once, over the [`Puzzle`] trait: a [`Recipe`] generates
//! games from [`Dice`], [`shrink`] makes a failing one small, and each [`Mistake`] is a wrong
//! solver that the two must be able to expose. The [`mineral`] and [`bricks`] modules hold the rest.

pub mod bricks;
mod dice;
mod draft;
mod generate;
mod judge;
pub mod legality;
pub mod mineral;
mod mistake;
mod puzzle;
mod shrink;
mod sizes;

pub use dice::Dice;
pub use draft::{Draft, Grid};
pub use generate::{Recipe, Sample, Shape};
pub use judge::Judge;
pub use mistake::Mistake;
pub use puzzle::Puzzle;
pub use shrink::shrink;
pub use sizes::Sizes;
