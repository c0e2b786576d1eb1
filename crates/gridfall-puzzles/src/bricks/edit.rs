//! Makes playable cases of drawn and edited ones.

use gridfall_harness::{Case, Dice, Judge};
use gridfall_model::bricks::{Game, Wall};

use super::rule::drop_ball;

pub(super) fn finish(mut case: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
    case.grid.close_gaps();
    if judge.is_none() && dice.chance(25) {
        case.grid.punch_holes(dice);
    }
    if dice.chance(50) {
        case.grid = case.grid.mirrored();
    }
    case
}

pub(super) fn mend(mut case: Case, judge: Option<&Judge>) -> Option<Case> {
    let wall = Wall::new(case.grid.width, case.grid.height).ok()?;
    Game::new(wall, case.moves.len()).ok()?;
    if judge.is_some() {
        case.grid.close_gaps();
    }
    Some(case)
}

/// What is left of a game after each first ball.
pub(super) fn later_starts(case: &Case) -> Vec<Case> {
    let after_ball = |column| {
        let rest = case.moves.get(1..)?.to_vec();
        let wall = drop_ball(&case.grid, column).unwrap_or_else(|| case.grid.clone());
        Some(Case::new(wall, rest))
    };
    (0..case.grid.width).filter_map(after_ball).collect()
}
