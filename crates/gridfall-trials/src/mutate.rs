//! Small changes to a trial. With them, what coverage has found stays found.

use gridfall_harness::oracle::Trial;
use gridfall_harness::{Case, Dice, Edits, Moves, Oracle, Sides};

/// After so many changes that lead nowhere, a new trial is drawn.
const ATTEMPTS: usize = 16;

/// A trial that differs from this one by a cell, a rectangle, a row, a column, a move or the
/// switches, and that the oracle bears.
pub fn mutate(oracle: &Oracle, trial: &Trial, dice: &mut Dice) -> Trial {
    let edits = oracle.puzzle.edits;
    for _ in 0..ATTEMPTS {
        let (mut case, mut switches) = (trial.case.clone(), trial.switches);
        match dice.below(16) {
            0 => switches = oracle.draw_switches(dice),
            1 | 2 => case = resized(case, edits.sides, dice),
            3 => change_moves(&mut case, edits, dice),
            _ => edits.mutate(&mut case, dice),
        }
        let mended = oracle.puzzle.mend(case, None);
        let mutant = mended.map(|case| Trial { case, switches });
        if let Some(mutant) = mutant.filter(|it| it != trial && oracle.bears(&it.case)) {
            return mutant;
        }
    }
    oracle.trial(dice)
}

/// Takes out or doubles a row or a column.
fn resized(mut case: Case, sides: Sides, dice: &mut Dice) -> Case {
    let (columns, rows) = match sides {
        Sides::Free => dice.pick(&[(true, false), (false, true)]),
        Sides::Square => (true, true),
        Sides::Fixed => (false, false),
    };
    let (x, y) = (dice.below(case.grid.width), dice.below(case.grid.height));
    let grows = dice.chance(50);
    if columns && grows {
        case = case.with_column_doubled(x);
    } else if columns && case.grid.width > 1 {
        case = case.without_columns(x..x + 1);
    }
    if rows && grows {
        case = case.with_row_doubled(y);
    } else if rows && case.grid.height > 1 {
        case = case.without_rows(y..y + 1);
    }
    case
}

/// One move more or fewer, at the end.
fn change_moves(case: &mut Case, edits: &Edits, dice: &mut Dice) {
    if case.moves.len() > 1 && dice.chance(50) {
        case.moves.pop();
    } else if edits.moves == Moves::Rows {
        case.moves.push(dice.below(case.grid.height));
    } else if edits.moves == Moves::Counted || !case.moves.is_empty() {
        case.moves.push(0);
    }
}
