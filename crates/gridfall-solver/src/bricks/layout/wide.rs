//! Walls up to 64x64: each column is a word of its own.

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;
use gridfall_model::limits::MAX_WALL_SIDE as SIDE;

use super::backend::Backend;
use super::cell_set::CellSet;
use super::planes::{Planes, Strip};
use super::{Blast, Layout};
use crate::bits::{around, ones};

pub(crate) type Wide<B> = CellSet<SIDE, B>;

impl<B: Backend> Wide<B> {
    /// Follows the chains from its cells in the `unchecked` columns. Returns the columns reached.
    #[inline(always)]
    fn follow_chains(&mut self, wall: &Planes<Self>, mut unchecked: u64) -> u64 {
        let hit = &mut self.0;
        let mut exploded = [0; SIDE];
        let mut reached = unchecked;
        while let Some(column) = ones(unchecked).next() {
            unchecked &= !(1 << column);
            let strip = wall.strip(column);
            let bombs = hit[column] & strip.bombs & !exploded[column];
            if bombs == 0 {
                continue;
            }
            exploded[column] |= bombs;
            // Every bomb reaches its neighbours, so that much is done for all at once.
            hit[column] |= bombs << 1 | bombs >> 1;
            hit[column.saturating_sub(1)] |= bombs;
            hit[(column + 1).min(SIDE - 1)] |= bombs;
            let mut across = around(column, 1);
            for row in ones(bombs & strip.far_reaching()) {
                let reach = strip.reach_at(row);
                hit[column] |= around(row, reach);
                for other in ones(around(column, reach)) {
                    hit[other] |= 1 << row;
                }
                across |= around(column, reach);
            }
            unchecked |= across;
            reached |= across;
        }
        reached
    }
}

impl<B: Backend> Layout for Wide<B> {
    const SIDE: usize = SIDE;
    const EMPTY: Self = CellSet::of([0; SIDE]);
    const DIAGONAL: Self = {
        let mut cells = Self::EMPTY;
        let mut column = 0;
        while column < SIDE {
            cells.0[column] = 1 << column;
            column += 1;
        }
        cells
    };

    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        B::run(work)
    }

    #[inline(always)]
    fn pack(wall: &Wall) -> Planes<Self> {
        let mut planes = [[0; SIDE]; 4];
        for row in 0..wall.height() {
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, &value) in plane.iter_mut().zip(wall.row_values(row)) {
                    *column |= u64::from(value >> bit & 1) << row;
                }
            }
        }
        let mut packed = Planes::EMPTY;
        for column in 0..wall.width() {
            let values = planes.each_ref().map(|plane| plane[column]);
            packed.set_strip(column, Strip::from_values(values));
        }
        packed
    }

    #[inline(always)]
    fn shaft(cell: Cell) -> Self {
        let mut cells = Self::EMPTY;
        cells.0[cell.column] = u64::MAX << cell.row;
        cells
    }

    #[inline(always)]
    fn filled(self) -> Self {
        self.map_words(|rows| u64::from(rows != 0) * u64::MAX)
    }

    #[inline(always)]
    fn columns(&self) -> u64 {
        (0..SIDE).fold(0, |set, column| {
            set | u64::from(self.0[column] != 0) << column
        })
    }

    #[inline(always)]
    fn chains(mut self, wall: &Planes<Self>) -> Self {
        self.follow_chains(wall, self.columns());
        self
    }

    #[inline(always)]
    fn blast(wall: &Planes<Self>, cell: Cell) -> Blast<Self> {
        let mut cells = Self::shaft(cell);
        let mut columns = 0;
        let mut count = 0;
        for column in ones(cells.follow_chains(wall, 1 << cell.column)) {
            let rows = &mut cells.0[column];
            *rows &= wall.bricks.0[column];
            columns |= u64::from(*rows != 0) << column;
            count += rows.count_ones() as usize;
        }
        Blast {
            cells,
            columns,
            count,
        }
    }

    #[inline(always)]
    fn collapse(wall: &mut Planes<Self>, cells: &Self, columns: u64) {
        for column in ones(columns) {
            let strip = wall.strip(column);
            let keep = strip.bricks & !cells.0[column];
            wall.set_strip(column, B::settle::<SIDE>(strip, keep));
        }
    }
}
