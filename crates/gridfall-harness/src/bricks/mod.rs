//! The harness for the bricks puzzle.

mod legality;

pub use legality::check;
