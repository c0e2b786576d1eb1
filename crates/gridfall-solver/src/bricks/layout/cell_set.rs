use std::array;
use std::ops::{BitAnd, BitOr, Not};

use crate::bits::every;

pub(super) const SIDE: usize = 16;
const COLUMN: u64 = 0xffff;

/// A set of the cells of a 16x16 wall. Cell number `16 * column + row` is that bit of the words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(in crate::bricks) struct CellSet(pub(in crate::bricks) [u64; 4]);

impl CellSet {
    pub(super) const EMPTY: CellSet = CellSet([0; 4]);

    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> u64 {
        self.0[column / 4 % 4] >> (column % 4 * SIDE) & COLUMN
    }

    pub(super) const fn add(&mut self, column: usize, rows: u64) {
        self.0[column / 4] |= (rows & COLUMN) << (column % 4 * SIDE);
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Every cell moved down by `rows`, less those that pass the floor.
    #[inline(always)]
    pub(super) fn lowered(self, rows: usize) -> CellSet {
        let staying = (COLUMN >> rows) * every(SIDE);
        CellSet(array::from_fn(|word| self.0[word] >> rows & staying))
    }

    /// The columns in which it has a cell.
    #[inline(always)]
    pub(super) fn columns(self) -> u64 {
        const TOPS: u64 = every(SIDE) << (SIDE - 1);
        const GATHER: u64 = 1 | 1 << 15 | 1 << 30 | 1 << 45;
        // The addition carries any lower bit of a column into its top bit, and the multiplication
        // lines the four top bits up at the end of the word.
        let four =
            |word: u64| ((((word & !TOPS) + !TOPS) | word) & TOPS).wrapping_mul(GATHER) >> 60;
        let [a, b, c, d] = self.0;
        four(a) | four(b) << 4 | four(c) << 8 | four(d) << 12
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Not for CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn not(self) -> CellSet {
        CellSet(array::from_fn(|word| !self.0[word]))
    }
}

#[test]
fn equal_columns_do_not_cancel_out() {
    assert!(CellSet::EMPTY.is_empty());
    for columns in 1..1 << SIDE {
        let mut set = CellSet::EMPTY;
        crate::bits::ones(columns).for_each(|column| set.add(column, 0b110));
        assert!(!set.is_empty(), "{columns:b}");
        assert_eq!(set.columns(), columns);
    }
}
