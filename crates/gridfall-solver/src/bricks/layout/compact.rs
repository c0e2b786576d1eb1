//! Walls up to 16x16, which covers the judge's: a column is one word of 4-bit values, and a set of
//! cells is 256 bits.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use super::{Backend, Blast, Layout};
use crate::bits::{around, ones};

const SIDE: usize = 16;
const COLUMN: u64 = 0xffff;

/// Cell number `16 * column + row` is that bit of the four words.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::bricks) struct CellSet([u64; 4]);

impl CellSet {
    const EMPTY: CellSet = CellSet([0; 4]);

    #[inline(always)]
    fn column(&self, column: usize) -> u64 {
        self.0[column / 4 % 4] >> (column % 4 * SIDE) & COLUMN
    }

    #[inline(always)]
    const fn with_column(mut self, column: usize, rows: u64) -> CellSet {
        let (word, shift) = (column / 4 % 4, column % 4 * SIDE);
        self.0[word] = self.0[word] & !(COLUMN << shift) | (rows & COLUMN) << shift;
        self
    }

    /// The number of its first cell.
    #[inline(always)]
    fn first(self) -> Option<usize> {
        let [a, b, c, d] = self.0.map(u128::from);
        let (low, high) = (a | b << 64, c | d << 64);
        let first = if low != 0 {
            low.trailing_zeros()
        } else {
            128 + high.trailing_zeros()
        };
        (low | high != 0).then_some(first as usize % 256)
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The columns in which it has a cell.
    #[inline(always)]
    fn columns(self) -> u64 {
        const TOPS: u64 = 0x8000_8000_8000_8000;
        const GATHER: u64 = 1 | 1 << 15 | 1 << 30 | 1 << 45;
        // The addition carries any lower bit of a column into its top bit, and the multiplication
        // lines the four top bits up at the end of the word.
        let four =
            |word: u64| ((((word & !TOPS) + !TOPS) | word) & TOPS).wrapping_mul(GATHER) >> 60;
        let [a, b, c, d] = self.0.map(four);
        a | b << 4 | c << 8 | d << 12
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
        CellSet(self.0.map(|word| !word))
    }
}

/// `CROSSES[reach][cell]`: the cells that a brick sets off, itself among them.
static CROSSES: [[CellSet; SIDE * SIDE]; 9] = {
    let mut crosses = [[CellSet::EMPTY; SIDE * SIDE]; 9];
    let mut index = 0;
    while index < 9 * SIDE * SIDE {
        let (reach, cell) = (index / (SIDE * SIDE), index % (SIDE * SIDE));
        let (column, row) = (cell / SIDE, cell % SIDE);
        let (mut cross, mut other) = (CellSet::EMPTY, 0);
        while other < SIDE {
            cross = cross.with_column(other, (around(column, reach) >> other & 1) << row);
            other += 1;
        }
        crosses[reach][cell] = cross.with_column(column, around(row, reach));
        index += 1;
    }
    crosses
};

#[derive(Clone)]
pub(in crate::bricks) struct Compact {
    values: [u64; SIDE],
    bricks: CellSet,
    bombs: CellSet,
}

impl Compact {
    pub(in crate::bricks) fn fits(wall: &Wall) -> bool {
        wall.width() <= SIDE && wall.height() <= SIDE
    }
}

impl Layout for Compact {
    type Cells = CellSet;
    type Key = [u64; SIDE];

    const NO_CELLS: CellSet = CellSet::EMPTY;

    #[inline(always)]
    fn pack(wall: &Wall) -> Compact {
        let (mut values, mut bricks, mut bombs) = ([0; SIDE], [0u16; SIDE], [0u16; SIDE]);
        for row in (0..wall.height()).rev() {
            let mut line = [0; SIDE];
            line[..wall.width()].copy_from_slice(wall.row_values(row));
            for (column, value) in line.into_iter().enumerate() {
                values[column] = values[column] << 4 | u64::from(value);
                bricks[column] = bricks[column] << 1 | u16::from(value >= 1);
                bombs[column] = bombs[column] << 1 | u16::from(value >= 2);
            }
        }
        let set = |rows: [u16; SIDE]| {
            (0..SIDE).fold(CellSet::EMPTY, |set, column| {
                set.with_column(column, rows[column].into())
            })
        };
        Compact {
            values,
            bricks: set(bricks),
            bombs: set(bombs),
        }
    }

    #[inline(always)]
    fn key(&self) -> &[u64; SIDE] {
        &self.values
    }

    #[inline(always)]
    fn bricks(&self, column: usize) -> u64 {
        self.bricks.column(column)
    }

    #[inline(always)]
    fn bombs(&self, column: usize) -> u64 {
        self.bombs.column(column)
    }

    #[inline(always)]
    fn reach(&self, cell: Cell) -> usize {
        (self.values[cell.column] >> (4 * cell.row) & 0xf) as usize - 1
    }

    #[inline(always)]
    fn blast(&self, cell: Cell) -> Blast<CellSet> {
        let mut hit = CellSet::EMPTY.with_column(cell.column, COLUMN << cell.row);
        let mut unexploded = self.bombs;
        while let Some(bomb) = (hit & unexploded).first() {
            let reach = self.reach(Cell {
                row: bomb % SIDE,
                column: bomb / SIDE,
            });
            hit = hit | CROSSES[reach][bomb];
            unexploded = unexploded & !CROSSES[0][bomb];
        }
        let cells = hit & self.bricks;
        Blast {
            cells,
            columns: cells.columns(),
            count: cells.count(),
        }
    }

    #[inline(always)]
    fn rows(cells: &CellSet, column: usize) -> u64 {
        cells.column(column)
    }

    #[inline(always)]
    fn collapse(&mut self, cells: &CellSet, columns: u64, backend: impl Backend) {
        let kept = self.bricks & !*cells;
        for column in ones(columns) {
            let keep = kept.column(column);
            let bombs = backend.compress(self.bombs(column), keep);
            self.values[column] = backend.compress(self.values[column], backend.widen(keep));
            self.bricks = self
                .bricks
                .with_column(column, backend.compress(keep, keep));
            self.bombs = self.bombs.with_column(column, bombs);
        }
    }
}
