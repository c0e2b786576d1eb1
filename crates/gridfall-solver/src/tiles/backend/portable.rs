//! One column at a time, with no branch that depends on a tile.

use gridfall_model::limits::MAX_BOARD_SIDE;

use super::{Backend, Towards};
use crate::tiles::grid::{Grid, LANES, Row};

#[derive(Debug)]
pub(super) struct Portable;

impl Backend for Portable {
    fn slide(&self, band: &[Row], towards: Towards, after: &mut [Row]) -> bool {
        let side = band.len();
        let mut joined = false;
        for lane in 0..side.min(LANES) {
            let mut column = [0; MAX_BOARD_SIDE];
            // `waiting` is the last tile placed, unless that was made by a join.
            let (mut placed, mut waiting) = (0, 0);
            for distance in 0..side {
                let cell = band[towards.row(distance, side)][lane];
                let joins = (cell != 0) & (cell == waiting);
                placed -= usize::from(joins);
                column[placed] = cell + u8::from(joins);
                placed += usize::from(cell != 0);
                waiting = if cell == 0 { waiting } else { cell } * u8::from(!joins);
                joined |= joins;
            }
            for (distance, &cell) in column[..side].iter().enumerate() {
                after[towards.row(distance, side)][lane] = cell;
            }
        }
        joined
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
