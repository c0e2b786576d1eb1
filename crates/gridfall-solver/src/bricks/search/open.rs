//! Which shots are known in a position, and which of them sleep.
//!
//! A shot goes by its column, so a set of shots is a word, and no step here needs a loop.

use gridfall_model::Cell;
use gridfall_model::limits::MAX_WALL_SIDE;

use crate::bricks::backend::Backend;
use crate::bricks::layout::Layout;

pub(super) struct Open<L> {
    /// How many shots have been played.
    pub(super) depth: usize,
    pub(super) known: u64,
    /// Every line that begins with one of these is matched by one that is tried elsewhere.
    pub(super) asleep: u64,
    /// For each known shot, the depth at which it was worked out.
    pub(super) depths: [u8; MAX_WALL_SIDE],
    /// For each known shot, the columns that it takes from, in the place of rows.
    takes_from: L,
}

impl<L: Layout> Open<L> {
    #[inline(always)]
    pub(super) fn empty(depth: usize) -> Open<L> {
        Open {
            depth,
            known: 0,
            asleep: 0,
            depths: [0; MAX_WALL_SIDE],
            takes_from: L::EMPTY,
        }
    }

    #[inline(always)]
    pub(super) fn awake(&self) -> u64 {
        self.known & !self.asleep
    }

    /// Notes a shot that has been worked out at this depth.
    #[inline(always)]
    pub(super) fn add(&mut self, column: usize, takes_from: u64) {
        let own = L::shaft(Cell { row: 0, column });
        self.takes_from = self.takes_from & !own | L::whole_rows(takes_from) & own;
        self.depths[column] = self.depth as u8;
        self.known |= 1 << column;
    }

    /// The shots that take from just these columns.
    #[inline(always)]
    pub(super) fn taking_from(&self, columns: u64, backend: impl Backend) -> u64 {
        self.known & !(self.takes_from ^ L::whole_rows(columns)).columns_on(backend)
    }

    /// Every cell of the columns whose shots sleep on when the `changed` columns change.
    #[inline(always)]
    pub(super) fn sleeping_through(&self, changed: u64) -> L {
        L::whole_columns(self.asleep) & !(self.takes_from & L::whole_rows(changed)).filled()
    }

    /// What still holds after a shot that takes from the `changed` columns.
    ///
    /// A blast depends only on the columns that it takes bricks from: where it crosses another
    /// column it passes above the top, and columns never grow. So two shots that take from
    /// different columns leave each other unchanged, and commute. If one has been tried before the
    /// other, it need not be tried after it, and sleeps until one of its columns changes.
    #[inline(always)]
    pub(super) fn after(&self, changed: u64, backend: impl Backend) -> Open<L> {
        let stale = (self.takes_from & L::whole_rows(changed)).columns_on(backend);
        Open {
            depth: self.depth + 1,
            known: self.known & !stale,
            asleep: self.asleep & !stale,
            ..*self
        }
    }
}
