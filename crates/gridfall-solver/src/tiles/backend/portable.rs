//! One column at a time, with few branches that depend on a tile.

use std::hint::select_unpredictable;

use super::Backend;
use crate::tiles::grid::{Grid, Row, Towards};
use crate::tiles::preview::Preview;

#[derive(Debug)]
pub(super) struct Portable;

/// Follows a column from the wall outwards. Tells `land` of each cell, of how far from the wall its
/// tile stops, and of what that is then. Returns how many tiles are left.
#[inline(always)]
fn scan(grid: &Grid, column: usize, towards: Towards, mut land: impl FnMut(u8, usize, u8)) -> u8 {
    let mut placed = 0;
    // The last tile placed, or 0 if there is none or it was made by a join.
    let mut waiting = 0;
    for distance in 0..grid.len() {
        let cell = grid[towards.row(distance, grid.len())].0[column];
        let joins = (cell != 0) & (cell == waiting);
        let stop = placed - u8::from(joins);
        placed = stop + u8::from(cell != 0);
        waiting = select_unpredictable(cell == 0, waiting, cell * u8::from(!joins));
        land(cell, stop.into(), cell + u8::from(joins));
    }
    placed
}

impl Backend for Portable {
    fn slide(&self, grid: &Grid, towards: Towards, after: &mut Grid) -> bool {
        let mut joined = false;
        after.fill(Row::EMPTY);
        for column in 0..grid.len() {
            scan(grid, column, towards, |cell, stop, tile| {
                after[towards.row(stop, grid.len())].0[column] = tile;
                joined |= tile != cell;
            });
        }
        joined
    }

    fn preview(&self, grid: &Grid, exponent: u8, previews: &mut [Preview; 2]) {
        for (preview, towards) in previews.iter_mut().zip(Towards::BOTH) {
            for column in 0..grid.len() {
                preview.lengths[column] = scan(grid, column, towards, |cell, stop, tile| {
                    if (cell == exponent) | (tile == exponent) {
                        preview.toggle(column, stop);
                    }
                });
            }
        }
    }

    fn count_unpaired(&self, grids: [&Grid; 2], exponent: u8) -> [u32; 2] {
        grids.map(|grid| {
            let mut unpaired = 0;
            for column in 0..grid.len() {
                let mut waiting = false;
                for Row(row) in grid {
                    let counts = row[column] == exponent;
                    let is_open = counts | (row[column] == 0);
                    unpaired += u32::from(waiting & !is_open);
                    waiting = counts ^ (waiting & is_open);
                }
                unpaired += u32::from(waiting);
            }
            unpaired
        })
    }

    fn transpose(&self, grid: &Grid, transposed: &mut Grid) {
        for (column, Row(cells)) in transposed.iter_mut().enumerate() {
            for (cell, Row(row)) in cells.iter_mut().zip(grid) {
                *cell = row[column];
            }
        }
    }
}
