//! Walls up to 16x16, which covers the judge's: each bit plane is 256 bits, four columns a word.

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use super::cell_set::{CellSet, SIDE};
use super::strip::hash_of_bombs;
use super::{Backend, Blast, Layout, Strip};
use crate::bits::{around, ones};

const CELLS: usize = SIDE * SIDE;

/// `CROSSES[reach - 2][cell]`: the cells that a bomb of 3 or more sets off.
static CROSSES: [[CellSet; CELLS]; 7] = {
    let mut crosses = [[CellSet::EMPTY; CELLS]; 7];
    let mut index = 0;
    while index < 7 * CELLS {
        let (reach, column, row) = (index / CELLS + 2, index / SIDE % SIDE, index % SIDE);
        let cross = &mut crosses[reach - 2][index % CELLS];
        cross.add(column, around(row, reach));
        let mut other = 0;
        while other < SIDE {
            cross.add(other, (around(column, reach) >> other & 1) << row);
            other += 1;
        }
        index += 1;
    }
    crosses
};

/// `SHAFTS[cell]`: the cell and those above it.
static SHAFTS: [CellSet; CELLS] = {
    let mut shafts = [CellSet::EMPTY; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        shafts[cell].add(cell / SIDE, u64::MAX << (cell % SIDE));
        cell += 1;
    }
    shafts
};

/// The planes of a [`Strip`], each for the whole wall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::bricks) struct Compact {
    bricks: CellSet,
    bombs: CellSet,
    extra_reach: [CellSet; 3],
}

impl Compact {
    pub(in crate::bricks) fn fits(wall: &Wall) -> bool {
        wall.width() <= SIDE && wall.height() <= SIDE
    }

    #[inline(always)]
    fn strip(&self, word: usize) -> Strip {
        let [one, two, four] = &self.extra_reach;
        Strip {
            bricks: self.bricks.0[word],
            bombs: self.bombs.0[word],
            extra_reach: [one.0[word], two.0[word], four.0[word]],
        }
    }

    #[inline(always)]
    fn set_strip(&mut self, word: usize, strip: Strip) {
        let [one, two, four] = &mut self.extra_reach;
        (self.bricks.0[word], self.bombs.0[word]) = (strip.bricks, strip.bombs);
        [one.0[word], two.0[word], four.0[word]] = strip.extra_reach;
    }

    /// The bricks that go when those in `hit` are set off. Every bomb reaches its neighbours, so
    /// that much is done for all at once; only those that reach further are taken one by one.
    #[inline(always)]
    fn chain(&self, mut hit: CellSet, backend: impl Backend) -> CellSet {
        let [one, two, four] = self.extra_reach;
        let mut far_reaching = one | two | four;
        loop {
            hit = backend.spread(hit, self.bombs);
            let exploding = hit & far_reaching;
            if exploding.is_empty() {
                return hit & self.bricks;
            }
            far_reaching = far_reaching & !hit;
            for word in 0..4 {
                for bit in ones(exploding.0[word]) {
                    hit = hit | CROSSES[self.strip(word).reach(bit) - 2][word * 64 + bit];
                }
            }
        }
    }
}

impl Layout for Compact {
    type Cells = CellSet;

    const NO_CELLS: CellSet = CellSet::EMPTY;

    #[inline(always)]
    fn pack(wall: &Wall) -> Compact {
        let mut planes = [[0u16; SIDE]; 4];
        for row in (0..wall.height()).rev() {
            let mut values = [0; SIDE];
            values[..wall.width()].copy_from_slice(wall.row_values(row));
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, value) in plane.iter_mut().zip(values) {
                    *column = *column << 1 | u16::from(value) >> bit & 1;
                }
            }
        }
        let empty = CellSet::EMPTY;
        let mut packed = Compact {
            bricks: empty,
            bombs: empty,
            extra_reach: [empty; 3],
        };
        for word in 0..4 {
            let join = |columns: &[u16]| {
                columns
                    .iter()
                    .rfold(0, |all, &one| all << SIDE | u64::from(one))
            };
            let values = planes.each_ref().map(|plane| join(&plane[4 * word..][..4]));
            packed.set_strip(word, Strip::from_values(values));
        }
        packed
    }

    #[inline(always)]
    fn hash_of_bombs(&self) -> u64 {
        hash_of_bombs((0..4).map(|word| self.strip(word)))
    }

    #[inline(always)]
    fn ones_beyond(&self, other: &Compact) -> Option<usize> {
        let same_bombs = self.bombs == other.bombs && self.extra_reach == other.extra_reach;
        same_bombs.then(|| (self.bricks & !other.bricks).count())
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
    fn occupied_columns(&self) -> u64 {
        self.bricks.columns()
    }

    #[inline(always)]
    fn columns_with_bomb_within(&self, depth: usize) -> u64 {
        (self.bombs & !self.bricks.lowered(depth)).columns()
    }

    #[inline(always)]
    fn reach(&self, cell: Cell) -> usize {
        self.strip(cell.column / 4)
            .reach(cell.column % 4 * SIDE + cell.row)
    }

    #[inline(always)]
    fn blast(&self, cell: Cell, backend: impl Backend) -> Blast<CellSet> {
        let cells = self.chain(SHAFTS[(cell.column * SIDE + cell.row) % CELLS], backend);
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
    fn collapse(&mut self, cells: &CellSet, _: u64, backend: impl Backend) {
        // Settling columns that have not changed costs less than a branch to find out.
        for word in 0..4 {
            let strip = self.strip(word);
            self.set_strip(
                word,
                backend.settle::<SIDE>(strip, strip.bricks & !cells.0[word]),
            );
        }
    }
}
