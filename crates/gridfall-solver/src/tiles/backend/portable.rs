//! One column at a time, with few branches that depend on a tile.

use std::hint::select_unpredictable;

use super::{Backend, Towards};
use crate::tiles::grid::{Grid, LANES, Row};
use crate::tiles::preview::Preview;

#[derive(Debug)]
pub(super) struct Portable;

/// Follows a column from the wall outwards.
#[derive(Default)]
struct Scan {
    placed: usize,
    /// The last tile placed, or 0 if there is none or it was made by a join.
    waiting: u8,
}

impl Scan {
    /// How far from the wall the next cell's tile stops, and what it is then.
    #[inline(always)]
    fn land(&mut self, cell: u8) -> (usize, u8) {
        let joins = (cell != 0) & (cell == self.waiting);
        let stop = self.placed - usize::from(joins);
        self.placed = stop + usize::from(cell != 0);
        self.waiting = select_unpredictable(cell == 0, self.waiting, cell * u8::from(!joins));
        (stop, cell + u8::from(joins))
    }
}

impl Backend for Portable {
    fn slide(&self, band: &[Row], towards: Towards, after: &mut [Row]) -> bool {
        let side = band.len();
        let mut joined = false;
        after.fill([0; LANES]);
        for lane in 0..side.min(LANES) {
            let mut scan = Scan::default();
            for distance in 0..side {
                let cell = band[towards.row(distance, side)][lane];
                let (stop, tile) = scan.land(cell);
                after[towards.row(stop, side)][lane] = tile;
                joined |= tile != cell;
            }
        }
        joined
    }

    fn preview(&self, grid: &Grid, towards: Towards, exponent: u8, preview: &mut Preview) {
        let side = grid.side();
        for column in 0..side {
            let mut scan = Scan::default();
            for distance in 0..side {
                let cell = grid.get(towards.row(distance, side), column);
                let (stop, tile) = scan.land(cell);
                if (cell == exponent) | (tile == exponent) {
                    preview.toggle(column, stop);
                }
            }
            preview.lengths[column] = scan.placed as u8;
        }
    }

    fn count_unpaired(&self, band: &[Row], exponent: u8) -> u32 {
        let mut unpaired = 0;
        for lane in 0..band.len().min(LANES) {
            let mut waiting = false;
            for row in band {
                let (counts, empty) = (row[lane] == exponent, row[lane] == 0);
                unpaired += u32::from(waiting & !counts & !empty);
                waiting = counts ^ (waiting & (counts | empty));
            }
            unpaired += u32::from(waiting);
        }
        unpaired
    }

    fn transpose(&self, grid: &Grid, transposed: &mut Grid) {
        for (band, first_row) in transposed.bands_mut().zip((0..).step_by(LANES)) {
            for (column, cells) in band.iter_mut().enumerate() {
                for (cell, row) in cells.iter_mut().zip(first_row..grid.side()) {
                    *cell = grid.get(row, column);
                }
            }
        }
    }
}
