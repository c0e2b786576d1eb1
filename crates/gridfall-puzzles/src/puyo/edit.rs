//! Finishes drawn fields, and offers the shrinker shorter chains.

use gridfall_harness::{Grid, Point, Rng, Size, Values};
use gridfall_model::puyo::Field;

use super::shapes::groups::{groups, step};

/// Shapes favour the first colours, and may be narrow. Here any colour and column gets its turn.
pub(super) fn finish(drawn: Grid, _: Size, legal_only: bool, rng: &mut Rng) -> Values {
    let left = rng.often_at_edge(0, Field::WIDTH - drawn.width);
    let mut field = drawn.padded(Field::WIDTH, Field::HEIGHT, (left, 0));
    let mut colours = [0, 1, 2, 3, 4, 5];
    rng.shuffle(&mut colours[1..]);
    for value in &mut field.cells {
        *value = colours[usize::from(*value)];
    }
    field.settled(!legal_only, rng).into()
}

/// A chain seldom survives the loss of one puyo, but often that of whole groups. These are the
/// field after its first steps, with only its first groups, without its last, and without one.
pub(super) fn shorter_chains(case: &Values) -> Vec<Values> {
    let start = case.board();
    let mut field = start.clone();
    let mut shorter = Vec::new();
    // The row in which each puyo stood at the start, counted from 1.
    let mut rows = Grid::from_fn(start.width, start.height, |(x, y)| {
        start.get((x, y)).min(1) * (y as u8 + 1)
    });
    // The groups in the order in which they pop, in cells of the start.
    let mut popped = Vec::new();
    while !groups(&field).is_empty() {
        for mut group in groups(&field) {
            for (x, y) in &mut group {
                let row = rows.get((*x, *y));
                rows.set((*x, *y), 0);
                *y = usize::from(row) - 1;
            }
            popped.push(group);
        }
        rows.close_gaps();
        step(&mut field);
        shorter.insert(0, field.clone());
    }

    let keeping = |groups: &[Vec<Point>], are_kept: bool| {
        let cells = groups.concat();
        Grid::from_fn(start.width, start.height, |point| {
            start.get(point) * u8::from(cells.contains(&point) == are_kept)
        })
    };
    for last in 0..popped.len() {
        shorter.push(keeping(&popped[..=last], true));
        shorter.push(keeping(&popped[last + 1..], false));
        shorter.push(keeping(&popped[last..=last], false));
    }
    shorter.into_iter().map(Values::from).collect()
}
