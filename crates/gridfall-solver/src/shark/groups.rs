use std::cmp::Reverse;

use gridfall_model::Cell;
use gridfall_model::limits::MAX_BOARD_SIDE;

use super::cells::{Cells, RAINBOW};
use crate::bits::ones;

/// A set of cells: the columns of each row, from the floor up.
type Rows = [u64; MAX_BOARD_SIDE];

/// A group, with its cells as bits.
#[derive(Clone)]
pub(super) struct Found {
    pub(super) colour: u8,
    pub(super) rows: Rows,
    pub(super) rainbows: usize,
    pub(super) anchor: Cell,
    size: usize,
}

impl Found {
    pub(super) fn score(&self) -> usize {
        self.size * self.size
    }

    /// The greatest is removed.
    fn rank(&self) -> (usize, usize, Reverse<usize>, usize) {
        let Cell { row, column } = self.anchor;
        (self.size, self.rainbows, Reverse(row), column)
    }
}

/// Shows every group to `on_group`, and returns the one to remove.
pub(super) fn best_group(cells: &Cells, mut on_group: impl FnMut(&Found)) -> Option<Found> {
    let side = cells.side;
    // For each code, its columns in each row.
    let mut planes = vec![0; (usize::from(RAINBOW) + 2) * side];
    let mut present = 0_u128;
    for (row, codes) in cells.codes.chunks(side).enumerate() {
        for (column, &code) in codes.iter().enumerate() {
            planes[usize::from(code) * side + row] |= 1 << column;
            present |= 1 << code;
        }
    }
    let (colours, rainbows) = planes.split_at_mut(usize::from(RAINBOW) * side);
    let mut best: Option<Found> = None;
    let mut group = Found {
        colour: 0,
        rows: [0; MAX_BOARD_SIDE],
        rainbows: 0,
        anchor: Cell { row: 0, column: 0 },
        size: 0,
    };
    for (colour, open) in (0..).zip(colours.chunks_mut(side)).skip(1) {
        if present >> colour & 1 == 0 {
            continue;
        }
        // The cells that a group of this colour may take, and that none has taken yet.
        for (open, rainbows) in open.iter_mut().zip(&*rainbows) {
            *open |= rainbows;
        }
        // From the top left, so that each group is met at its anchor.
        for row in (0..side).rev() {
            let coloured = with_a_neighbour(open, row) & !rainbows[row];
            while let Some(column) = ones(coloured & open[row]).next() {
                group.colour = colour;
                group.anchor = Cell { row, column };
                let touched = fill(group.anchor, open, &mut group.rows);
                group.size = 0;
                group.rainbows = 0;
                for row in ones(touched) {
                    group.size += group.rows[row].count_ones() as usize;
                    group.rainbows += (group.rows[row] & rainbows[row]).count_ones() as usize;
                }
                on_group(&group);
                if best.as_ref().is_none_or(|best| group.rank() > best.rank()) {
                    best = Some(group.clone());
                }
                for row in ones(touched) {
                    group.rows[row] = 0;
                }
            }
        }
    }
    best
}

/// The open cells of a row that touch another. A block by itself is no group.
fn with_a_neighbour(open: &[u64], row: usize) -> u64 {
    let at = |row: usize| open.get(row).copied().unwrap_or(0);
    open[row] & (open[row] << 1 | open[row] >> 1 | at(row + 1) | at(row.wrapping_sub(1)))
}

/// Moves all that is connected to `start` from `open` to `group`, which is empty. Returns the set
/// of rows that it reached.
fn fill(start: Cell, open: &mut [u64], group: &mut Rows) -> u64 {
    let mut touched = 0;
    let mut pending = 1 << start.row;
    group[start.row] = 1 << start.column;
    while let Some(row) = ones(pending).next() {
        pending &= !(1 << row);
        touched |= 1 << row;
        let reached = runs_through(group[row] & open[row], open[row]);
        group[row] |= reached;
        open[row] &= !reached;
        for next in [row.wrapping_sub(1), row + 1] {
            if let Some(seeds @ 1..) = open.get(next).map(|open| open & reached) {
                group[next] |= seeds;
                pending |= 1 << next;
            }
        }
    }
    touched
}

/// The runs of `open` that hold a seed. A carry goes from a seed to the end of its run.
fn runs_through(seeds: u64, open: u64) -> u64 {
    let onwards = |seeds: u64, open: u64| seeds | open & !open.wrapping_add(seeds);
    onwards(seeds, open) | onwards(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}
