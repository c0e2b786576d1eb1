//! Makes playable cases of drawn and edited ones.

use gridfall_harness::{Case, Dice, Grid, Judge};
use gridfall_model::limits::MAX_COLOURS;
use gridfall_model::shark::{Block, Board};

use super::rule::rounds;
use super::{BLACK, COLOURS, EMPTY, RAINBOW, highest_colour, to_value};

/// Shapes favour the first colours. Here any colour gets its turn, and M may be above them all.
pub(super) fn finish(mut grid: Grid, judge: Option<&Judge>, dice: &mut Dice) -> Case {
    let used = highest_colour(&grid).max(1);
    let setting = match judge {
        None if dice.chance(25) => dice.size(&(used..=MAX_COLOURS)),
        _ if dice.chance(60) => used,
        _ => dice.between(used, COLOURS),
    };
    let mut colours = Vec::from_iter((1..=setting as u8).map(|it| to_value(Block::Colour(it))));
    (0..used).for_each(|index| colours.swap(index, dice.size(&(index..=setting - 1))));
    for value in (grid.cells.iter_mut()).filter(|it| ![BLACK, RAINBOW].contains(it)) {
        *value = colours[usize::from(*value) - 1];
    }
    let is_understated = judge.is_none() && dice.chance(10);
    Case {
        setting: if is_understated {
            dice.below(setting)
        } else {
            setting
        },
        ..Case::new(grid, Vec::new())
    }
}

pub(super) fn mend(mut case: Case, judge: Option<&Judge>) -> Option<Case> {
    Board::new(case.grid.width).ok()?;
    if judge.is_some() {
        case.setting = case.setting.max(highest_colour(&case.grid)).max(1);
    }
    (case.grid.width == case.grid.height).then_some(case)
}

/// The board after some rounds, the last first. An input has no empty cell, so black blocks take
/// their place: that keeps the next choice as it was, if not the falls after it.
pub(super) fn shorter_games(case: &Case) -> Vec<Case> {
    let rounds = rounds(&case.grid);
    let count = rounds.len();
    let later = rounds.into_iter().enumerate().skip(1).rev();
    let later = later.filter(|(played, _)| *played <= 2 || (count - played).is_power_of_two());
    let filled = later.map(|(_, mut round)| {
        let empty = round.board.cells.iter_mut().filter(|it| **it == EMPTY);
        empty.for_each(|value| *value = BLACK);
        case.with_grid(round.board)
    });
    filled.collect()
}
