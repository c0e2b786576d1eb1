#![doc = include_str!("../README.md")]

mod constants;
mod counterexample;
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
mod legal;
pub mod puzzles;
mod replay;
#[cfg(feature = "proptest")]
mod strategy;
mod verify;

pub use constants::*;
pub use counterexample::Counterexample;
pub use gridfall_harness::{Mistake, Puzzle, Shape, Size};
pub use gridfall_model::{Bounds, Cells, Format, FormatError, Grid, Rng, Step, Trace};
pub use gridfall_model::{
    Cell, ReadError, blizzard, bricks, marbles, mineral, monomino, puyo, shark, tiles,
};
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
pub use legal::Legal;
pub use replay::replay;
#[cfg(feature = "proptest")]
pub use strategy::{LegalStrategy, LegalTree};
pub use verify::Verify;
