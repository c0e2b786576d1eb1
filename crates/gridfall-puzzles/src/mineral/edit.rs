//! Makes playable cases of drawn and edited ones.

use gridfall_harness::{Case, Dice, Grid, Judge};
use gridfall_model::mineral::Cave;

use super::rule::{Play, loose_cells};
use super::throws;

pub(super) fn finish(drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
    let (mut grid, count) = (drawn.grid, drawn.moves.len());
    grid.cells.iter_mut().for_each(|it| *it = (*it).min(1));
    // Shapes have their weak spot on the left, where the first throw can reach it.
    let mirrored = dice.chance(if count > 1 { 50 } else { 15 });
    if mirrored {
        grid = grid.mirrored();
    }
    if judge.is_some() || dice.chance(50) {
        if dice.chance(50) {
            prop_up(&mut grid, dice);
        }
        clear_loose(&mut grid);
    } else if dice.chance(60) {
        cut_loose(&mut grid, dice);
    }
    loop {
        if let Some(rows) = throws::choose(&grid, count, mirrored, judge, dice) {
            return Case::new(grid, rows);
        }
        // Every throw broke a promise. One along an empty row never does.
        grid.fill(0..=grid.width, grid.height - 1..=grid.height, 0);
        clear_loose(&mut grid);
    }
}

pub(super) fn mend(mut case: Case, judge: Option<&Judge>) -> Option<Case> {
    Cave::new(case.grid.width, case.grid.height).ok()?;
    if judge.is_some() {
        clear_loose(&mut case.grid);
    }
    let is_in_cave = |&row: &usize| row < case.grid.height;
    case.moves.iter().all(is_in_cave).then_some(case)
}

/// What is left of a game after some of its throws, the shortest first.
pub(super) fn later_starts(case: &Case) -> Vec<Case> {
    let (mut play, count) = (Play::new(&case.grid), case.moves.len());
    let mut cases = Vec::new();
    for played in 1..count {
        play.throw(case.moves[played - 1]);
        if played <= 2 || (count - played).is_power_of_two() {
            // A game starts from the left, so after an odd number it goes on in a mirror.
            let grid = match played % 2 {
                0 => play.cave().clone(),
                _ => play.cave().mirrored(),
            };
            cases.push(Case::new(grid, case.moves[played..].to_vec()));
        }
    }
    cases.reverse();
    cases
}

fn clear_loose(grid: &mut Grid) {
    for point in loose_cells(grid) {
        grid.set(point, 0);
    }
}

/// Empties a band of rows, or scattered cells.
fn cut_loose(grid: &mut Grid, dice: &mut Dice) {
    if dice.chance(50) {
        let row = dice.few(0, grid.height - 1);
        grid.fill(0..=grid.width, row..=row + dice.few(0, grid.height / 2), 0);
    } else {
        grid.punch_holes(dice);
    }
}

/// Stands some of what is loose on stalks.
fn prop_up(grid: &mut Grid, dice: &mut Dice) {
    for (x, y) in loose_cells(grid) {
        if dice.chance(15) {
            let foot = (0..y).rfind(|&below| grid.get((x, below)) != 0);
            grid.fill(x..=x, foot.unwrap_or(0)..=y, 1);
        }
    }
}
