//! How a wrong program looks for the loose cluster.

use gridfall_harness::{Grid, Point, neighbours};

use super::flaw::Flaw::*;
use super::flaw::Habit::*;
use super::program::{Crash, Program};

/// Python's default.
const RECURSION_LIMIT: usize = 1_000;
/// Half of what the largest cave needs.
const QUEUE_SIZE: usize = 5_000;

impl Program {
    /// The first cluster that the program takes for loose.
    pub(super) fn find_loose(&mut self, hit: Point) -> Result<Option<Vec<Point>>, Crash> {
        if self.flaw != VisitedNotReset {
            self.visited.cells.fill(0);
        }
        if self.has(FillsFromFloor) {
            return self.unreached_from_floor().map(Some);
        }
        let [above, left, right, below] = neighbours(hit);
        let starts = match self.flaw {
            OnlyAboveHit => vec![above],
            NotBelowHit => vec![above, left, right],
            _ if self.has(LooksDownFirst) => vec![below, above, right, left],
            _ if self.has(StartsAtHit) => vec![above, left, right, below],
            _ if self.has(ScansFromTop) => self.cave.points_from_top().collect(),
            _ => self.cave.points().collect(),
        };
        let mut next = 0;
        while let Some(&start) = starts.get(next) {
            next += 1;
            if !self.is_unvisited(start) || self.is_unseen(start) {
                continue;
            }
            let cluster = self.flood_fill(start)?;
            if !self.is_held(&cluster) {
                return Ok(Some(cluster));
            }
            let is_from_top = self.has(ScansFromTop);
            let Grid { width, height, .. } = self.cave;
            // The place in `starts` after a cell, from which a program that reuses its loop's
            // variables goes on.
            let after =
                |&(x, y): &Point| if is_from_top { height - 1 - y } else { y } * width + x + 1;
            next = match self.flaw {
                ScanSkipsCells => cluster.last().map_or(next, after),
                ScanSkipsToFarthest => cluster.iter().map(after).fold(next, usize::max),
                _ => next,
            };
        }
        Ok(None)
    }

    fn unreached_from_floor(&mut self) -> Result<Vec<Point>, Crash> {
        for x in 0..self.cave.width {
            if self.is_unvisited((x, 0)) {
                self.flood_fill((x, 0))?;
            }
        }
        Ok(self
            .cave
            .points()
            .filter(|&point| self.is_unvisited(point))
            .collect())
    }

    /// Whether the wrong bound lets a search from here step outside the cave.
    fn steps_outside(&self, (x, y): Point) -> bool {
        let Grid { width, height, .. } = self.cave;
        match self.flaw {
            RowCheckedAgainstWidth => y == 0 && height < width,
            ColumnCheckedAgainstHeight => x == width - 1 && width < height,
            _ => false,
        }
    }

    fn is_held(&self, cluster: &[Point]) -> bool {
        let checked = match self.flaw {
            LoneFloorCell if cluster.len() == 1 => &[],
            NeighbourOnFloor => &cluster[1..],
            _ => cluster,
        };
        let ceiling = (self.flaw == CeilingHolds).then_some(self.cave.height - 1);
        checked.iter().any(|&(_, y)| y == 0 || Some(y) == ceiling)
    }

    fn is_unvisited(&self, point: Point) -> bool {
        self.cave.get(point) != 0 && self.visited.get(point) == 0
    }

    /// Depth first, so that the length of `path` is the depth of a recursive fill.
    fn flood_fill(&mut self, start: Point) -> Result<Vec<Point>, Crash> {
        let mut cluster = vec![start];
        let mut path = vec![start];
        self.visited.set(start, 1);
        while let Some(&point) = path.last() {
            if self.has(ChecksBounds) && self.steps_outside(point) {
                return Err(Crash);
            }
            let Some(next) = self.next_step(point) else {
                path.pop();
                continue;
            };
            self.visited.set(next, 1);
            cluster.push(next);
            path.push(next);
            match self.flaw {
                DeepRecursion if path.len() > RECURSION_LIMIT => return Err(Crash),
                QueueTooSmall if cluster.len() > QUEUE_SIZE => return Err(Crash),
                _ => {}
            }
        }
        Ok(cluster)
    }

    /// The first unvisited mineral that a search can step to.
    fn next_step(&self, (x, y): Point) -> Option<Point> {
        let width = self.cave.width;
        let [above, left, right, below] = neighbours((x, y));
        let (left_x, _) = left;
        let (_, below_y) = below;
        let steps: &[Point] = match self.flaw {
            NeverSearchesDown => &[above, left, right],
            RowsWrapRound => &[
                above,
                ((x + width - 1) % width, y),
                ((x + 1) % width, y),
                below,
            ],
            DiagonalsJoin => &[
                above,
                left,
                right,
                below,
                (left_x, y + 1),
                (x + 1, y + 1),
                (left_x, below_y),
                (x + 1, below_y),
            ],
            _ => &[above, left, right, below],
        };
        steps
            .iter()
            .copied()
            .find(|&to| self.is_in_bounds(to) && self.is_unvisited(to))
    }

    fn is_in_bounds(&self, (x, y): Point) -> bool {
        let Grid { width, height, .. } = self.cave;
        match self.flaw {
            // Programs count rows from the top.
            RowCheckedAgainstWidth => y < height && height - 1 - y < width,
            ColumnCheckedAgainstHeight => x < height,
            _ => true,
        }
    }

    /// Whether a wrong bound hides a mineral from more than the search.
    pub(super) fn is_unseen(&self, point: Point) -> bool {
        self.has(SharesBounds) && !self.is_in_bounds(point)
    }
}
