#![doc = include_str!("../README.md")]

mod counterexample;
mod legal;
pub mod puzzles;
mod verify;

pub use counterexample::Counterexample;
pub use gridfall_model::{Cell, bricks, mineral, puyo, shark, tiles};
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
pub use legal::Legal;
pub use puzzles::Puzzle;
pub use puzzles::constants::*;
pub use verify::Verify;
