//! Runs the checks of every fast solver, its [`Oracle`](gridfall_harness::Oracle)s: in tests, for
//! the fuzz targets, and as a soak, which is a long run on all cores. A *trial* is one case, and
//! the switches with which it is solved.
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
