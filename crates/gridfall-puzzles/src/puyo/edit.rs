//! Makes playable cases of drawn and edited ones.

use gridfall_harness::{Case, Dice, Grid, Judge, Point};
use gridfall_model::puyo::Field;

use super::COLOURS;
use super::rule::{Step, chain};

/// Shapes favour the first colours, and may be narrow. Here any colour and column gets its turn.
pub(super) fn finish(drawn: &Grid, judge: Option<&Judge>, dice: &mut Dice) -> Case {
    let left = dice.size(&(0..=Field::WIDTH.saturating_sub(drawn.width)));
    let mut grid = drawn.padded(Field::WIDTH, Field::HEIGHT, (left, 0));
    let mut colours = Vec::from_iter(0..=COLOURS as u8);
    (1..COLOURS).for_each(|index| colours.swap(index, dice.between(index, COLOURS)));
    (grid.cells.iter_mut()).for_each(|value| *value = colours[usize::from(*value)]);
    grid.close_gaps();
    if judge.is_none() && dice.chance(25) {
        grid.punch_holes(dice);
    }
    if dice.chance(50) {
        grid = grid.mirrored();
    }
    Case::new(grid, Vec::new())
}

pub(super) fn mend(edited: &Grid, judge: Option<&Judge>) -> Option<Case> {
    let mut grid = edited.padded(Field::WIDTH, Field::HEIGHT, (0, 0));
    if judge.is_some() {
        grid.close_gaps();
    }
    (grid.count() == edited.count()).then(|| Case::new(grid, Vec::new()))
}

/// A chain seldom survives the loss of one puyo, but often that of whole steps or groups. These
/// are the field without its first steps, without its last, and without one group.
pub(super) fn shorter_chains(case: &Case) -> Vec<Case> {
    let steps = chain(&case.grid);
    let places = |step: &Step, group: &[Point]| {
        Vec::from_iter((group.iter()).map(|&point| usize::from(step.origins.get(point)) - 1))
    };
    let without = |places: Vec<usize>| {
        let mut grid = case.grid.clone();
        places.into_iter().for_each(|place| grid.cells[place] = 0);
        grid
    };
    let popped = |steps: &[Step]| {
        Vec::from_iter((steps.iter()).flat_map(|step| places(step, &step.groups.concat())))
    };
    let later = steps.iter().skip(1).rev().map(|step| step.field.clone());
    let only_first = (1..=steps.len()).map(|count| {
        let kept = popped(&steps[..count]);
        without((0..case.area()).filter(|it| !kept.contains(it)).collect())
    });
    let without_last = (1..steps.len()).map(|count| without(popped(&steps[count..])));
    let without_group = (steps.iter().rev())
        .flat_map(|step| step.groups.iter().map(|it| without(places(step, it))));
    let grids = later.chain(only_first).chain(without_last);
    Vec::from_iter(grids.chain(without_group).map(|it| case.with_grid(it)))
}
