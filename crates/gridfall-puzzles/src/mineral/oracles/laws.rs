//! What can be checked of mineral with no reference, and so at any size.

use gridfall_harness::oracle::{Mismatch, same, same_events};
use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Game, Side, Throw};
use gridfall_reference::mineral as reference;
use gridfall_solver::Switch;
use gridfall_solver::mineral::testing;
use gridfall_solver::mineral::{Play, solve};

use super::{compare_throws, looks, same_cave};
use crate::mineral::{IN_CAVE, to_case, to_cave, to_grid};

/// Up to so many looks, what the plain comparison leaves out of the reference is checked too.
const REFERENCE_LOOKS: f64 = 60_000.0;

pub(super) fn check(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    // The laws themselves play with no switches, so each also shows that those change nothing.
    let solution = testing::solve(game, switches);
    if looks(&to_case(game)) <= REFERENCE_LOOKS {
        let expected = reference::solve(game);
        same_cave("the answer", &expected.cave, &solution.cave)?;
        same_events("the flags", &expected.flags, &solution.flags)?;
        let (row, side) = (game.cave().height(), Side::Left);
        compare_throws(game.cave(), [Throw { row, side }], switches)?;
    }
    let answer = &solution.cave;
    each_throw_is_sound(game, answer)?;
    events_change_nothing(game, answer)?;
    mirroring_changes_nothing(game, answer)?;
    padding_changes_nothing(game, answer)?;
    resuming_changes_nothing(game, answer)
}

fn events_change_nothing(game: &Game, answer: &Cave) -> Result<(), Mismatch> {
    let mut quiet = Play::new(game.cave());
    for throw in game.throws() {
        quiet.throw_quietly(throw).expect(IN_CAVE);
    }
    same(
        "the answer",
        ("at once", answer),
        ("without events", &quiet.cave()),
    )
}

/// Minerals are conserved but for hits, and nothing is loose after a throw.
fn each_throw_is_sound(game: &Game, answer: &Cave) -> Result<(), Mismatch> {
    let mut play = Play::new(game.cave());
    let mut count = game.cave().count();
    for (number, throw) in (1..).zip(game.throws()) {
        count -= usize::from(play.throw(throw).expect(IN_CAVE).hit.is_some());
        let cave = play.cave();
        let what = format_args!("minerals after throw {number}");
        same(
            what,
            ("by the hits", &count),
            ("in the cave", &cave.count()),
        )?;
        // A fresh play knows nothing of what this one believes.
        let loose = Play::new(&cave).loose().count();
        same(what, ("may be loose", &0), ("are loose", &loose))?;
    }
    same(
        "the answer",
        ("throw by throw", &play.cave()),
        ("at once", answer),
    )
}

fn mirroring_changes_nothing(game: &Game, answer: &Cave) -> Result<(), Mismatch> {
    let mirrored = |cave: &Cave| to_cave(&to_grid(cave).mirrored());
    let mut play = Play::new(&mirrored(game.cave()));
    for Throw { row, side } in game.throws() {
        let side = if side == Side::Left {
            Side::Right
        } else {
            Side::Left
        };
        play.throw(Throw { row, side }).expect(IN_CAVE);
    }
    same(
        "the answer",
        ("as given", answer),
        ("in a mirror", &mirrored(&play.cave())),
    )
}

/// The padding puts the edge of a word in the middle of the cave.
fn padding_changes_nothing(game: &Game, answer: &Cave) -> Result<(), Mismatch> {
    let left = 64 - answer.width() / 2 % 64;
    let padded = |cave: &Cave| {
        let mut wider = Cave::new(left + cave.width() + 2, cave.height() + 3).ok()?;
        for Cell { row, column } in cave.minerals() {
            let column = left + column;
            wider.set(Cell { row, column }, true).ok()?;
        }
        Some(wider)
    };
    let Some((start, expected)) = padded(game.cave()).zip(padded(answer)) else {
        return Ok(());
    };
    let game = Game::new(start, game.throws().map(|throw| throw.row)).expect(IN_CAVE);
    same(
        "the answer",
        ("padded afterwards", &expected),
        ("padded first", &solve(&game).cave),
    )
}

fn resuming_changes_nothing(game: &Game, answer: &Cave) -> Result<(), Mismatch> {
    let rows: Vec<usize> = game.throws().map(|throw| throw.row).collect();
    // After an even number of throws, the next comes from the left again.
    let (first, second) = rows.split_at(rows.len().div_ceil(2) / 2 * 2);
    let play =
        |cave, rows: &[usize]| solve(&Game::new(cave, rows.iter().copied()).expect(IN_CAVE)).cave;
    let resumed = play(play(game.cave().clone(), first), second);
    same(
        "the answer",
        ("in one go", answer),
        ("cut in two", &resumed),
    )
}
