//! How a wrong program searches, and what it keeps from one case to the next.

use std::collections::HashSet;

use gridfall_harness::{Grid, Point, Sizes};

use super::Flaw;
use super::ball::{ORDERS, Order, set_off, top_brick};
use crate::bricks::BRICKS;

/// What programs start their best from.
pub(super) const UNSET: i32 = i32::MAX;

pub(super) struct Search {
    flaw: Flaw,
    order: Order,
    best: i32,
    /// The columns of the balls dropped so far.
    columns: Vec<usize>,
    /// For each number of balls dropped, the fewest bricks seen.
    fewest: Vec<usize>,
    /// Walls, or what stands for them, and the balls that were left.
    seen: HashSet<(Vec<u8>, usize)>,
    /// An array for the largest wall, into which every case is read from the top left.
    array: Grid,
}

impl Search {
    pub(super) fn new(flaw: Flaw, order: Order) -> Search {
        let Sizes { width, height, .. } = &BRICKS.sizes;
        Search {
            flaw,
            order,
            best: UNSET,
            columns: Vec::new(),
            fewest: Vec::new(),
            seen: HashSet::new(),
            array: Grid::new(*width.end(), *height.end()),
        }
    }

    /// The answer printed for the next case, or `None` if the program crashes.
    pub(super) fn run(&mut self, wall: &Grid, balls: usize) -> Option<i32> {
        self.best = match self.flaw {
            Flaw::BestCarried => self.best,
            Flaw::BestStartsAt99 => 99,
            Flaw::BestStartsAt100 => 100,
            _ => UNSET,
        };
        if self.flaw != Flaw::MemoCarried {
            self.seen.clear();
        }
        self.fewest = vec![usize::MAX; balls + 1];
        match self.flaw {
            Flaw::FourthBallLost => self.visit(wall, balls.min(3))?,
            Flaw::ShallowCopy | Flaw::NeverCopied => {
                self.best = ruin(wall.clone(), balls, self.flaw)?.count() as i32;
            }
            _ => self.visit(wall, balls)?,
        }
        Some(match self.flaw {
            Flaw::ClearedEarly if self.best == UNSET => 0,
            Flaw::EmptyWall if wall.count() == 0 => UNSET,
            Flaw::CellsCarried => self.best + self.read_over_last_case(wall),
            _ => self.best,
        })
    }

    /// The number of bricks that earlier cases have left outside this one.
    fn read_over_last_case(&mut self, wall: &Grid) -> i32 {
        for (x, y) in wall.points() {
            self.array.set((x, wall.height - 1 - y), wall.get((x, y)));
        }
        (self.array.count() - wall.count()) as i32
    }

    fn visit(&mut self, wall: &Grid, balls: usize) -> Option<()> {
        if (self.best == 0 && self.flaw != Flaw::CountInOneByte) || self.is_pruned(wall, balls) {
            return Some(());
        }
        let targets = if balls == 0 {
            Vec::new()
        } else {
            self.targets(wall)
        };
        let needs_every_hit = matches!(self.flaw, Flaw::ClearedEarly | Flaw::NothingToHit);
        if balls == 0 || (targets.is_empty() && !needs_every_hit) {
            self.best = self.best.min(self.score(wall));
        }
        for (x, next) in self.branches(wall, targets)? {
            self.columns.push(x);
            self.visit(&next, balls - 1)?;
            self.columns.pop();
        }
        Some(())
    }

    fn score(&self, wall: &Grid) -> i32 {
        match self.flaw {
            Flaw::CountInOneByte => (wall.count() as i8).into(),
            Flaw::SumsValues => wall.cells.iter().map(|&value| i32::from(value)).sum(),
            _ => wall.count() as i32,
        }
    }

    fn is_pruned(&mut self, wall: &Grid, balls: usize) -> bool {
        match self.flaw {
            Flaw::PrunesBehind => {
                let fewest = &mut self.fewest[self.columns.len()];
                *fewest = wall.count().min(*fewest);
                wall.count() > *fewest
            }
            Flaw::MemoByHeights => {
                let height = |x| top_brick(wall, x).map_or(0, |(_, y)| y as u8 + 1);
                !self
                    .seen
                    .insert(((0..wall.width).map(height).collect(), balls))
            }
            Flaw::MemoCarried => !self.seen.insert((wall.cells.clone(), balls)),
            _ => false,
        }
    }

    /// The top bricks that the program tries to hit.
    fn targets(&self, wall: &Grid) -> Vec<Point> {
        let columns = match self.flaw {
            Flaw::LastColumnSkipped => 0..wall.width - 1,
            Flaw::LeftToRight => self.columns.last().copied().unwrap_or(0)..wall.width,
            _ => 0..wall.width,
        };
        let tops = columns.map(|x| top_brick(wall, x));
        let tops = tops.take_while(|top| top.is_some() || self.flaw != Flaw::EmptyColumnEndsLoop);
        let mut targets: Vec<Point> = tops.flatten().collect();
        match self.flaw {
            Flaw::NoRepeat => targets.retain(|(x, _)| !self.columns.contains(x)),
            Flaw::SkipsOnes if targets.iter().any(|&top| wall.get(top) > 1) => {
                targets.retain(|&top| wall.get(top) > 1);
            }
            _ => {}
        }
        targets
    }

    /// The columns that the program follows, and the wall after each.
    fn branches(&self, wall: &Grid, targets: Vec<Point>) -> Option<Vec<(usize, Grid)>> {
        let mut branches: Vec<(usize, Grid)> = Vec::with_capacity(targets.len());
        for (x, _) in targets {
            let before = match branches.last() {
                Some((_, ruins)) if self.flaw == Flaw::NotRestored => ruins,
                _ => wall,
            };
            if let Some(top) = top_brick(before, x) {
                branches.push((x, set_off(before, top, self.flaw, self.order)?));
            }
        }
        if matches!(self.flaw, Flaw::Greedy | Flaw::Beam) {
            branches.sort_by_key(|(_, next)| next.count());
            branches.truncate(if self.flaw == Flaw::Greedy { 1 } else { 3 });
        }
        Some(branches)
    }
}

/// The one wall that every ball of every sequence has been dropped on.
fn ruin(mut wall: Grid, balls: usize, flaw: Flaw) -> Option<Grid> {
    for x in (0..wall.width).filter(|_| balls > 0) {
        wall = match top_brick(&wall, x) {
            Some(top) => ruin(set_off(&wall, top, flaw, ORDERS[0])?, balls - 1, flaw)?,
            // This one goes on after a ball that hits nothing.
            None if flaw == Flaw::NeverCopied => ruin(wall, balls - 1, flaw)?,
            None => wall,
        };
    }
    Some(wall)
}
