//! How a wrong program searches. Where that would take too long, a function here gives `None`.

use std::collections::HashMap;

use gridfall_harness::{Grid, Prediction};
use gridfall_model::tiles::Game;

use super::flaw::Flaw::*;
use super::flaw::Program;
use super::slide;
use crate::tiles::rule::{self, highest, value};

/// The most cells that are slid for one prediction: five moves at 20x20 just fit.
const MOST_WORK: usize = 600_000;
/// A long game on a larger board would never fit, so it is not even tried.
const LONG_GAME: usize = 7;
const LONG_GAME_CELLS: usize = 25;

/// A board, the moves left, and the place in the order of the move before.
type Position = (Grid, usize, Option<usize>);

struct Search {
    program: Program,
    best: u8,
    /// For each number of moves left, the highest tile seen.
    best_at: HashMap<usize, u8>,
    /// What each visit left on the board. A second one would find nothing new.
    visited: HashMap<Position, Grid>,
    work: usize,
}

pub(super) fn predict(game: &Game, program: Program) -> Prediction {
    let grid = game.board().grid();
    let moves = match program.flaw {
        OneMoveTooFew => game.moves().saturating_sub(1),
        OneMoveTooMany => game.moves() + 1,
        FiveMoves => 5,
        _ => game.moves(),
    };
    let mut search = Search {
        program,
        best: 0,
        best_at: HashMap::new(),
        visited: HashMap::new(),
        work: 0,
    };
    let is_too_long = moves >= LONG_GAME && grid.cells.len() > LONG_GAME_CELLS;
    if is_too_long || search.visit((grid.clone(), moves, None)).is_none() {
        return Prediction::Unsure;
    }
    let most = if program.flaw == StopsAt2048 {
        2048
    } else {
        u64::MAX
    };
    Prediction::Prints(value(search.best).min(most).to_string())
}

impl Search {
    /// Searches on from a position, and gives the board as the program leaves it.
    fn visit(&mut self, position: Position) -> Option<Grid> {
        let (grid, left, last) = &position;
        let flaw = self.program.flaw;
        let top = highest(grid);
        let is_scored = match flaw {
            ScoresAfterChange => last.is_some(),
            ScoresFullLines => *left == 0,
            _ => flaw != ScoresJoins,
        };
        if is_scored {
            self.best = self.best.max(top);
        }
        if let PrunesBehind | PrunesUnlessAhead = flaw {
            let seen = self.best_at.entry(*left).or_default();
            if top < *seen || top == *seen && flaw == PrunesUnlessAhead {
                return Some(grid.clone());
            }
            *seen = top;
        }
        if *left == 0 {
            return Some(grid.clone());
        }
        if let Some(after) = self.visited.get(&position) {
            return Some(after.clone());
        }
        let after = self.try_moves(grid.clone(), *left, *last)?;
        self.visited.insert(position, after.clone());
        Some(after)
    }

    fn try_moves(&mut self, mut grid: Grid, left: usize, last: Option<usize>) -> Option<Grid> {
        let Program {
            flaw,
            directions,
            order,
            turns_board,
        } = self.program;
        let remembers = turns_board || flaw == NoRepeat;
        let mut turned = last.filter(|_| turns_board).unwrap_or(0);
        for tried in 0..4 {
            self.work += grid.cells.len();
            if self.work > MOST_WORK {
                return None;
            }
            let place = (turned + tried) % 4;
            let has_flaw = directions.contains(&order[place]);
            let next = if has_flaw {
                slide::slide(&grid, order[place], flaw)
            } else {
                rule::slide(&grid, order[place])
            };
            let is_idle = next == grid;
            match flaw {
                IdleMoveKeepsTurn if is_idle => break,
                IdleMoveStaysTurned if is_idle => {
                    turned += tried;
                    continue;
                }
                ScoresAfterChange | ScoresFullLines | PrunesBehind | PrunesUnlessAhead
                    if is_idle =>
                {
                    continue;
                }
                NoRepeat if last == Some(place) => continue,
                NeedsJoin if next.count() == grid.count() => continue,
                ScoresJoins => self.best = self.best.max(highest_sum(&grid, &next)),
                ChangesParent | SharesBoard if has_flaw => grid.clone_from(&next),
                _ => {}
            }
            let after = self.visit((next, left - 1, Some(if remembers { place } else { 0 })))?;
            if flaw == NeverCopied {
                grid = after;
            }
        }
        Some(grid)
    }
}

/// The highest tile that a move has made: none that high can have gone, so there are more of it.
fn highest_sum(before: &Grid, after: &Grid) -> u8 {
    let count = |grid: &Grid, tile| grid.cells.iter().filter(|&&cell| cell == tile).count();
    let is_made = |&tile: &u8| count(after, tile) > count(before, tile);
    (1..=highest(after)).rfind(is_made).unwrap_or(0)
}
