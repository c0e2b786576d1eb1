//! Finishes drawn fields, and offers the shrinker shorter chains.

use gridfall_harness::{Grid, Rng, Size, Values};
use gridfall_model::puyo::Field;

use super::shapes::groups::{chain, groups};

/// Shapes favour the first colours, and may be narrow. Here any colour and column gets its turn.
pub(super) fn finish(drawn: Grid, _: Size, legal_only: bool, rng: &mut Rng) -> Values {
    let left = rng.often_at_edge(0, Field::WIDTH - drawn.width);
    let mut field = drawn.padded(Field::WIDTH, Field::HEIGHT, (left, 0));
    let mut colours = [0, 1, 2, 3, 4, 5];
    rng.shuffle(&mut colours[1..]);
    for value in &mut field.cells {
        *value = colours[usize::from(*value)];
    }
    field.close_gaps();
    if !legal_only && rng.chance(25) {
        field.punch_holes(rng);
    }
    field.either_way_round(rng).into()
}

/// A chain seldom survives the loss of one puyo, but often that of whole steps or groups. These
/// are the field after its first steps, with only those, without its last, and without one group.
pub(super) fn shorter_chains(case: &Values) -> Vec<Values> {
    let start = case.board();
    let fields = chain(start);
    // Where each puyo stood at the start, counted from 1.
    let mut origins = Grid::from_fn(start.width, start.height, |(x, y)| {
        start.get((x, y)).min(1) * (1 + y * start.width + x) as u8
    });
    // For each cell of the start, the step and the group in which its puyo pops.
    let mut fates = vec![None; start.cells.len()];
    for (step, field) in fields.iter().enumerate() {
        for (group, points) in groups(field).into_iter().enumerate() {
            for point in points {
                fates[usize::from(origins.get(point)) - 1] = Some((step, group));
                origins.set(point, 0);
            }
        }
        origins.close_gaps();
    }
    let keeping = |is_kept: &dyn Fn(Option<(usize, usize)>) -> bool| {
        Grid::from_fn(start.width, start.height, |(x, y)| {
            start.get((x, y)) * u8::from(is_kept(fates[y * start.width + x]))
        })
    };
    let mut shorter: Vec<Grid> = fields.iter().skip(1).rev().cloned().collect();
    for last in 0..fields.len() {
        shorter.push(keeping(&|fate| fate.is_some_and(|(step, _)| step <= last)));
        shorter.push(keeping(&|fate| fate.is_none_or(|(step, _)| step <= last)));
    }
    for &gone in fates.iter().flatten() {
        shorter.push(keeping(&|fate| fate != Some(gone)));
    }
    shorter.into_iter().map(Values::from).collect()
}
