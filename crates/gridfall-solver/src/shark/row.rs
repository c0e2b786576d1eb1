use std::array::from_fn;

use gridfall_model::limits::MAX_COLOURS;
use gridfall_model::shark::Block;

/// The code of a cell is 0 if it is empty, the number of its colour, or one of these.
const RAINBOW: u8 = 0x7f;
const BLACK: u8 = 0x80;
const _: () = assert!(MAX_COLOURS < RAINBOW as usize);

/// One row of the board. Bit `c` of word `k` is bit `k` of the code of the cell in column `c`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row(pub(super) [u64; 8]);

impl Row {
    /// Fills a cell that is empty.
    pub(super) fn put(&mut self, column: usize, block: Block) {
        let code = match block {
            Block::Black => BLACK,
            Block::Rainbow => RAINBOW,
            Block::Colour(colour) => colour,
        };
        for (k, word) in self.0.iter_mut().enumerate() {
            *word |= u64::from(code >> k & 1) << column;
        }
    }

    pub(super) fn block(&self, column: usize) -> Option<Block> {
        let bit = |k: usize| ((self.0[k] >> column & 1) as u8) << k;
        match (0..self.0.len()).map(bit).sum() {
            0 => None,
            BLACK => Some(Block::Black),
            RAINBOW => Some(Block::Rainbow),
            colour => Some(Block::Colour(colour)),
        }
    }

    pub(super) fn of_colour(&self, colour: u8) -> u64 {
        let matching = |k: usize| self.0[k] ^ u64::from(colour >> k & 1).wrapping_sub(1);
        (0..self.0.len()).fold(u64::MAX, |all, k| all & matching(k))
    }

    pub(super) fn rainbows(&self) -> u64 {
        self.of_colour(RAINBOW)
    }

    pub(super) fn blacks(&self) -> u64 {
        self.0[BLACK.ilog2() as usize]
    }

    pub(super) fn blocks(&self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    /// Empties these columns, and returns what they held.
    pub(super) fn take(&mut self, columns: u64) -> Row {
        let taken = Row(self.0.map(|word| word & columns));
        self.0 = self.0.map(|word| word & !columns);
        taken
    }

    /// Adds blocks in columns that are empty.
    pub(super) fn add(&mut self, other: Row) {
        self.0 = from_fn(|k| self.0[k] | other.0[k]);
    }
}
