//! One column at a time, with few branches that depend on a tile.

use std::hint::select_unpredictable;

use super::{Backend, Joins};
use crate::tiles::grid::{Grid, Row, Towards};
use crate::tiles::preview::Preview;

#[derive(Debug)]
pub(super) struct Portable;

/// What a move makes of a cell.
struct Landing {
    cell: u8,
    /// How far from the wall it stops.
    stop: usize,
    /// What it is then.
    tile: u8,
    /// Whether it follows two like it that have joined.
    is_third: bool,
}

/// Follows a column from the wall outwards. Returns how many tiles are left.
#[inline(always)]
fn scan(grid: &Grid, column: usize, towards: Towards, mut land: impl FnMut(Landing)) -> u8 {
    let mut placed = 0;
    // The last tile met, with all its bits flipped if it has joined. No cell is like the first.
    let mut waiting = 0x80;
    for distance in 0..grid.len() {
        let cell = grid[towards.row(distance, grid.len())].0[column];
        let joins = cell == waiting;
        let stop = placed - u8::from(joins);
        placed = stop + u8::from(cell != 0);
        land(Landing {
            cell,
            stop: stop.into(),
            tile: cell + u8::from(joins),
            is_third: cell == !waiting,
        });
        waiting = select_unpredictable(cell == 0, waiting, cell ^ (u8::MAX * u8::from(joins)));
    }
    placed
}

impl Backend for Portable {
    fn slide(&self, grid: &Grid, towards: Towards, after: &mut Grid) -> Joins {
        let mut joins = Joins::default();
        after.fill(Row::EMPTY);
        for column in 0..grid.len() {
            scan(grid, column, towards, |landing| {
                after[towards.row(landing.stop, grid.len())].0[column] = landing.tile;
                joins.any |= landing.tile != landing.cell;
                joins.has_triple |= landing.is_third;
            });
        }
        joins
    }

    fn preview(&self, grid: &Grid, exponent: u8, spare: u32) -> [bool; 2] {
        let mut preview = Preview::EMPTY;
        for column in 0..grid.len() {
            preview.lengths[column] = scan(grid, column, Towards::FirstRow, |landing| {
                if (landing.cell == exponent) | (landing.tile == exponent) {
                    preview.add(column, landing.stop as u8);
                }
                preview.has_triple |= landing.is_third & (landing.cell >= exponent - 1);
            });
        }
        let ending_short = |distance: u8| {
            let lengths = preview.lengths[..grid.len()].iter();
            lengths.rfold(0, |columns, &length| {
                columns << 1 | u64::from(length <= distance)
            })
        };
        [
            preview.loses_more(Towards::FirstRow, spare, ending_short),
            preview.loses_more(Towards::LastRow, spare, ending_short),
        ]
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
