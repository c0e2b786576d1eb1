//! The operations that gain from vector instructions. Tiles only ever slide along columns:
//! for a move to the side, the grid is transposed.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::grid::{Grid, Row};
use super::preview::Preview;
use crate::switches::{Switch, Switches};

/// The end of the columns that tiles slide to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Towards {
    FirstRow,
    LastRow,
}

impl Towards {
    /// The row that is `distance` rows from this end.
    #[inline(always)]
    pub(super) fn row(self, distance: usize, side: usize) -> usize {
        match self {
            Towards::FirstRow => distance,
            Towards::LastRow => side - 1 - distance,
        }
    }
}

pub(super) trait Backend: Debug + Sync + RefUnwindSafe {
    /// Writes to `after` what a move makes of a band. Returns whether any tiles joined.
    fn slide(&self, band: &[Row], towards: Towards, after: &mut [Row]) -> bool;

    /// Fills an empty `preview` for the tiles with this exponent, which is not 0.
    fn preview(&self, grid: &Grid, towards: Towards, exponent: u8, preview: &mut Preview);

    /// How many tiles with this exponent, which is not 0, a move leaves without a partner. It is
    /// the same towards either end: one from each run of odd length.
    fn count_unpaired(&self, band: &[Row], exponent: u8) -> u32;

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
