//! The situations that come up in a best play, finely enough that a rare one stands out.

use gridfall_harness::{Grid, Trace, Values};
use gridfall_model::bricks::{Brick, Turn};

use super::rule::{best_lines, drop_ball};
use super::trace;
use crate::flags::flags;

pub(super) fn record(case: &Values, trace: &mut Trace) {
    let mut wall = case.board().clone();
    let best = best_lines(&wall, case.moves());
    let columns = best.choices();
    let (_, turns) = trace::record(case, &columns, trace);
    trace
        .step("best")
        .with("behind", best.behind)
        .with("repeats", best.repeats());
    if best.count == 1 && columns.len() == case.moves() {
        // Columns 7, 2, 7 and 4 have the pattern 2, 0, 2, 1: each has so many to its left.
        let rank = |column| columns.iter().filter(|&other| other < column).count();
        trace.event("only-line", &columns.iter().map(rank).collect::<Vec<_>>());
    }
    for (index, turn) in turns.iter().enumerate() {
        for (wave, bricks) in turn.waves.iter().enumerate() {
            for &brick in bricks.iter().filter(|brick| brick.value > 1) {
                record_blast(&wall, brick, wave, trace);
            }
        }
        // What the last ball lets fall cannot change the answer.
        if index + 1 < turns.len() {
            record_falls(&wall, turn, trace);
        }
        let others = (0..wall.width).filter_map(|column| drop_ball(&wall, column));
        let stronger = others
            .filter(|other| other.count() < turn.remaining)
            .count();
        let place = flags([
            turn.column == 0,
            turn.column == wall.width - 1,
            (0..turn.column).any(|x| wall.get((x, 0)) == 0),
            turn.waves.len() == 1,
        ]);
        trace.event("ball", &[index, stronger.min(4), place]);
        wall = drop_ball(&wall, turn.column).expect("a best play's balls hit");
    }
}

/// For each direction, what a blast crosses on its way to a brick, and what is where it ends.
fn record_blast(wall: &Grid, Brick { cell, value }: Brick, wave: usize, trace: &mut Trace) {
    let value = isize::from(value);
    for (direction, (right, up)) in [(0, 1), (0, -1), (-1, 0), (1, 0)].into_iter().enumerate() {
        // 0 is a gap, 1 a brick of 1, 2 a larger one, and 3 beyond the wall.
        let kind_at = |far: isize| {
            let x = cell.column.wrapping_add_signed(right * far);
            let point = (x, cell.row.wrapping_add_signed(up * far));
            if wall.contains(point) {
                usize::from(wall.get(point).min(2))
            } else {
                3
            }
        };
        let mut crossed = 0;
        for kind in (1..value).map(kind_at) {
            if matches!(kind, 1 | 2) {
                trace.event("crossing", &[direction, crossed, kind, wave.min(2)]);
            }
            crossed |= 1 << kind;
        }
        trace.event(
            "end-of-reach",
            &[
                direction,
                value as usize,
                kind_at(value - 1),
                kind_at(value),
            ],
        );
    }
}

/// For each brick that falls: how far, whether others fall less far below it, and where it was.
fn record_falls(wall: &Grid, turn: &Turn, trace: &mut Trace) {
    for fall in &turn.falls {
        let mut in_column = turn
            .falls
            .iter()
            .filter(|other| other.cell.column == fall.cell.column);
        let place = flags([
            in_column.any(|other| other.distance < fall.distance),
            fall.cell.column == turn.column,
            fall.cell.row == wall.height - 1,
            fall.cell.row == fall.distance,
            wall.get(fall.cell.point()) > 1,
        ]);
        trace.event("fall", &[fall.distance.min(3), place]);
    }
}
