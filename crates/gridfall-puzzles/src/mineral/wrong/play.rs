//! How a wrong program reads a cave, and throws its sticks.

use gridfall_harness::{Grid, Point, Prediction};
use gridfall_model::mineral::{Cave, Game};

use super::flaw::Flaw::{self, *};
use super::flaw::Habit;
use super::program::{Crash, Program};
use crate::mineral::rule::loose_cells;

pub(super) fn predict(game: &Game, flaw: Flaw, habits: &'static [Habit]) -> Prediction {
    let mut cave = game.cave().grid();
    let Grid { width, height, .. } = cave;
    match flaw {
        ArrayTooSmall if width.max(height) >= 100 => return Prediction::Crashes,
        RowIn64Bits => cave.fill(64..=width, 0..=height, 0),
        _ => {}
    }
    let visited = Grid::new(width, height);
    let program = Program {
        flaw,
        habits,
        cave,
        visited,
    };
    program.play(game).unwrap_or(Prediction::Crashes)
}

impl Program {
    fn play(mut self, game: &Game) -> Result<Prediction, Crash> {
        let flaw = self.flaw;
        let mut is_from_right = flaw == FirstFromRight;
        let mut has_dropped = false;
        // For each row and side, how many cells the last stick passed.
        let mut passed = vec![[0; 2]; self.cave.height];
        for (number, throw) in (1..).zip(game.throws()) {
            if flaw == LastThrowLost && number == 100 {
                break;
            }
            let is_last = number == game.throws().len();
            let passed = &mut passed[throw.row][usize::from(is_from_right)];
            let hit = self.strike(throw.row, is_from_right, passed);
            match (hit, flaw) {
                (None, MissEndsGame) => break,
                (None, MissKeepsTurn) => continue,
                (None, _) | (Some((_, 0)), FloorHitIgnored) => {}
                (_, FallsBeforeThrow) if is_last => {}
                (_, OnlyFirstFall) if has_dropped => {}
                (_, EveryColumnFalls) => self.cave.close_gaps(),
                (Some(hit), _) => {
                    if let Some(cluster) = self.find_loose(hit)? {
                        self.let_fall(cluster, hit)?;
                        has_dropped = true;
                        // Programs part ways over the scraps that this leaves in the air.
                        if !is_last
                            && self.erases_as_it_moves()
                            && !loose_cells(&self.cave).is_empty()
                        {
                            return Ok(Prediction::Unsure);
                        }
                    }
                }
            }
            is_from_right = !is_from_right && flaw != AlwaysFromLeft;
        }
        Ok(Prediction::Prints(Cave::from_grid(&self.cave).to_string()))
    }

    fn strike(&mut self, row: usize, is_from_right: bool, passed: &mut usize) -> Option<Point> {
        let Grid { width, height, .. } = self.cave;
        let y = if self.flaw == HeightFromTop {
            height - 1 - row
        } else {
            row
        };
        let point = |step| {
            if is_from_right {
                (width - 1 - step, y)
            } else {
                (step, y)
            }
        };
        let mut steps = match self.flaw {
            StaleRowEnds => *passed..width,
            FarColumnUnreached if is_from_right => 0..width - 1,
            _ => 0..width,
        };
        *passed = steps.find(|&step| self.cave.get(point(step)) != 0)?;
        let hit = point(*passed);
        self.cave.set(hit, 0);
        Some(hit)
    }
}
