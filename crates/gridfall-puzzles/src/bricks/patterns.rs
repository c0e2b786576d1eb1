//! The situations that come up in a play, finely enough that a rare one stands out.

use gridfall_harness::{Case, Grid, Reach};
use gridfall_model::bricks::{Brick, Turn};

use super::rule::drop_ball;

/// What the numbers of a pattern are about.
enum Topic {
    Crossing,
    ReachEnd,
    Gaps,
    Ball,
    Order,
    Result,
}

/// Notes the patterns of a best play.
pub(super) fn add(reach: &mut Reach, case: &Case, turns: &[Turn]) {
    let mut wall = case.grid.clone();
    for (index, turn) in turns.iter().enumerate() {
        for (wave, bricks) in turn.waves.iter().enumerate() {
            for &brick in bricks.iter().filter(|brick| brick.value > 1) {
                add_blast(reach, &wall, brick, wave);
            }
        }
        // What the last ball lets fall cannot change the answer.
        if index + 1 < turns.len() {
            add_falls(reach, &wall, turn);
        }
        add_ball(reach, &wall, turn, index);
        wall = drop_ball(&wall, turn.column).expect("a best play's balls hit");
    }
    let steps = turns
        .windows(2)
        .map(|it| it[1].column.cmp(&it[0].column) as isize + 1);
    let order = [Topic::Order as usize]
        .into_iter()
        .chain(steps.map(isize::cast_unsigned));
    reach.add_pattern(&Vec::from_iter(order));
    let magnitude = (wall.count() + 1).ilog2() as usize;
    reach.add_pattern(&[
        Topic::Result as usize,
        case.moves.len(),
        turns.len(),
        magnitude,
    ]);
}

/// For each direction, what a blast crosses on its way to a brick, and what is where it ends.
fn add_blast(reach: &mut Reach, wall: &Grid, Brick { cell, value }: Brick, wave: usize) {
    let value = isize::from(value);
    for (direction, (right, up)) in [(0, 1), (0, -1), (-1, 0), (1, 0)].into_iter().enumerate() {
        // 0 is a gap, 1 a brick of 1, 2 a larger one, and 3 beyond the wall.
        let kind_at = |far: isize| {
            let x = cell.column.wrapping_add_signed(right * far);
            let point = (x, cell.row.wrapping_add_signed(up * far));
            match wall.contains(point) {
                true => usize::from(wall.get(point).min(2)),
                false => 3,
            }
        };
        let mut crossed = 0;
        for kind in (1..value).map(kind_at) {
            if matches!(kind, 1 | 2) {
                reach.add_pattern(&[
                    Topic::Crossing as usize,
                    direction,
                    crossed,
                    kind,
                    wave.min(2),
                ]);
            }
            crossed |= 1 << kind;
        }
        let (last, past) = (kind_at(value - 1), kind_at(value));
        reach.add_pattern(&[
            Topic::ReachEnd as usize,
            direction,
            value as usize,
            last,
            past,
        ]);
    }
}

/// For each brick that falls: how far, whether others fall less far below it, and where it was.
fn add_falls(reach: &mut Reach, wall: &Grid, turn: &Turn) {
    for fall in &turn.falls {
        let mut in_column = turn
            .falls
            .iter()
            .filter(|it| it.cell.column == fall.cell.column);
        let facts = [
            in_column.any(|it| it.distance < fall.distance),
            fall.cell.column == turn.column,
            fall.cell.row == wall.height - 1,
            fall.cell.row == fall.distance,
            wall.get((fall.cell.column, fall.cell.row)) > 1,
        ];
        let head = [Topic::Gaps as usize, fall.distance.min(3)];
        reach.add_pattern(&[&head[..], &facts.map(usize::from)].concat());
    }
}

/// Where a ball drops, and how many others would have taken more.
fn add_ball(reach: &mut Reach, wall: &Grid, turn: &Turn, index: usize) {
    let others = (0..wall.width).filter_map(|x| drop_ball(wall, x));
    let stronger = others.filter(|it| it.count() < turn.remaining).count();
    let facts = [
        turn.column == 0,
        turn.column == wall.width - 1,
        (0..turn.column).any(|x| wall.get((x, 0)) == 0),
        turn.waves.len() == 1,
    ];
    let head = [Topic::Ball as usize, index, stronger.min(4)];
    reach.add_pattern(&[&head[..], &facts.map(usize::from)].concat());
}
