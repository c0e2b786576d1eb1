//! How a wrong program scores, lets fall and turns.

use std::collections::VecDeque;

use gridfall_harness::Grid;
use gridfall_model::shark::Game;

use super::program::Flaw::*;
use super::program::{Program, Removal};
use crate::shark::cells::{BLACK, EMPTY, RAINBOW};
use crate::shark::rule::lift;

impl Program {
    /// The score that it prints.
    pub(super) fn play(self, game: &Game) -> i64 {
        let flaw = self.flaw;
        let mut board = game.board().grid().clone();
        let mut score = 0;
        while let Some(mut group) = self.choose(&board, game.colours() as u8) {
            let listed = group.cells.len();
            // These programs search again to remove the group, and may find more than they listed.
            if let RainbowKept(Removal::Searched | Removal::Recounted) = flaw {
                group.cells = lift(&mut board, group.cells[0]);
            }
            let counted = match flaw {
                RainbowKept(Removal::Recounted) => group.cells.len(),
                RainbowsNotScored => listed - group.rainbows,
                _ => listed,
            };
            score += counted.pow(2) as i64;
            let emptied = if flaw == EmptyIsRainbow {
                RAINBOW
            } else {
                EMPTY
            };
            for point in group.cells {
                board.set(point, emptied);
            }
            if flaw != NoFirstFall {
                self.fall(&mut board);
            }
            board = match flaw {
                Clockwise => board.turned().turned().turned(),
                Transposes => board.mirrored().turned(),
                TransposesOtherWay => board.turned().mirrored(),
                _ => board.turned(),
            };
            if flaw != NoSecondFall {
                self.fall(&mut board);
            }
        }
        match flaw {
            SignedShort => (score as i16).into(),
            UnsignedShort => (score as u16).into(),
            _ => score,
        }
    }

    fn fall(self, board: &mut Grid) {
        let rows = board.height - usize::from(self.flaw == TopRowStays);
        for x in 0..board.width {
            // The empty cells that the next block may drop into, the lowest first.
            let mut free = VecDeque::new();
            for y in 0..rows {
                match board.get((x, y)) {
                    EMPTY => free.push_back(y),
                    BLACK if self.flaw == ThroughBlack => {}
                    BLACK if self.flaw != BlackFalls => free.clear(),
                    RAINBOW if self.flaw == RainbowStays => free.clear(),
                    block => {
                        let landing = match self.flaw {
                            FallsOneRow => free.pop_back(),
                            _ => free.pop_front(),
                        };
                        if let Some(landing) = landing {
                            board.set((x, landing), block);
                            board.set((x, y), EMPTY);
                            free.push_back(y);
                        }
                    }
                }
            }
        }
    }
}
