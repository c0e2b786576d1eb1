//! Tries only one order of shots that commute, by Godefroid's *sleep sets*.
//!
//! A blast depends only on the columns that it takes bricks from: where it crosses another column
//! it passes above the top, and columns never grow. So two shots that take from different columns
//! leave each other unchanged, and commute. If one has been tried before the other, it need not be
//! tried after it, and *sleeps* until one of its columns changes.

use gridfall_model::Cell;

use super::position::Shot;
use crate::bricks::layout::Layout;

/// Every line that begins with one of these shots is matched by one that is tried elsewhere.
///
/// In the column of each shot it has the columns that the shot takes from, in the place of rows.
#[derive(Clone, Copy)]
pub(super) struct Sleeping<L>(L);

impl<L: Layout> Sleeping<L> {
    #[inline(always)]
    pub(super) fn none() -> Sleeping<L> {
        Sleeping(L::EMPTY)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, shot: &Shot<L>) {
        let own = L::shaft(Cell {
            row: 0,
            ..shot.cell
        });
        self.0 = self.0 | L::whole_rows(shot.blast.columns) & own;
    }

    /// Every cell of the shots' columns.
    #[inline(always)]
    pub(super) fn cells(&self) -> L {
        self.0.filled()
    }

    /// Those that sleep on when the `changed` columns change.
    #[inline(always)]
    pub(super) fn after(&self, changed: u64) -> Sleeping<L> {
        Sleeping(self.0 & !(self.0 & L::whole_rows(changed)).filled())
    }
}
