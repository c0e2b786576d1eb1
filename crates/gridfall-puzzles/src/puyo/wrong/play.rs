//! How a wrong program plays.

use gridfall_harness::{Grid, Point, neighbours};

use super::Flaw::*;
use super::{Program, Scan};
use crate::puyo::rule::POPS;

/// A program that has not ended after so many steps never does.
const ENDLESS: usize = 100;

/// The cells that a search has found, each with the length of the path by which it came.
type Found = Vec<(Point, usize)>;

impl Program {
    /// What it prints, unless it never ends.
    pub(super) fn play(self, mut field: Grid) -> Option<usize> {
        let mut marks = Grid::new(field.width, field.height);
        let mut count = usize::from(self.flaw == CountsLastLook);
        for step in 0..ENDLESS {
            if self.flaw != MarksKept {
                marks.cells.fill(0);
            }
            let groups = self.pop(&mut field, &mut marks);
            if groups == 0 || self.flaw == MostSteps(step) {
                return Some(count);
            }
            count += match self.flaw {
                CountsGroups | FallsAndCounts => groups,
                _ => 1,
            };
            self.fall(&mut field);
        }
        None
    }

    /// One scan of the field. Gives the number of groups that it removed.
    fn pop(self, field: &mut Grid, marks: &mut Grid) -> usize {
        let (mut popped, mut small) = (Vec::new(), Found::new());
        for start in self.starts(field) {
            let colour = field.get(start);
            if self.is_forgetful {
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
            found.into_iter().for_each(|(point, _)| field.set(point, 0));
            popped.push(colour);
            if matches!(self.flaw, FallsAtOnce | FallsAndCounts) {
                field.close_gaps();
            }
        }
        popped.len()
    }

    fn starts(self, field: &Grid) -> Vec<Point> {
        let (width, height) = (field.width, field.height);
        let column = |x| (0..height).rev().map(move |y| (x, y));
        match self.scan {
            Scan::Downwards => field.points_from_top().collect(),
            Scan::Upwards => field.points().collect(),
            Scan::ByColumns => (0..width).flat_map(column).collect(),
        }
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
        let (mut found, mut waiting) =
            (Found::new(), std::collections::VecDeque::from([(start, 1)]));
        while let Some((point, path)) = waiting.pop_front() {
            if marks.get(point) != 0 || self.flaw == StopsAtFour && found.len() == POPS {
                continue;
            }
            marks.set(point, 1);
            found.push((point, path));
            let mut next = self.next_to(point, field);
            next.retain(|&near| field.get(near) == field.get(start));
            if self.is_deep {
                (next.into_iter().rev()).for_each(|near| waiting.push_front((near, path + 1)));
            } else {
                waiting.extend(next.into_iter().map(|near| (near, path + 1)));
            }
        }
        found
    }

    fn next_to(self, (x, y): Point, field: &Grid) -> Vec<Point> {
        let (right, top) = (field.width - 1, field.height - 1);
        let (all, initials) = (neighbours((x, y)), self.directions.chars());
        let mut next = Vec::from_iter(initials.filter_map(|it| Some(all["ULRD".find(it)?])));
        match self.flaw {
            Diagonals => next.extend(
                [all[1].0, all[2].0]
                    .map(|x| [(x, all[0].1), (x, all[3].1)])
                    .concat(),
            ),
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
            let mut column = Vec::from_iter((0..field.height).map(|y| field.get((x, y))));
            self.fall_in(&mut column);
            column.resize(field.height, 0);
            (0..field.height).for_each(|y| field.set((x, y), column[y]));
        }
    }

    /// A column is given from the floor, and may be left short.
    fn fall_in(self, column: &mut Vec<u8>) {
        let (height, top) = (column.len(), column[column.len() - 1]);
        let Some(gap) = column.iter().position(|&colour| colour == 0) else {
            return;
        };
        match self.flaw {
            FallsOneRow => drop(column.remove(gap)),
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
