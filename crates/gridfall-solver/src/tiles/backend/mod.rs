//! The operations that gain from vector instructions. Tiles only ever slide along columns:
//! for a move to the side, the grid is transposed.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::grid::{Grid, Towards};
use crate::switches::{Switch, Switches};

/// What a move joins. That is the same towards either end.
#[derive(Clone, Copy, Default)]
pub(super) struct Joins {
    pub(super) any: bool,
    /// Whether three equal tiles stand in a run. Only there does the direction decide which join.
    pub(super) has_triple: bool,
}

pub(super) trait Backend: Debug + Sync + RefUnwindSafe {
    /// Writes to `after` what a move makes of a grid.
    fn slide(&self, grid: &Grid, towards: Towards, after: &mut Grid) -> Joins;

    /// For a move towards the first row and for one towards the last: true only if any further move
    /// leaves more than `spare` tiles with this exponent, which is not 0, without a partner.
    fn preview(&self, grid: &Grid, exponent: u8, spare: u32) -> [bool; 2];

    /// In each of two grids, how many tiles with this exponent, which is not 0, a move leaves
    /// without a partner. It is the same towards either end: one from each run of odd length.
    fn count_unpaired(&self, grids: [&Grid; 2], exponent: u8) -> [u32; 2];

    /// Writes the columns of `grid` as the rows of `transposed`.
    fn transpose(&self, grid: &Grid, transposed: &mut Grid);
}

/// The fastest back end that this CPU has and the switches allow.
pub(super) fn choose(switches: Switches) -> &'static dyn Backend {
    if !switches.has(Switch::Portable) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return avx2;
        }
    }
    &portable::Portable
}
