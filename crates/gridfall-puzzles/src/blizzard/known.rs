//! Games that every search tries first.

use gridfall_harness::{Rng, Size, Values};

use super::line;
use super::shapes::{longest_chain, many_chains};

/// Small games, the smallest first. They show each listed mistake, and what drawn ones seldom have.
pub(super) const GAMES: &[&str] = &[
    "3 1\n0 0 1\n2 0 1\n1 2 1\n2 1\n",
    "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n",
    "3 1\n0 0 1\n2 0 2\n1 1 1\n3 1\n",
    "3 1\n0 0 0\n1 0 1\n1 2 1\n1 1\n",
    "3 1\n0 0 0\n1 0 1\n2 1 2\n1 1\n",
    "3 2\n0 0 0\n1 0 0\n2 1 0\n1 1\n2 1\n",
    // Casts that miss, and still regroup the line.
    "3 3\n0 0 2\n2 0 2\n2 1 2\n1 1\n1 1\n2 1\n",
    // From here on, the mistakes that need a larger board.
    "5 1\n2 2 1 2 2\n1 1 2 1 3\n1 1 0 2 3\n2 2 3 1 3\n2 2 1 1 1\n1 2\n",
    "5 2\n0 0 0 0 0\n1 3 1 2 0\n2 1 0 1 0\n1 1 1 2 0\n0 0 0 0 0\n1 1\n2 2\n",
    "5 2\n0 0 0 0 0\n1 2 1 2 0\n2 1 0 1 0\n1 2 1 2 0\n2 1 0 0 0\n3 1\n1 2\n",
    "5 2\n0 0 0 0 0\n1 2 1 2 0\n2 1 0 1 0\n1 2 1 2 0\n2 1 2 0 0\n3 1\n1 2\n",
    // A line that is down to one bead, and grows again.
    "5 9\n0 0 0 0 0\n0 0 0 0 0\n0 3 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n4 2\n4 1\n4 1\n4 1\n4 1\n4 2\n4 2\n4 1\n4 2\n",
    // Runs at the end of the spiral, which a later burst reaches.
    "5 2\n3 3 3 2 2\n2 2 2 1 2\n3 3 0 1 3\n3 3 3 1 3\n3 1 1 1 3\n4 1\n2 2\n",
    "5 3\n1 1 2 2 2\n1 1 1 2 1\n2 1 0 2 1\n1 1 1 2 1\n1 2 1 1 2\n1 1\n4 2\n1 2\n",
    // Two runs side by side that burst at once.
    "5 1\n2 1 1 1 2\n1 2 2 2 3\n1 2 0 1 1\n1 1 1 2 3\n2 2 2 3 3\n4 2\n",
    // Ten beads in a row that burst at once.
    "5 4\n1 2 1 2 1\n2 1 1 1 2\n2 2 0 2 1\n2 2 2 1 2\n1 1 1 2 2\n4 2\n3 1\n1 1\n3 2\n",
    // A run of nine, from three parts.
    "7 1\n1 3 1 2 1 2 3\n3 3 3 1 1 3 2\n2 2 2 2 3 3 1\n1 1 1 0 1 3 3\n2 2 3 3 3 1 2\n2 3 3 3 1 1 3\n2 3 1 1 1 3 3\n3 3\n",
];

/// The most runs, waves and bursts that a board has room for.
pub(super) fn extremes(side: usize) -> Vec<Values> {
    let rng = &mut Rng::seeded(0, 0);
    let mut cases = vec![line::board(&[1, 2].repeat(side * side), side).into()];
    for shape in [longest_chain, many_chains].repeat(5) {
        cases.push(shape(rng, Size::new(side, side, 2)));
    }
    cases
}
