//! Chooses throws by trying them, because one at random seldom makes anything fall.

use std::cmp::Reverse;

use gridfall_harness::{Dice, Grid, Judge};
use gridfall_model::mineral::{Fall, Turn};

use super::legality::allows;
use super::rule::Play;

/// How many rows are tried for most throws.
const ROWS_TRIED: usize = 5;

/// What a throw is meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// As little as possible, so that the cave is still there for later throws.
    Spare,
    Anything,
    AnyFall,
    /// A fall that is caught on a ledge or stopped by an arm, or else a long one.
    HardFall,
    HeavyFall,
}

impl Aim {
    /// There is no turn to go by if several clusters fall.
    fn score(self, turn: Option<&Turn>) -> usize {
        let Some(turn) = turn else {
            return if self == Aim::Spare { 0 } else { 8 };
        };
        let falls = turn.falls.iter();
        match self {
            Aim::Spare => usize::from(turn.hit.is_none()) + usize::from(turn.falls.is_empty()),
            Aim::Anything => 0,
            Aim::AnyFall => falls.len(),
            Aim::HardFall => falls.map(hardness).sum(),
            Aim::HeavyFall => falls.map(|fall| fall.cells.len()).sum(),
        }
    }
}

fn hardness(fall: &Fall) -> usize {
    let stop = fall.stops[0];
    let above = (fall.cells.iter()).filter(|it| it.column == stop.column && it.row >= stop.row);
    let is_on_arm = above.zip(stop.row..).any(|(cell, row)| cell.row != row);
    fall.distance + 500 * usize::from(is_on_arm) + 1000 * usize::from(fall.caught_on_ledge())
}

/// The rows of `count` throws that keep the judge's promises, or `None` if at some point none does.
pub(super) fn choose(
    cave: &Grid,
    count: usize,
    mirrored: bool,
    judge: Option<&Judge>,
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let mut play = Play::new(cave);
    let mut rows = Vec::new();
    let mut earnest_throws = 0;
    for (index, aim) in plan(cave, count, mirrored, dice).into_iter().enumerate() {
        earnest_throws += usize::from(aim != Aim::Spare);
        // A built shape has one row that matters, and has it only while it is whole.
        let thorough = aim != Aim::Spare && (earnest_throws <= 2 || index + 1 == count);
        let tries = if thorough { cave.height } else { ROWS_TRIED };
        let outcomes = rows_to_try(cave.height, aim, dice).filter_map(|row| {
            let turn = play.foresee(row);
            let legal = judge.is_none_or(|judge| allows(judge, turn.as_ref()));
            legal.then(|| (Reverse(aim.score(turn.as_ref())), row))
        });
        let outcomes = outcomes.take(if aim == Aim::Anything { 1 } else { tries });
        let (_, row) = outcomes.min_by_key(|outcome| outcome.0)?;
        rows.push(row);
        play.throw(row);
    }
    Some(rows)
}

/// A cave that ends empty hides every mistake, so a long game at a small one mostly spares it.
fn plan(cave: &Grid, count: usize, mirrored: bool, dice: &mut Dice) -> Vec<Aim> {
    let earnest = dice.pick(&[3, cave.count() / 8 + 2, cave.count() / 3 + 2, count]);
    let waits = if dice.chance(20) {
        dice.between(0, count) & !1
    } else {
        0
    };
    let waits = waits + usize::from(mirrored && dice.chance(70));
    let mut aim_of = |index: usize| {
        let is_key = index == waits || index + 1 == count;
        if !is_key && (index < waits || dice.below(count - waits) >= earnest) {
            return Aim::Spare;
        }
        use Aim::{AnyFall, Anything, HardFall, HeavyFall, Spare};
        if index == waits && dice.chance(50) {
            return HardFall;
        }
        let seldom = dice.pick(&[Spare, Anything, Anything]);
        dice.pick(&[
            HardFall, HardFall, HardFall, HeavyFall, AnyFall, AnyFall, seldom,
        ])
    };
    (0..count).map(&mut aim_of).collect()
}

/// Every row, shuffled. The top row is the likeliest to be empty, so sparing tries it early.
fn rows_to_try(height: usize, aim: Aim, dice: &mut Dice) -> impl Iterator<Item = usize> {
    let mut rows: Vec<usize> = (0..height).collect();
    (0..height).map(move |tried| {
        let wants_top = aim == Aim::Spare && tried == 1;
        let pick = if wants_top {
            height - 1
        } else {
            dice.between(tried, height - 1)
        };
        rows.swap(tried, pick);
        rows[tried]
    })
}
