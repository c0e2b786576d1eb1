//! The harness for the mineral puzzle.

mod legality;

pub use legality::check;
