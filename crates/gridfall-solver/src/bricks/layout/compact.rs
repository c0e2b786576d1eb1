//! Walls up to 16x16, which covers the judge's: each bit plane is 256 bits, four columns a word.

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use super::backend::{Backend, Words};
use super::cell_set::CellSet;
use super::planes::{Planes, Strip};
use super::{Blast, Layout};
use crate::bits::{around, ones};

const SIDE: usize = 16;
const CELLS: usize = SIDE * SIDE;

pub(crate) type Compact<B> = CellSet<4, B>;

/// `CROSSES[reach - 2][cell]`: the cells that a bomb of 3 or more sets off.
static CROSSES: [[Words; CELLS]; 7] = {
    let mut crosses = [[[0; 4]; CELLS]; 7];
    let mut index = 0;
    while index < 7 * CELLS {
        let reach = index / CELLS + 2;
        let column = index / SIDE % SIDE;
        let row = index % SIDE;
        let cross = &mut crosses[reach - 2][index % CELLS];
        add(cross, column, around(row, reach));
        let mut other = 0;
        while other < SIDE {
            add(cross, other, (around(column, reach) >> other & 1) << row);
            other += 1;
        }
        index += 1;
    }
    crosses
};

/// `SHAFTS[cell]`: the cell and those above it.
static SHAFTS: [Words; CELLS] = {
    let mut shafts = [[0; 4]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        add(&mut shafts[cell], cell / SIDE, u64::MAX << (cell % SIDE));
        cell += 1;
    }
    shafts
};

const fn add(cells: &mut Words, column: usize, rows: u64) {
    cells[column / 4] |= (rows & 0xffff) << (column % 4 * SIDE);
}

impl<B: Backend> Layout for Compact<B> {
    const SIDE: usize = SIDE;
    const EMPTY: Self = CellSet::of([0; 4]);
    const DIAGONAL: Self = {
        let first = 0x0008_0004_0002_0001;
        CellSet::of([first, first << 4, first << 8, first << 12])
    };

    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        B::run(work)
    }

    #[inline(always)]
    fn pack(wall: &Wall) -> Planes<Self> {
        // Every row is read as 16 cells, which is quicker. Those of the next row are dropped last.
        let mut cells = [0; CELLS];
        cells[..wall.width() * wall.height()].copy_from_slice(&wall.grid().cells);
        let mut planes = [[0u16; SIDE]; 4];
        for row in (0..wall.height()).rev() {
            let values = &cells[row * wall.width()..][..SIDE];
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, &value) in plane.iter_mut().zip(values) {
                    *column = *column << 1 | u16::from(value) >> bit & 1;
                }
            }
        }
        let mut packed = Planes::<Self>::EMPTY;
        for word in 0..4 {
            let join = |columns: &[u16]| {
                columns
                    .iter()
                    .rfold(0, |all, &one| all << SIDE | u64::from(one))
            };
            let values = planes.each_ref().map(|plane| join(&plane[4 * word..][..4]));
            packed.set_strip(word, Strip::from_values(values));
        }
        let inside = Self::whole_columns(around(0, wall.width() - 1));
        packed.map(|&plane| plane & inside)
    }

    #[inline(always)]
    fn shaft(cell: Cell) -> Self {
        Self::of(SHAFTS[(cell.column * SIDE + cell.row) % CELLS])
    }

    #[inline(always)]
    fn columns(&self) -> u64 {
        B::columns(self.0)
    }

    #[inline(always)]
    fn filled(self) -> Self {
        Self::of(B::filled(self.0))
    }

    /// Every bomb reaches its neighbours, so that much is done for all at once; only those that
    /// reach further are taken one by one.
    #[inline(always)]
    fn chains(self, wall: &Planes<Self>) -> Self {
        let mut hit = self;
        let mut far_reaching = wall.far_reaching();
        loop {
            hit = Self::of(B::spread(hit.0, wall.bombs.0));
            let exploding = hit & far_reaching;
            if exploding.is_empty() {
                return hit;
            }
            far_reaching = far_reaching & !hit;
            for word in 0..4 {
                for bit in ones(exploding.0[word]) {
                    let reach = wall.strip(word).reach_at(bit);
                    hit = hit | Self::of(CROSSES[reach - 2][word * 64 + bit]);
                }
            }
        }
    }

    #[inline(always)]
    fn blast(wall: &Planes<Self>, cell: Cell) -> Blast<Self> {
        let cells = Self::shaft(cell).chains(wall) & wall.bricks;
        Blast {
            cells,
            columns: cells.columns(),
            count: cells.count(),
        }
    }

    #[inline(always)]
    fn collapse(wall: &mut Planes<Self>, cells: &Self, _: u64) {
        // Settling columns that have not changed costs less than a branch to find out.
        for word in 0..4 {
            let strip = wall.strip(word);
            let keep = strip.bricks & !cells.0[word];
            wall.set_strip(word, B::settle::<SIDE>(strip, keep));
        }
    }
}

#[cfg(test)]
#[test]
fn columns_are_told_apart_in_every_word() {
    type Set = Compact<super::Portable>;
    assert!(Set::EMPTY.is_empty());
    for columns in 1..1 << SIDE {
        let mut set = Set::EMPTY;
        for column in ones(columns) {
            add(&mut set.0, column, 0b110);
        }
        assert!(!set.is_empty(), "{columns:b}");
        assert_eq!(set.columns(), columns);
        let whole = Set::whole_columns(columns);
        assert_eq!((whole.columns(), whole.count()), (columns, set.count() * 8));
    }
}
