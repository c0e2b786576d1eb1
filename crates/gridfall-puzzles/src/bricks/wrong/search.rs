//! How a wrong program searches. Where it crashes, a function here gives `None`.

use std::collections::{HashMap, HashSet};

use gridfall_harness::{Grid, Point, Prediction};
use gridfall_model::bricks::Game;

use super::ball::set_off;
use super::flaw::{Flaw, Order};
use crate::bricks::rule::top_brick;

/// What programs start their best from.
const UNSET: i32 = i32::MAX;

struct Search {
    flaw: Flaw,
    order: Order,
    best: i32,
    /// The columns of the balls dropped so far.
    columns: Vec<usize>,
    /// For each number of balls left, the fewest bricks seen.
    fewest: HashMap<usize, usize>,
    /// The tops of walls, and the balls that were left.
    seen: HashSet<(Vec<Option<Point>>, usize)>,
}

pub(super) fn predict(game: &Game, flaw: Flaw, order: Order) -> Prediction {
    let search = Search {
        flaw,
        order,
        best: if let Flaw::BestStartsAt(best) = flaw {
            best
        } else {
            UNSET
        },
        columns: Vec::new(),
        fewest: HashMap::new(),
        seen: HashSet::new(),
    };
    match search.run(game.wall().grid(), game.balls()) {
        None => Prediction::Crashes,
        Some(UNSET) if flaw == Flaw::ClearedEarly => Prediction::Prints(0.to_string()),
        Some(UNSET) => Prediction::Prints(Prediction::ANY.to_owned()),
        Some(best) => Prediction::Prints(best.to_string()),
    }
}

impl Search {
    /// The count that it prints.
    fn run(mut self, wall: &Grid, balls: usize) -> Option<i32> {
        match self.flaw {
            Flaw::EmptyWall if wall.count() == 0 => {}
            Flaw::FourthBallLost => self.visit(wall, balls.min(3))?,
            Flaw::ShallowCopy | Flaw::NeverCopied => {
                self.best = self.ruin(wall.clone(), balls)?.count() as i32
            }
            _ => self.visit(wall, balls)?,
        }
        Some(self.best)
    }

    fn visit(&mut self, wall: &Grid, balls: usize) -> Option<()> {
        if self.is_pruned(wall, balls) {
            return Some(());
        }
        let branches = if balls == 0 {
            Vec::new()
        } else {
            self.branches(wall)?
        };
        let needs_every_hit = matches!(self.flaw, Flaw::ClearedEarly | Flaw::NothingToHit);
        if balls == 0 || (branches.is_empty() && !needs_every_hit) {
            self.best = self.best.min(match self.flaw {
                Flaw::CountInOneByte => (wall.count() as i8).into(),
                Flaw::SumsValues => wall.cells.iter().map(|&value| i32::from(value)).sum(),
                _ => wall.count() as i32,
            });
        }
        for (x, next) in branches {
            self.columns.push(x);
            self.visit(&next, balls - 1)?;
            self.columns.pop();
        }
        Some(())
    }

    fn is_pruned(&mut self, wall: &Grid, balls: usize) -> bool {
        match self.flaw {
            Flaw::PrunesBehind => {
                let fewest = self.fewest.entry(balls).or_insert(usize::MAX);
                *fewest = wall.count().min(*fewest);
                wall.count() > *fewest
            }
            Flaw::MemoByHeights => {
                let tops = (0..wall.width).map(|x| top_brick(wall, x));
                !self.seen.insert((tops.collect(), balls))
            }
            // Its count may yet go below 0.
            Flaw::CountInOneByte => false,
            _ => self.best == 0,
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
        let is_large = |&top: &Point| wall.get(top) > 1;
        match self.flaw {
            Flaw::NoRepeat => targets.retain(|(x, _)| !self.columns.contains(x)),
            Flaw::SkipsOnes if targets.iter().any(is_large) => targets.retain(is_large),
            _ => {}
        }
        targets
    }

    /// The columns that the program follows, and the wall after each.
    fn branches(&self, wall: &Grid) -> Option<Vec<(usize, Grid)>> {
        let mut branches = Vec::new();
        for (x, _) in self.targets(wall) {
            let before = match branches.last() {
                Some((_, ruins)) if self.flaw == Flaw::NotRestored => ruins,
                _ => wall,
            };
            if let Some(top) = top_brick(before, x) {
                branches.push((x, set_off(before, top, self.flaw, self.order)?));
            }
        }
        if let Flaw::Beam(width) = self.flaw {
            branches.sort_by_key(|(_, next)| next.count());
            branches.truncate(width);
        }
        Some(branches)
    }

    /// The one wall that every ball of every sequence has been dropped on.
    fn ruin(&self, mut wall: Grid, balls: usize) -> Option<Grid> {
        for x in (0..wall.width).filter(|_| balls > 0) {
            wall = match top_brick(&wall, x) {
                Some(top) => self.ruin(set_off(&wall, top, self.flaw, self.order)?, balls - 1)?,
                // This one goes on after a ball that hits nothing.
                None if self.flaw == Flaw::NeverCopied => self.ruin(wall, balls - 1)?,
                None => wall,
            };
        }
        Some(wall)
    }
}
