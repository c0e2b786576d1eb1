use gridfall_model::Cell;
use gridfall_model::limits::MAX_BOARD_SIDE;
use gridfall_model::shark::{Block, Board, Fall};

use super::row::Row;
use crate::bits::{around, every, ones};

/// A board, as rows of bits.
#[derive(Clone, Debug)]
pub(super) struct Packed {
    side: usize,
    /// From the floor up. Empty rows make their number a power of two, for `rotate`.
    rows: Vec<Row>,
    /// The colours that it had at the start.
    colours: Vec<u8>,
}

impl Packed {
    pub(super) fn of(board: &Board) -> Packed {
        let side = board.side();
        let mut rows = vec![Row::default(); side.next_power_of_two()];
        let mut present = 0u128;
        for (index, row) in rows[..side].iter_mut().enumerate() {
            for column in 0..side {
                let Some(block) = board.block(Cell { row: index, column }) else {
                    continue;
                };
                row.put(column, block);
                if let Block::Colour(colour) = block {
                    present |= 1 << colour;
                }
            }
        }
        let colours = (1..128).filter(|colour| present >> colour & 1 == 1);
        Packed {
            side,
            rows,
            colours: colours.collect(),
        }
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows[..self.side]
    }

    pub(super) fn colours(&self) -> &[u8] {
        &self.colours
    }

    /// Empties these columns of each row.
    pub(super) fn remove(&mut self, columns: &[u64]) {
        for (row, &columns) in self.rows.iter_mut().zip(columns) {
            row.take(columns);
        }
    }

    /// Lets all but the black blocks fall, the lowest row first.
    pub(super) fn settle(&mut self, mut on_fall: impl FnMut(Fall)) {
        // `floors[r]` has the columns in which a block in row `r` is held up.
        let mut floors = [u64::MAX; MAX_BOARD_SIDE + 1];
        for row in 0..self.side {
            let blocks = self.rows[row].blocks();
            let mut falling = blocks & !self.rows[row].blacks() & !floors[row];
            floors[row + 1] = blocks & !falling;
            let mut lifted = self.rows[row].take(falling);
            let mut landing = row;
            while falling != 0 {
                landing -= 1;
                let landed = falling & floors[landing];
                self.rows[landing].add(lifted.take(landed));
                floors[landing + 1] |= landed;
                falling &= !landed;
                for column in ones(landed) {
                    let (cell, distance) = (Cell { row, column }, row - landing);
                    on_fall(Fall { cell, distance });
                }
            }
        }
    }

    /// Turns the board a quarter anticlockwise: upside down, and then transposed.
    pub(super) fn rotate(&mut self) {
        self.rows[..self.side].reverse();
        // Swaps the two off-diagonal quarters of every square of 2, then 4, then 8 cells a side.
        for half in (0..self.rows.len().ilog2()).map(|level| 1 << level) {
            let left_halves = every(2 * half) * around(0, half - 1);
            for square in self.rows.chunks_exact_mut(2 * half) {
                let (lower, upper) = square.split_at_mut(half);
                for (Row(lower), Row(upper)) in lower.iter_mut().zip(upper) {
                    for (lower, upper) in lower.iter_mut().zip(upper) {
                        let differ = (*lower >> half ^ *upper) & left_halves;
                        *lower ^= differ << half;
                        *upper ^= differ;
                    }
                }
            }
        }
    }
}
