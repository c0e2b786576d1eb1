//! A program whose answers are right, but whose fill marks a cell only when it leaves the queue.
//! A cell is then queued once for each shortest path to it.

use std::collections::VecDeque;

use gridfall_harness::{Case, Grid, Point, Prediction, neighbours};

use super::Flaw;
use crate::mineral::rule::Play;
use crate::mineral::to_cave;

/// Any language gets through so many queued cells at once, and none gets through so many in time.
const FEW: f64 = 2e4;
const TOO_MANY: f64 = 1e9;

pub(super) fn predict(case: &Case, flaw: Flaw) -> Prediction {
    let (mut play, mut queued) = (Play::new(&case.grid), 0.0);
    for &row in &case.moves {
        let mut cave = play.cave().clone();
        let Some(hit) = play.throw(row).hit else {
            continue;
        };
        cave.set((hit.column, hit.row), 0);
        let starts = match flaw {
            Flaw::MarksLateFromHit => neighbours((hit.column, hit.row)).to_vec(),
            Flaw::MarksLateFromTop => cave.points_from_top().collect(),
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
    Prediction::Prints(to_cave(play.cave()).to_string())
}

/// Counts the copies of each cell, and queues only one.
fn cells_queued(mut unmarked: Grid, starts: Vec<Point>) -> f64 {
    let (mut copies, width) = (vec![0.0; unmarked.cells.len()], unmarked.width);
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
