//! Runs every puzzle's [`Oracle`](gridfall_harness::Oracle)s: in tests, for the fuzz targets, and
//! as a soak.
//!
//! The harness has no clock, threads or files. They are here, and nothing here names a puzzle.

mod disagreement;
pub mod exhaustive;
mod lookup;
mod mutate;
pub mod reading;
pub mod soak;
pub mod text;

pub use disagreement::{Disagreement, verify};
pub use lookup::{checkout, oracle, oracles};
pub use mutate::mutate;
