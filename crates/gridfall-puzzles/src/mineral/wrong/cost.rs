//! A program whose answers are right, but whose fill marks a cell only when it leaves the queue.
//! A cell is then queued once for each shortest path to it.

use std::collections::VecDeque;

use gridfall_harness::{Grid, Point, Prediction, neighbours};
use gridfall_model::mineral::{Cave, Game};

use super::flaw::Flaw::{self, MarksLateFromHit, MarksLateFromTop};
use crate::mineral::rule::Play;

/// Any language gets through so many queued cells at once, and none gets through so many in time.
const FEW: f64 = 2e4;
const TOO_MANY: f64 = 1e9;

pub(super) fn predict(game: &Game, flaw: Flaw) -> Prediction {
    let mut play = Play::new(game.cave().grid());
    let mut queued = 0.0;
    for throw in game.throws() {
        let mut cave = play.cave.clone();
        let Some(hit) = play.throw(throw.row).hit else {
            continue;
        };
        cave.set(hit.point(), 0);
        let starts = match flaw {
            MarksLateFromHit => neighbours(hit.point()).to_vec(),
            MarksLateFromTop => cave.points_from_top().collect(),
            _ => cave.points().collect(),
        };
        queued += cells_queued(cave, starts);
        if queued > TOO_MANY {
            return Prediction::Exhausts;
        }
    }
    if queued > FEW {
        return Prediction::Unsure;
    }
    Prediction::Prints(Cave::from_grid(&play.cave).to_string())
}

/// Counts the copies of each cell, and queues only one.
fn cells_queued(mut unmarked: Grid, starts: Vec<Point>) -> f64 {
    let mut copies = vec![0.0; unmarked.cells.len()];
    let width = unmarked.width;
    let index = |(x, y): Point| y * width + x;
    let mut queue = VecDeque::new();
    for start in starts {
        if unmarked.get(start) != 0 {
            copies[index(start)] = 1.0;
            queue.push_back(start);
        }
        while let Some(point) = queue.pop_front() {
            unmarked.set(point, 0);
            for next in neighbours(point) {
                if unmarked.get(next) != 0 {
                    queue.extend((copies[index(next)] == 0.0).then_some(next));
                    copies[index(next)] += copies[index(point)];
                }
            }
        }
    }
    copies.iter().sum()
}
