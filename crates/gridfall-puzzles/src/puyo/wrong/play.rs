//! How a wrong program plays.

use std::collections::VecDeque;

use gridfall_harness::{Grid, Point, Prediction, neighbours};
use gridfall_model::puyo::Game;

use super::flaw::Flaw::{self, *};
use super::flaw::{Scan, Style};
use crate::puyo::shapes::groups::POPS;

/// A program that has not ended after so many steps never does.
const ENDLESS: usize = 100;

/// The cells that a search has found, each with the length of the path by which it came.
type Found = Vec<(Point, usize)>;

#[derive(Clone, Copy)]
pub(super) struct Program {
    pub(super) flaw: Flaw,
    pub(super) style: Style,
}

impl Program {
    pub(super) fn predict(self, game: &Game) -> Prediction {
        let mut field = game.field().grid().clone();
        let mut marks = Grid::new(field.width, field.height);
        let mut count = usize::from(self.flaw == CountsLastLook);
        for step in 0..ENDLESS {
            if self.flaw != MarksKept {
                marks.cells.fill(0);
            }
            let groups = self.pop(&mut field, &mut marks);
            if groups == 0 || self.flaw == MostSteps(step) {
                return Prediction::Prints(count.to_string());
            }
            count += match self.flaw {
                CountsGroups | FallsAndCounts => groups,
                _ => 1,
            };
            self.fall(&mut field);
        }
        Prediction::Exhausts
    }

    /// One scan of the field. Gives the number of groups that it removed.
    fn pop(self, field: &mut Grid, marks: &mut Grid) -> usize {
        let mut popped = Vec::new();
        let mut small = Found::new();
        for start in self.starts(field) {
            let colour = field.get(start);
            if self.style.is_forgetful {
                marks.cells.fill(0);
            }
            let is_passed_over = match self.flaw {
                OneGroup => !popped.is_empty(),
                OneGroupAColour => popped.contains(&colour),
                flaw => flaw == Ignores(colour),
            };
            if colour == 0 || marks.get(start) != 0 || is_passed_over {
                continue;
            }
            let mut found = self.search(field, marks, start);
            if !self.pops(&found, small.len()) {
                small.extend(found);
                continue;
            }
            match self.flaw {
                RemovesFour => found.truncate(POPS),
                CountKept | ListKept => found.append(&mut small),
                _ => {}
            }
            for (point, _) in found {
                field.set(point, 0);
            }
            popped.push(colour);
            if matches!(self.flaw, FallsAtOnce | FallsAndCounts) {
                field.close_gaps();
            }
        }
        popped.len()
    }

    fn starts(self, field: &Grid) -> Vec<Point> {
        let mut starts: Vec<Point> = field.points_from_top().collect();
        match self.style.scan {
            Scan::Downwards => {}
            Scan::Upwards => starts.sort_by_key(|&(_, y)| y),
            Scan::ByColumns => starts.sort_by_key(|&(x, _)| x),
        }
        starts
    }

    fn pops(self, found: &Found, in_small_groups: usize) -> bool {
        match self.flaw {
            MeasuresPath => found.iter().any(|&(_, path)| path >= POPS),
            CountKept => found.len() + in_small_groups >= POPS,
            Fewest(fewest) => found.len() >= fewest,
            ExactlyFour => found.len() == POPS,
            _ => found.len() >= POPS,
        }
    }

    fn search(self, field: &Grid, marks: &mut Grid, start: Point) -> Found {
        let mut found = Found::new();
        let mut waiting = VecDeque::from([(start, 1)]);
        while let Some((point, path)) = waiting.pop_front() {
            if marks.get(point) != 0 || self.flaw == StopsAtFour && found.len() == POPS {
                continue;
            }
            marks.set(point, 1);
            found.push((point, path));
            let mut next = self.next_to(point, field);
            next.retain(|&near| field.get(near) == field.get(start));
            if self.style.is_deep {
                for near in next.into_iter().rev() {
                    waiting.push_front((near, path + 1));
                }
            } else {
                waiting.extend(next.into_iter().map(|near| (near, path + 1)));
            }
        }
        found
    }

    fn next_to(self, (x, y): Point, field: &Grid) -> Vec<Point> {
        let right = field.width - 1;
        let top = field.height - 1;
        let skipped = match self.flaw {
            Skips(initials) => initials,
            SearchesForwards if self.style.scan == Scan::Upwards => "DL",
            SearchesForwards => "UL",
            _ => "",
        };
        let all = neighbours((x, y));
        let initials = self
            .style
            .directions
            .chars()
            .filter(|&initial| !skipped.contains(initial));
        // `neighbours` gives them in the order up, left, right, down.
        let mut next: Vec<Point> = initials
            .filter_map(|initial| Some(all["ULRD".find(initial)?]))
            .collect();
        match self.flaw {
            Diagonals => {
                for (x, _) in [all[1], all[2]] {
                    next.extend([(x, y + 1), (x, y.wrapping_sub(1))]);
                }
            }
            WrapsRows if x == 0 => next.push((right, y + 1)),
            WrapsRows if x == right => next.push((0, y.wrapping_sub(1))),
            WrapsBelowZero => {
                next.extend((x == 0).then_some((right, y)));
                next.extend((y == top).then_some((x, 0)));
            }
            NeverEntersTop => next.retain(|&(_, y)| y != top),
            NeverEntersLeft => next.retain(|&(x, _)| x != 0),
            NeverEntersEither => next.retain(|&(x, y)| x != 0 && y != top),
            _ => {}
        }
        next
    }

    fn fall(self, field: &mut Grid) {
        for x in 0..field.width - usize::from(self.flaw == LastColumnStays) {
            let mut column = (0..field.height).map(|y| field.get((x, y))).collect();
            self.fall_in(&mut column);
            column.resize(field.height, 0);
            for (y, colour) in column.into_iter().enumerate() {
                field.set((x, y), colour);
            }
        }
    }

    /// A column is given from the floor, and may be left short.
    fn fall_in(self, column: &mut Vec<u8>) {
        let height = column.len();
        let top = column[height - 1];
        let Some(gap) = column.iter().position(|&colour| colour == 0) else {
            return;
        };
        match self.flaw {
            FallsOneRow => {
                column.remove(gap);
            }
            ClosesOneGap => {
                let above = (gap..height).find(|&y| column[y] != 0);
                column.drain(gap..above.unwrap_or(gap));
            }
            OnlyLowestFalls => {
                for y in (1..height).rev() {
                    if column[y - 1] == 0 {
                        column.swap(y - 1, y);
                    }
                }
            }
            TopRowStays | TopRowLost => {
                column.pop();
                column.retain(|&colour| colour != 0);
                column.resize(height - 1, 0);
                column.extend((self.flaw == TopRowStays).then_some(top));
            }
            _ => column.retain(|&colour| colour != 0),
        }
        match self.flaw {
            TopRowCopied => column.resize(height, top),
            FallReverses => column.reverse(),
            _ => {}
        }
    }
}
