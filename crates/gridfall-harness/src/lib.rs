//! Generators, legality, oracles, the shrinker and deliberately wrong solvers.
//!
//! **Internal to gridfall.** Anything here may change in any release.

pub mod bricks;
mod judge;
pub mod legality;
pub mod mineral;
mod sizes;

pub use judge::Judge;
pub use sizes::Sizes;
