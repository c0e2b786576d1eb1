//! The grid, with what must be kept in step with its cells.

use std::iter::zip;
use std::ops::Range;

use gridfall_model::limits::MAX_CAVE_SIDE;
use gridfall_model::mineral::{Cave, Side, Throw};

use super::grid::{Grid, Part, Spot};
use super::piece::Piece;
use super::trails::Trails;
use crate::bits::length;
use crate::switches::Switches;

const _: () = assert!(
    MAX_CAVE_SIDE / 64 + 2 <= u8::MAX as usize,
    "a strip's number is a byte"
);

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) grid: Grid,
    pub(super) trails: Trails,
    /// For each row, it is empty outside the strips from `starts` to `ends`. Sticks narrow that as
    /// they fly.
    starts: Vec<u8>,
    ends: Vec<u8>,
}

impl Board {
    pub(super) fn new(cave: &Cave, switches: Switches) -> Board {
        let mut board = Board {
            grid: Grid::new(cave, switches),
            trails: Trails::new(cave, switches),
            starts: vec![0; cave.height()],
            ends: vec![0; cave.height()],
        };
        board.reopen_rows();
        board
    }

    #[inline(always)]
    pub(super) fn first_mineral(&mut self, Throw { row, side }: Throw) -> Option<Spot> {
        let start = &mut self.starts[row];
        let end = &mut self.ends[row];
        while start < end {
            let strip = match side {
                Side::Left => *start,
                Side::Right => *end - 1,
            } as usize;
            let spot = |bit: usize| Some(Spot::new(row, strip, bit));
            match (self.grid[self.grid.word(row, strip)], side) {
                (0, Side::Left) => *start += 1,
                (0, Side::Right) => *end -= 1,
                (bits, Side::Left) => return spot(bits.trailing_zeros() as usize),
                (bits, Side::Right) => return spot(length(bits) - 1),
            }
        }
        None
    }

    #[inline]
    pub(super) fn empty(&mut self, part: Part) {
        self.grid[part.word] &= !part.bits;
        self.trails.note_change(&self.grid, part);
    }

    #[inline]
    pub(super) fn fill(&mut self, part: Part) {
        if self.grid[part.word] == 0 {
            self.occupy(part.word..part.word + 1);
        }
        self.grid[part.word] |= part.bits;
        self.trails.note_change(&self.grid, part);
    }

    /// Fills all the cells of a piece.
    #[inline]
    pub(super) fn put(&mut self, piece: &Piece) {
        for (start, cells) in piece.spans() {
            if let [bits] = cells {
                // Far the most common, and not worth setting up the loops.
                self.grid[start] |= bits;
                self.occupy(start..start + 1);
                continue;
            }
            for (word, bits) in zip(&mut self.grid.words_mut()[start..], cells) {
                *word |= bits;
            }
            self.occupy(start..start + cells.len());
        }
        self.trails
            .note_changes(&self.grid, piece.word_count(), piece.parts());
    }

    #[inline(always)]
    fn occupy(&mut self, span: Range<usize>) {
        let (row, strip) = self.grid.row_and_strip(span.start);
        let rows = row..row + span.len();
        for (start, end) in zip(&mut self.starts[rows.clone()], &mut self.ends[rows]) {
            *start = (*start).min(strip as u8);
            *end = (*end).max(strip as u8 + 1);
        }
    }

    /// Forgets what sticks have learnt.
    pub(super) fn reopen_rows(&mut self) {
        let strips = self.grid.strips();
        self.starts.fill(strips.start as u8);
        self.ends.fill(strips.end as u8);
    }
}
