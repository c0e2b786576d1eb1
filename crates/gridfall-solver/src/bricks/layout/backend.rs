//! The operations that gain from special instructions, above all gravity and chains of neighbours.
//!
//! The search is written once, and compiled once for each [`Backend`] of each layout.

use std::hash::Hash;

use super::planes::Strip;

/// A set of the cells of a 16x16 wall, four columns a word.
pub(crate) type Words = [u64; 4];

pub(crate) trait Backend: Copy + Eq + Hash + Send + Sync + 'static {
    /// Runs `work` with this back end's instructions enabled for all that is inlined into it.
    fn run<R>(work: impl FnOnce() -> R) -> R;

    /// Keeps only the bricks in `keep`, and lets them fall. Each `ROWS` bits are one column.
    fn settle<const ROWS: usize>(strip: Strip, keep: u64) -> Strip;

    /// The columns that have a cell.
    fn columns(cells: Words) -> u64;

    /// Every cell of those columns.
    fn filled(cells: Words) -> Words;

    fn is_empty(cells: Words) -> bool;

    /// The cells that share an edge with one of these.
    fn neighbours(cells: Words) -> Words;
}
