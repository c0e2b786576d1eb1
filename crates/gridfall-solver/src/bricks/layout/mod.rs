//! Walls packed into bits. A set of columns, or of rows within a column, is a `u64`.

mod backend;
mod cell_set;
mod compact;
mod planes;
mod portable;
mod wide;

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use crate::bits::{around, every};
pub(super) use backend::Backend;
pub(super) use compact::Compact;
pub(super) use planes::Planes;
pub(super) use portable::Portable;
pub(super) use wide::Wide;
#[cfg(target_arch = "x86_64")]
pub(super) use {backend::Words, planes::Strip};

/// A set of the cells of a square wall. Cell number `SIDE * column + row` is that bit of the words.
pub(super) trait Layout:
    Copy
    + Eq
    + Hash
    + Send
    + Sync
    + AsRef<[u64]>
    + AsMut<[u64]>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + 'static
{
    const SIDE: usize;
    const EMPTY: Self;
    /// The cells whose row and column have the same number.
    const DIAGONAL: Self;

    /// As [`Backend::run`].
    fn run<R>(work: impl FnOnce() -> R) -> R;

    fn pack(wall: &Wall) -> Planes<Self>;

    /// This cell and those above it.
    fn shaft(cell: Cell) -> Self;

    /// The columns in which it has a cell.
    fn columns(&self) -> u64;

    /// Every cell of those columns.
    fn filled(self) -> Self;

    /// These cells, and all that the chains from them reach, with or without a brick.
    fn chains(self, wall: &Planes<Self>) -> Self;

    /// Follows a chain some way further, and says whether it has ended. Only the first
    /// `far_columns` have bombs of 3 or more. A layout that has no quick step goes to the end.
    #[inline(always)]
    fn advance(chain: &mut Chain<Self>, wall: &Planes<Self>, _far_columns: usize) -> bool {
        chain.hit = chain.hit.chains(wall);
        true
    }

    /// The chain that the brick at `cell` starts, together with the 1s above that brick.
    fn blast(wall: &Planes<Self>, cell: Cell) -> Blast<Self>;

    /// Removes `cells` from `columns`, and closes every gap in those columns.
    fn collapse(wall: &mut Planes<Self>, cells: &Self, columns: u64);

    /// The rows that it has in a column.
    #[inline(always)]
    fn column(&self, column: usize) -> u64 {
        let first = column % Self::SIDE * Self::SIDE;
        self.as_ref()[first / 64] >> (first % 64) & around(0, Self::SIDE - 1)
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.as_ref().iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn count(&self) -> usize {
        let mut count = 0;
        for word in self.as_ref() {
            count += word.count_ones() as usize;
        }
        count
    }

    #[inline(always)]
    fn map_words(mut self, change: impl Fn(u64) -> u64) -> Self {
        for word in self.as_mut() {
            *word = change(*word);
        }
        self
    }

    /// Every cell moved down by `rows`, less those that pass the floor.
    #[inline(always)]
    fn lowered(self, rows: usize) -> Self {
        let staying = (around(0, Self::SIDE - 1) >> rows) * every(Self::SIDE);
        self.map_words(|word| word >> rows & staying)
    }

    /// These rows of every column.
    #[inline(always)]
    fn whole_rows(rows: u64) -> Self {
        Self::EMPTY.map_words(|_| (rows & around(0, Self::SIDE - 1)) * every(Self::SIDE))
    }

    /// Every cell of these columns.
    #[inline(always)]
    fn whole_columns(columns: u64) -> Self {
        (Self::whole_rows(columns) & Self::DIAGONAL).filled()
    }

    /// These cells and all below them.
    #[inline(always)]
    fn down_to_floor(mut self) -> Self {
        for step in 0..Self::SIDE.ilog2() {
            self = self | self.lowered(1 << step);
        }
        self
    }

    /// The cells below its lowest in each column, and all of a column in which it has none.
    #[inline(always)]
    fn under_lowest(self) -> Self {
        let floors = every(Self::SIDE);
        let tops = floors << (Self::SIDE - 1);
        // Subtracting 1 borrows from the lowest cell, or else from the top one, which is lent.
        self.map_words(|word| (((word | tops) - floors) ^ tops) & !word)
    }
}

/// The bricks that one chain removes.
#[derive(Clone, Copy)]
pub(super) struct Blast<L> {
    pub(super) cells: L,
    /// The columns that lose a brick.
    pub(super) columns: u64,
    pub(super) count: usize,
}

impl<L: Layout> Blast<L> {
    #[inline(always)]
    pub(super) fn of(cells: L) -> Blast<L> {
        Blast {
            cells,
            columns: cells.columns(),
            count: cells.count(),
        }
    }
}

/// A chain that is under way.
pub(super) struct Chain<L> {
    /// The cells that it has reached, with or without a brick.
    pub(super) hit: L,
    /// The bombs of 3 or more that have not gone off.
    waiting: L,
}

impl<L: Layout> Chain<L> {
    #[inline(always)]
    pub(super) fn new(hit: L, wall: &Planes<L>) -> Chain<L> {
        let waiting = wall.far_reaching();
        Chain { hit, waiting }
    }
}
