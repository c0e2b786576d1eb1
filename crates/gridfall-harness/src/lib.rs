//! Generators, legality, oracles, the shrinker and deliberately wrong solvers.
//!
//! **Internal to gridfall.** Anything here may change in any release.

mod judge;

pub use judge::Judge;
