//! Finds oracles, and the checkout.

use std::path::Path;

use gridfall_harness::Oracle;

/// Every oracle of every puzzle.
pub fn oracles() -> impl Iterator<Item = &'static Oracle> {
    gridfall_puzzles::ORACLES.iter().copied().flatten()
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
