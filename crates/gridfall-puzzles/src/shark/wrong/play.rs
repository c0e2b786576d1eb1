//! How a wrong program scores, lets fall and turns.

use gridfall_harness::Grid;

use super::Flaw::*;
use super::{Program, Removal};
use crate::shark::rule::lift;
use crate::shark::{BLACK, EMPTY, RAINBOW};

impl Program {
    /// The score that it reaches on a board of so many colours.
    pub(super) fn play(self, mut board: Grid, colours: u8) -> usize {
        let (mut score, flaw) = (0, self.flaw);
        while let Some(group) = self.choose(&board, colours) {
            let mut removed = group.cells.clone();
            if self.removal != Removal::Listed {
                lift(&mut board, group.cells[0], &mut removed);
            }
            let counted = if self.removal == Removal::Recounted {
                &removed
            } else {
                &group.cells
            };
            let unscored = if flaw == RainbowsNotScored {
                group.rainbows
            } else {
                0
            };
            score += (counted.len() - unscored).pow(2);
            let emptied = if flaw == EmptyIsRainbow {
                RAINBOW
            } else {
                EMPTY
            };
            removed
                .into_iter()
                .for_each(|point| board.set(point, emptied));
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
        score
    }

    fn fall(self, board: &mut Grid) {
        let rows = board.height - usize::from(self.flaw == TopRowStays);
        for x in 0..board.width {
            // The empty cells that the next block may drop into, the lowest first.
            let mut free = std::collections::VecDeque::new();
            for y in 0..rows {
                match board.get((x, y)) {
                    EMPTY => free.push_back(y),
                    BLACK if self.flaw == ThroughBlack => {}
                    BLACK if self.flaw != BlackFalls => free.clear(),
                    RAINBOW if self.flaw == RainbowStays => free.clear(),
                    block => {
                        let landing = if self.flaw == FallsOneRow {
                            free.pop_back()
                        } else {
                            free.pop_front()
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
