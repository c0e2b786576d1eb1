//! Walls up to 16x16, which covers the judge's: each bit plane is 256 bits, four columns a word.

use std::array;

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use super::cell_set::CellSet;
use super::{Backend, Blast, Layout, Planes, Strip};
use crate::bits::{around, every, ones};

const SIDE: usize = 16;
const CELLS: usize = SIDE * SIDE;
const COLUMN: u64 = 0xffff;
/// Multiplying by this turns four bits side by side into one in each column of a word, and back.
const STAGGER: u64 = 1 | 1 << 15 | 1 << 30 | 1 << 45;

pub(in crate::bricks) type Compact = CellSet<4>;

/// `CROSSES[reach - 2][cell]`: the cells that a bomb of 3 or more sets off.
static CROSSES: [[Compact; CELLS]; 7] = {
    let mut crosses = [[Compact::EMPTY; CELLS]; 7];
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
static SHAFTS: [Compact; CELLS] = {
    let mut shafts = [Compact::EMPTY; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        shafts[cell].add(cell / SIDE, u64::MAX << (cell % SIDE));
        cell += 1;
    }
    shafts
};

impl Compact {
    pub(in crate::bricks) fn fits(wall: &Wall) -> bool {
        wall.width() <= SIDE && wall.height() <= SIDE
    }

    const fn add(&mut self, column: usize, rows: u64) {
        self.0[column / 4] |= (rows & COLUMN) << (column % 4 * SIDE);
    }
}

impl Layout for Compact {
    const SIDE: usize = SIDE;
    const EMPTY: Compact = CellSet([0; 4]);

    #[inline(always)]
    fn pack(wall: &Wall) -> Planes<Compact> {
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
        let mut packed = Planes::EMPTY;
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
    fn shaft(cell: Cell) -> Compact {
        SHAFTS[(cell.column * SIDE + cell.row) % CELLS]
    }

    #[inline(always)]
    fn whole_columns(columns: u64) -> Compact {
        let floors = |four: u64| ((four & 0xf) * STAGGER) & every(SIDE);
        CellSet(array::from_fn(|word| {
            floors(columns >> (4 * word)) * COLUMN
        }))
    }

    #[inline(always)]
    fn columns(&self) -> u64 {
        const TOPS: u64 = every(SIDE) << (SIDE - 1);
        // The addition carries any lower bit of a column into its top bit.
        let four =
            |word: u64| ((((word & !TOPS) + !TOPS) | word) & TOPS).wrapping_mul(STAGGER) >> 60;
        let [a, b, c, d] = self.0;
        four(a) | four(b) << 4 | four(c) << 8 | four(d) << 12
    }

    #[inline(always)]
    fn columns_on(&self, backend: impl Backend) -> u64 {
        backend.columns(*self)
    }

    /// Every bomb reaches its neighbours, so that much is done for all at once; only those that
    /// reach further are taken one by one.
    #[inline(always)]
    fn chains(self, wall: &Planes<Compact>, backend: impl Backend) -> Compact {
        let (mut hit, mut far_reaching) = (self, wall.far_reaching());
        loop {
            hit = backend.spread(hit, wall.bombs);
            let exploding = hit & far_reaching;
            if exploding.is_empty() {
                return hit;
            }
            far_reaching = far_reaching & !hit;
            for word in 0..4 {
                for bit in ones(exploding.0[word]) {
                    hit = hit | CROSSES[wall.strip(word).reach(bit) - 2][word * 64 + bit];
                }
            }
        }
    }

    #[inline(always)]
    fn blast(wall: &Planes<Compact>, cell: Cell, backend: impl Backend) -> Blast<Compact> {
        let cells = Compact::shaft(cell).chains(wall, backend) & wall.bricks;
        Blast {
            cells,
            columns: backend.columns(cells),
            count: cells.count(),
        }
    }

    #[inline(always)]
    fn collapse(wall: &mut Planes<Compact>, cells: &Compact, _: u64, backend: impl Backend) {
        // Settling columns that have not changed costs less than a branch to find out.
        for word in 0..4 {
            let strip = wall.strip(word);
            let keep = strip.bricks & !cells.0[word];
            wall.set_strip(word, backend.settle::<SIDE>(strip, keep));
        }
    }
}

#[test]
fn columns_are_told_apart_in_every_word() {
    assert!(Compact::EMPTY.is_empty());
    for columns in 1..1 << SIDE {
        let mut set = Compact::EMPTY;
        ones(columns).for_each(|column| set.add(column, 0b110));
        assert!(!set.is_empty(), "{columns:b}");
        assert_eq!(set.columns(), columns);
        let whole = Compact::whole_columns(columns);
        assert_eq!((whole.columns(), whole.count()), (columns, set.count() * 8));
    }
}
