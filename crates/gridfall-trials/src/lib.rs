//! Runs every puzzle's [`Oracle`]s: under proptest, for the fuzz targets, and as a soak.
//!
//! The harness has no clock, threads or files. They are here, and nothing here names a puzzle.

pub mod exhaustive;
mod failure;
mod mutate;
pub mod reading;
pub mod soak;
pub mod text;

use std::path::Path;

use gridfall_harness::{Judge, Oracle};

pub use failure::{Failure, verify};
pub use mutate::mutate;

/// Every oracle of every puzzle.
pub fn oracles() -> impl Iterator<Item = &'static Oracle> {
    gridfall_puzzles::hardest_judges().flat_map(|judge| judge.puzzle.oracles)
}

/// The oracle with this name.
pub fn oracle(name: &str) -> Option<&'static Oracle> {
    oracles().find(|oracle| oracle.name == name)
}

/// The root of the checkout that this was built from.
pub fn checkout() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(2).expect("this crate is in crates/")
}

fn hardest_judge(puzzle: &str) -> &'static Judge {
    let mut judges = gridfall_puzzles::hardest_judges();
    let judge = judges.find(|judge| judge.puzzle.name == puzzle);
    judge.expect("every puzzle has a judge")
}
