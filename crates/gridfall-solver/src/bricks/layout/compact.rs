//! Walls up to 16x16, which covers the judge's: each bit plane is 256 bits, four columns a word.

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use super::backend::{Backend, Words};
use super::cell_set::CellSet;
use super::planes::{Planes, Strip};
use super::{Blast, Chain, Layout};
use crate::bits::{around, every, ones};

const SIDE: usize = 16;
const CELLS: usize = SIDE * SIDE;

pub(crate) type Compact<B> = CellSet<4, B>;

/// `CROSSES[reach - 1][cell]`: the cells that a bomb of 3 or more sets off, and none for a 2.
static CROSSES: [[Words; CELLS]; 8] = {
    let mut crosses = [[[0; 4]; CELLS]; 8];
    let mut index = CELLS;
    while index < 8 * CELLS {
        let reach = index / CELLS + 1;
        let column = index / SIDE % SIDE;
        let row = index % SIDE;
        let cross = &mut crosses[reach - 1][index % CELLS];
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

impl<B: Backend> Compact<B> {
    /// Adds the four neighbours of its bombs. Callers take two such steps before they look for the
    /// end of a chain, which is cheaper than looking twice.
    #[inline(always)]
    fn spread(self, wall: &Planes<Self>) -> Self {
        self | Self::of(B::neighbours((self & wall.bombs).0))
    }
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
        let width = wall.width().min(SIDE);
        let mut cells = [0; CELLS];
        cells[..width * wall.height()].copy_from_slice(&wall.grid().cells);
        // Each column of `nibbles[first]` holds the values of every fourth row from `first`.
        let mut nibbles = [[0u16; SIDE]; 4];
        for (first, columns) in nibbles.iter_mut().enumerate() {
            for nibble in 0..4 {
                let values = &cells[(first + 4 * nibble) * width..][..SIDE];
                for (column, &value) in columns.iter_mut().zip(values) {
                    *column |= u16::from(value) << (4 * nibble);
                }
            }
        }
        let mut packed = Planes::<Self>::EMPTY;
        for word in 0..4 {
            let mut planes = [0; 4];
            for (first, columns) in nibbles.iter().enumerate() {
                let columns = columns[4 * word..][..4].iter();
                let values = columns.rfold(0, |all, &one| all << SIDE | u64::from(one));
                for (bit, plane) in planes.iter_mut().enumerate() {
                    *plane |= (values >> bit & every(4)) << first;
                }
            }
            packed.set_strip(word, Strip::from_values(planes));
        }
        let inside = Self::whole_columns(around(0, width - 1));
        packed.map(|&plane| plane & inside)
    }

    #[inline(always)]
    fn shaft(cell: Cell) -> Self {
        Self::of(SHAFTS[(cell.column * SIDE + cell.row) % CELLS])
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        B::is_empty(self.0)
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
        let mut waiting = wall.far_reaching();
        loop {
            let before = hit.spread(wall);
            hit = before.spread(wall);
            let exploding = hit & waiting;
            if !exploding.is_empty() {
                waiting = waiting & !hit;
                for word in 0..4 {
                    for bit in ones(exploding.0[word]) {
                        let reach = wall.strip(word).reach_at(bit);
                        hit = hit | Self::of(CROSSES[reach - 1][word * 64 + bit]);
                    }
                }
            } else if (hit & wall.bombs & !before).is_empty() {
                return hit;
            }
        }
    }

    /// Takes only one far-reaching bomb of each word, so that no branch depends on the chain.
    #[inline(always)]
    fn advance(chain: &mut Chain<Self>, wall: &Planes<Self>, far_columns: usize) -> bool {
        let lowest = |word: u64| word & word.wrapping_neg();
        let mut hit = chain.hit;
        if far_columns > 0 {
            for word in 0..far_columns.div_ceil(4).min(4) {
                let bomb = lowest(chain.hit.0[word] & chain.waiting.0[word]);
                // With no such bomb this picks a cross that is empty.
                let [one, two, four] = wall
                    .strip(word)
                    .extra_reach
                    .map(|plane| usize::from(plane & bomb != 0));
                let cell = word * 64 + bomb.trailing_zeros() as usize % 64;
                hit = hit | Self::of(CROSSES[one + 2 * two + 4 * four][cell]);
            }
            chain.waiting = chain.waiting & !(chain.hit & chain.waiting).map_words(lowest);
        }
        let before = hit.spread(wall);
        chain.hit = before.spread(wall);
        (chain.hit & (chain.waiting | wall.bombs & !before)).is_empty()
    }

    #[inline(always)]
    fn blast(wall: &Planes<Self>, cell: Cell) -> Blast<Self> {
        Blast::of(Self::shaft(cell).chains(wall) & wall.bricks)
    }

    #[inline(always)]
    fn collapse(wall: &mut Planes<Self>, cells: &Self, _: u64) {
        // Settling columns that have not changed costs less than a branch to find out.
        for word in 0..4 {
            let strip = wall.strip(word);
            let keep = strip.bricks & !cells.0[word];
            // A wall of up to 12 columns leaves the last word empty, which is easy to predict.
            if word < 3 || strip.bricks != 0 {
                wall.set_strip(word, B::settle::<SIDE>(strip, keep));
            }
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
