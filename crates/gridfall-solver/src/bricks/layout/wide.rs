//! Walls up to 64x64: each column is a [`Strip`] of its own.

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;
use gridfall_model::limits::MAX_WALL_SIDE as SIDE;

use super::strip::hash_of_bombs;
use super::{Backend, Blast, Layout, Strip};
use crate::bits::{around, ones};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::bricks) struct Wide {
    columns: [Strip; SIDE],
}

impl Wide {
    #[inline(always)]
    fn columns_where(&self, holds: impl Fn(&Strip) -> bool) -> u64 {
        self.columns
            .iter()
            .rfold(0, |set, column| set << 1 | u64::from(holds(column)))
    }
}

impl Layout for Wide {
    type Cells = [u64; SIDE];

    const NO_CELLS: [u64; SIDE] = [0; SIDE];

    fn pack(wall: &Wall) -> Wide {
        let mut planes = [[0; 4]; SIDE];
        for row in 0..wall.height() {
            for (column, &value) in planes.iter_mut().zip(wall.row_values(row)) {
                for (bit, plane) in column.iter_mut().enumerate() {
                    *plane |= u64::from(value >> bit & 1) << row;
                }
            }
        }
        let columns = planes.map(Strip::from_values);
        Wide { columns }
    }

    #[inline(always)]
    fn hash_of_bombs(&self) -> u64 {
        hash_of_bombs(self.columns.iter().copied())
    }

    #[inline(always)]
    fn ones_beyond(&self, other: &Wide) -> Option<usize> {
        let beyond = |(own, other): (&Strip, &Strip)| {
            let same_bombs = (own.bombs, own.extra_reach) == (other.bombs, other.extra_reach);
            same_bombs.then(|| (own.bricks & !other.bricks).count_ones() as usize)
        };
        self.columns.iter().zip(&other.columns).map(beyond).sum()
    }

    #[inline(always)]
    fn bricks(&self, column: usize) -> u64 {
        self.columns[column].bricks
    }

    #[inline(always)]
    fn bombs(&self, column: usize) -> u64 {
        self.columns[column].bombs
    }

    #[inline(always)]
    fn occupied_columns(&self) -> u64 {
        self.columns_where(|column| column.bricks != 0)
    }

    #[inline(always)]
    fn columns_with_bomb_within(&self, depth: usize) -> u64 {
        self.columns_where(|column| column.bombs & !(column.bricks >> depth) != 0)
    }

    #[inline(always)]
    fn reach(&self, cell: Cell) -> usize {
        self.columns[cell.column].reach(cell.row)
    }

    #[inline(always)]
    fn blast(&self, cell: Cell, _: impl Backend) -> Blast<[u64; SIDE]> {
        let (mut hit, mut exploded) = ([0; SIDE], [0; SIDE]);
        hit[cell.column] = u64::MAX << cell.row;
        let mut reached = 1 << cell.column;
        let mut unchecked = reached;
        while let Some(column) = ones(unchecked).next() {
            let bombs = hit[column] & self.bombs(column) & !exploded[column];
            exploded[column] |= bombs;
            unchecked &= !(1 << column);
            for row in ones(bombs) {
                let reach = self.reach(Cell { row, column });
                hit[column] |= around(row, reach);
                let across = around(column, reach);
                ones(across).for_each(|other| hit[other] |= 1 << row);
                unchecked |= across;
                reached |= across;
            }
        }
        let (mut columns, mut count) = (0, 0);
        for column in ones(reached) {
            hit[column] &= self.bricks(column);
            columns |= u64::from(hit[column] != 0) << column;
            count += hit[column].count_ones() as usize;
        }
        Blast {
            cells: hit,
            columns,
            count,
        }
    }

    #[inline(always)]
    fn rows(cells: &[u64; SIDE], column: usize) -> u64 {
        cells[column]
    }

    #[inline(always)]
    fn collapse(&mut self, cells: &[u64; SIDE], columns: u64, backend: impl Backend) {
        for column in ones(columns) {
            let strip = &mut self.columns[column];
            *strip = backend.settle::<SIDE>(*strip, strip.bricks & !cells[column]);
        }
    }
}
