//! How a wrong program looks for the loose cluster.

use gridfall_harness::{Grid, Point, neighbours};

use super::{Crash, Flaw, Habit, Program};

const RECURSION_LIMIT: usize = 1_000;
const QUEUE_SIZE: usize = 5_000;

impl Program {
    /// The first cluster that the program takes for loose.
    pub(super) fn find_loose(&mut self, hit: Point) -> Result<Option<Vec<Point>>, Crash> {
        if self.flaw != Flaw::VisitedNotReset {
            self.visited.cells.fill(0);
        }
        if self.has(Habit::FillsFromFloor) {
            return self.unreached_from_floor().map(Some);
        }
        let starts = match self.flaw {
            Flaw::OnlyAboveHit => neighbours(hit)[..1].to_vec(),
            Flaw::NotBelowHit => neighbours(hit)[..3].to_vec(),
            _ if self.has(Habit::LooksDownFirst) => {
                [3, 0, 2, 1].map(|it| neighbours(hit)[it]).into()
            }
            _ if self.has(Habit::StartsAtHit) => neighbours(hit).to_vec(),
            _ if self.has(Habit::ScansFromTop) => self.cave.points_from_top().collect(),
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
            let from_top = self.has(Habit::ScansFromTop);
            let Grid { width, height, .. } = self.cave;
            let after = |&(x, y): &Point| if from_top { height - 1 - y } else { y } * width + x + 1;
            next = match self.flaw {
                Flaw::ScanSkipsCells => cluster.last().map_or(next, after),
                Flaw::ScanSkipsToFarthest => cluster.iter().map(after).fold(next, usize::max),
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
            .filter(|&it| self.is_unvisited(it))
            .collect())
    }

    /// Whether the wrong bound lets a search from here step outside the cave.
    fn steps_outside(&self, (x, y): Point) -> bool {
        let Grid { width, height, .. } = self.cave;
        match self.flaw {
            Flaw::RowCheckedAgainstWidth => y == 0 && height < width,
            Flaw::ColumnCheckedAgainstHeight => x == width - 1 && width < height,
            _ => false,
        }
    }

    fn is_held(&self, cluster: &[Point]) -> bool {
        let checked = match self.flaw {
            Flaw::LoneFloorCell if cluster.len() == 1 => &[],
            Flaw::NeighbourOnFloor => &cluster[1..],
            _ => cluster,
        };
        let ceiling = (self.flaw == Flaw::CeilingHolds).then_some(self.cave.height - 1);
        checked.iter().any(|&(_, y)| y == 0 || Some(y) == ceiling)
    }

    fn is_unvisited(&self, point: Point) -> bool {
        self.cave.get(point) != 0 && self.visited.get(point) == 0
    }

    /// Depth first, so that the length of `path` is the depth of a recursive fill.
    fn flood_fill(&mut self, start: Point) -> Result<Vec<Point>, Crash> {
        let (mut cluster, mut path) = (vec![start], vec![start]);
        self.visited.set(start, 1);
        while let Some(&point) = path.last() {
            if self.has(Habit::ChecksBounds) && self.steps_outside(point) {
                return Err(Crash);
            }
            let Some(next) = self.steps_from(point).find(|&to| self.is_unvisited(to)) else {
                path.pop();
                continue;
            };
            self.visited.set(next, 1);
            cluster.push(next);
            path.push(next);
            match self.flaw {
                Flaw::DeepRecursion if path.len() > RECURSION_LIMIT => return Err(Crash),
                Flaw::QueueTooSmall if cluster.len() > QUEUE_SIZE => return Err(Crash),
                _ => {}
            }
        }
        Ok(cluster)
    }

    fn steps_from(&self, (x, y): Point) -> impl Iterator<Item = Point> {
        let (flaw, width) = (self.flaw, self.cave.width);
        let [above, left, right, below] = neighbours((x, y));
        let mut steps = [above, left, right, below, above, above, above, above];
        let count = match flaw {
            Flaw::NeverSearchesDown => 3,
            Flaw::RowsWrapRound => {
                steps[1..3].copy_from_slice(&[((x + width - 1) % width, y), ((x + 1) % width, y)]);
                4
            }
            Flaw::DiagonalsJoin => {
                let corners = [
                    (left.0, above.1),
                    (right.0, above.1),
                    (left.0, below.1),
                    (right.0, below.1),
                ];
                steps[4..].copy_from_slice(&corners);
                8
            }
            _ => 4,
        };
        let steps = steps.into_iter().take(count);
        steps.filter(|&point| self.is_in_bounds(point))
    }

    fn is_in_bounds(&self, (x, y): Point) -> bool {
        let Grid { width, height, .. } = self.cave;
        match self.flaw {
            // Programs count rows from the top.
            Flaw::RowCheckedAgainstWidth => y < height && height - 1 - y < width,
            Flaw::ColumnCheckedAgainstHeight => x < height,
            _ => true,
        }
    }

    /// Whether a wrong bound hides a mineral from more than the search.
    pub(super) fn is_unseen(&self, point: Point) -> bool {
        self.has(Habit::SharesBounds) && !self.is_in_bounds(point)
    }
}
