//! Walls up to 64x64: a column is five words, each with one bit of every row.

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;
use gridfall_model::limits::MAX_WALL_SIDE as SIDE;

use super::{Backend, Blast, Layout};
use crate::bits::{around, ones};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Column {
    bricks: u64,
    bombs: u64,
    /// The three bits of each bomb's value less two.
    extra_reach: [u64; 3],
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::bricks) struct Wide {
    columns: [Column; SIDE],
}

impl Layout for Wide {
    type Cells = [u64; SIDE];
    type Key = Wide;

    const NO_CELLS: [u64; SIDE] = [0; SIDE];

    fn pack(wall: &Wall) -> Wide {
        let mut columns = [Column::default(); SIDE];
        for row in 0..wall.height() {
            for (column, &value) in columns.iter_mut().zip(wall.row_values(row)) {
                column.bricks |= u64::from(value >= 1) << row;
                column.bombs |= u64::from(value >= 2) << row;
                for (bit, plane) in column.extra_reach.iter_mut().enumerate() {
                    *plane |= u64::from(value.saturating_sub(2) >> bit & 1) << row;
                }
            }
        }
        Wide { columns }
    }

    #[inline(always)]
    fn key(&self) -> &Wide {
        self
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
    fn reach(&self, cell: Cell) -> usize {
        let [one, two, four] = self.columns[cell.column]
            .extra_reach
            .map(|plane| plane >> cell.row & 1);
        (1 + one + 2 * two + 4 * four) as usize
    }

    #[inline(always)]
    fn blast(&self, cell: Cell) -> Blast<[u64; SIDE]> {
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
            let Column {
                bricks,
                bombs,
                extra_reach: [one, two, four],
            } = &mut self.columns[column];
            let keep = *bricks & !cells[column];
            for plane in [bricks, bombs, one, two, four] {
                *plane = backend.compress(*plane, keep);
            }
        }
    }
}
