use gridfall_model::Cell;
use gridfall_model::limits::{MAX_BOARD_SIDE, MAX_COLOURS};
use gridfall_model::shark::{Block, Board, Fall};

use crate::bits::ones;

/// The code of a cell is the number of its colour, or one of these.
const EMPTY: u8 = 0;
pub(super) const RAINBOW: u8 = MAX_COLOURS as u8 + 1;
const BLACK: u8 = RAINBOW + 1;

/// A board, as a code for each cell, row after row from the floor up.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    pub(super) side: usize,
    pub(super) codes: Vec<u8>,
}

impl Cells {
    pub(super) fn of(board: &Board) -> Cells {
        let side = board.side();
        let mut codes = vec![EMPTY; side * side];
        for cell in board.blocks() {
            codes[cell.row * side + cell.column] = match board.block(cell) {
                Some(Block::Colour(colour)) => colour,
                Some(Block::Rainbow) => RAINBOW,
                _ => BLACK,
            };
        }
        Cells { side, codes }
    }

    pub(super) fn block(&self, cell: Cell) -> Option<Block> {
        match self.codes[cell.row * self.side + cell.column] {
            EMPTY => None,
            BLACK => Some(Block::Black),
            RAINBOW => Some(Block::Rainbow),
            colour => Some(Block::Colour(colour)),
        }
    }

    /// Empties these columns of each row.
    pub(super) fn remove(&mut self, rows: &[u64]) {
        for (codes, &columns) in self.codes.chunks_mut(self.side).zip(rows) {
            for column in ones(columns) {
                codes[column] = EMPTY;
            }
        }
    }

    /// Lets all but the black blocks fall, the lowest row first.
    pub(super) fn settle(&mut self, mut on_fall: impl FnMut(Fall)) {
        let mut floors = [0; MAX_BOARD_SIDE];
        for row in 0..self.side {
            for (column, floor) in floors[..self.side].iter_mut().enumerate() {
                let code = std::mem::take(&mut self.codes[row * self.side + column]);
                let landing = if code == BLACK { row } else { *floor };
                self.codes[landing * self.side + column] = code;
                *floor = landing + usize::from(code != EMPTY);
                if code != EMPTY && landing < row {
                    let cell = Cell { row, column };
                    on_fall(Fall {
                        cell,
                        distance: row - landing,
                    });
                }
            }
        }
    }

    /// Turns the board a quarter anticlockwise.
    pub(super) fn rotate(&mut self) {
        let before = self.codes.clone();
        for (column, codes) in self.codes.chunks_mut(self.side).enumerate() {
            for (code, row) in codes.iter_mut().zip(before.rchunks(self.side)) {
                *code = row[column];
            }
        }
    }
}
