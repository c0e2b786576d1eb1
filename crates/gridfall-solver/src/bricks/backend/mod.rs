//! The operations that gain from special instructions, above all gravity and chains of neighbours.
//!
//! The search is written once over [`Backend`], and compiled once for each implementation.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use portable::Portable;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::X86;

use super::layout::{Compact, Strip};

pub(super) trait Backend: Copy + Send + Sync + 'static {
    /// Runs `work` with this back end's instructions enabled for all that is inlined into it.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Keeps only the bricks in `keep`, and lets them fall. Each `ROWS` bits are one column.
    fn settle<const ROWS: usize>(self, strip: Strip, keep: u64) -> Strip;

    /// The columns that have a cell.
    fn columns(self, cells: Compact) -> u64;

    /// Adds the four neighbours of every bomb in `hit`, until that adds nothing.
    fn spread(self, hit: Compact, bombs: Compact) -> Compact;
}
