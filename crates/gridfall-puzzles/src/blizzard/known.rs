//! Games that every search tries first.

use gridfall_harness::{Rng, Size, Values};

use super::shapes::{longest_chain, many_chains};

/// Small games. Between them they show each listed mistake.
pub(super) const GAMES: &[&str] = &[
    "3 1\n0 0 1\n2 0 1\n1 2 1\n2 1\n",
    "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n",
    "3 1\n0 0 1\n2 0 2\n1 1 1\n3 1\n",
    "3 1\n0 0 0\n1 0 1\n1 2 1\n1 1\n",
    "3 1\n0 0 0\n1 0 1\n2 1 2\n1 1\n",
    "3 2\n0 0 0\n1 0 0\n2 1 0\n1 1\n2 1\n",
    "5 1\n2 2 1 2 2\n1 1 2 1 3\n1 1 0 2 3\n2 2 3 1 3\n2 2 1 1 1\n1 2\n",
    "5 2\n0 0 0 0 0\n1 3 1 2 0\n2 1 0 1 0\n1 1 1 2 0\n0 0 0 0 0\n1 1\n2 2\n",
    "5 2\n0 0 0 0 0\n1 2 1 2 0\n2 1 0 1 0\n1 2 1 2 0\n2 1 0 0 0\n3 1\n1 2\n",
    "5 2\n0 0 0 0 0\n1 2 1 2 0\n2 1 0 1 0\n1 2 1 2 0\n2 1 2 0 0\n3 1\n1 2\n",
];

/// The most of everything, on the largest board, of which a search has time for only a few.
pub(super) fn largest() -> Vec<Values> {
    let size = Size::new(49, 49, 2);
    let rng = &mut Rng::seeded(0, 0);
    let shapes = [longest_chain, many_chains].repeat(6);
    shapes.iter().map(|shape| shape(rng, size)).collect()
}
