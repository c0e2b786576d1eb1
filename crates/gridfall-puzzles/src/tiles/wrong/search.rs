//! How a wrong program searches.

use std::collections::HashMap;

use gridfall_harness::{Case, Grid};
use gridfall_model::tiles::Direction;

use super::{Flaw, LEVEL_FIRST, Order, slide};
use crate::tiles::rule::{self, highest};

/// The most cells that are slid for one prediction: five moves at 20x20 just fit.
const MOST_WORK: usize = 600_000;
/// With more moves than five, no larger board is even tried.
const DEEP_AREA: usize = 25;

#[derive(Clone, Copy, Debug)]
pub(super) enum SearchFlaw {
    ScoresAfterChange,
    ScoresFullLines,
    ScoresJoins,
    /// Every move of every line is made on one board.
    NeverCopied,
    /// These moves are made on the board that the other three start from.
    ChangesParent(&'static [Direction]),
    /// The board is turned after each move, but not after an idle one.
    IdleMoveKeepsTurn,
    /// The board is turned for each move and then back, but not back after an idle one.
    IdleMoveStaysTurned,
    PrunesBehind {
        on_tie: bool,
    },
    Moves(fn(usize) -> usize),
    NoRepeat,
    NeedsJoin,
    StopsAt2048,
}

/// A board, the moves left, and the place in the order of the move before.
type Position = (Grid, usize, Option<usize>);

pub(super) struct Search {
    flaw: Flaw,
    order: Order,
    best: u8,
    /// For each number of moves left, the highest tile seen.
    best_at: HashMap<usize, u8>,
    /// What each visit left on the board. A second one would find nothing new.
    visited: HashMap<Position, Grid>,
    work: usize,
}

impl Search {
    pub(super) fn new(flaw: Flaw) -> Search {
        Search {
            flaw,
            order: match flaw {
                Flaw::Search(_, order) | Flaw::Turning(_, order) => order,
                Flaw::Slide(..) => LEVEL_FIRST,
            },
            best: 0,
            best_at: HashMap::new(),
            visited: HashMap::new(),
            work: 0,
        }
    }

    /// The highest tile that the program finds, unless that takes too long to learn.
    pub(super) fn run(mut self, case: &Case) -> Option<u8> {
        let moves = match self.search_flaw() {
            Some(SearchFlaw::Moves(wrong)) => wrong(case.moves.len()),
            _ => case.moves.len(),
        };
        if moves > 6 && case.area() > DEEP_AREA {
            return None;
        }
        self.visit((case.grid.clone(), moves, None))?;
        Some(match self.search_flaw() {
            Some(SearchFlaw::StopsAt2048) => self.best.min(11),
            _ => self.best,
        })
    }

    fn search_flaw(&self) -> Option<SearchFlaw> {
        match self.flaw {
            Flaw::Search(flaw, _) | Flaw::Turning(flaw, _) => Some(flaw),
            Flaw::Slide(..) => None,
        }
    }

    fn visit(&mut self, position: Position) -> Option<Grid> {
        let (grid, left, last) = &position;
        let (flaw, top) = (self.search_flaw(), highest(grid));
        let is_scored = match flaw {
            Some(SearchFlaw::ScoresAfterChange) => last.is_some(),
            Some(SearchFlaw::ScoresFullLines) => *left == 0,
            Some(SearchFlaw::ScoresJoins) => false,
            _ => true,
        };
        if is_scored {
            self.best = self.best.max(top);
        }
        if let Some(SearchFlaw::PrunesBehind { on_tie }) = flaw {
            let seen = self.best_at.entry(*left).or_default();
            if top < *seen || on_tie && top == *seen {
                return Some(position.0);
            }
            *seen = top;
        }
        if *left == 0 {
            return Some(position.0);
        }
        if let Some(after) = self.visited.get(&position) {
            return Some(after.clone());
        }
        let after = self.try_moves(&position)?;
        self.visited.insert(position, after.clone());
        Some(after)
    }

    fn try_moves(&mut self, (grid, left, last): &Position) -> Option<Grid> {
        let (flaw, mut grid) = (self.search_flaw(), grid.clone());
        let turns = matches!(self.flaw, Flaw::Turning(..));
        let remembers = turns || matches!(flaw, Some(SearchFlaw::NoRepeat));
        let mut turned = last.filter(|_| turns).unwrap_or(0);
        for tried in 0..4 {
            let place = (turned + tried) % 4;
            let next = self.slide(&grid, self.order[place])?;
            let is_idle = next == grid;
            match flaw {
                Some(SearchFlaw::IdleMoveKeepsTurn) if is_idle => break,
                Some(SearchFlaw::IdleMoveStaysTurned) if is_idle => {
                    turned += tried;
                    continue;
                }
                Some(
                    SearchFlaw::ScoresAfterChange
                    | SearchFlaw::ScoresFullLines
                    | SearchFlaw::PrunesBehind { .. },
                ) if is_idle => {
                    continue;
                }
                Some(SearchFlaw::NoRepeat) if *last == Some(place) => continue,
                Some(SearchFlaw::NeedsJoin) if next.count() == grid.count() => continue,
                Some(SearchFlaw::ScoresJoins) => {
                    self.best = self.best.max(highest_sum(&grid, &next))
                }
                Some(SearchFlaw::ChangesParent(moves)) if moves.contains(&self.order[place]) => {
                    grid.clone_from(&next);
                }
                _ => {}
            }
            let after = self.visit((next, left - 1, Some(if remembers { place } else { 0 })))?;
            if let Some(SearchFlaw::NeverCopied) = flaw {
                grid = after;
            }
        }
        Some(grid)
    }

    fn slide(&mut self, grid: &Grid, direction: Direction) -> Option<Grid> {
        self.work += grid.cells.len();
        (self.work <= MOST_WORK).then(|| match self.flaw {
            Flaw::Slide(flaw, ways) if ways.contains(&direction) => {
                slide::slide(grid, direction, flaw)
            }
            _ => rule::slide(grid, direction),
        })
    }
}

/// The highest tile that a move has made: none that high can have gone, so there are more of it.
fn highest_sum(before: &Grid, after: &Grid) -> u8 {
    let count = |grid: &Grid, tile| grid.cells.iter().filter(|&&it| it == tile).count();
    let is_made = |&tile: &u8| count(after, tile) > count(before, tile);
    (1..=highest(after)).rev().find(is_made).unwrap_or(0)
}
