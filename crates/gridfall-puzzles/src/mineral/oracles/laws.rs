//! What can be checked of mineral with no reference, and so at any size.

use gridfall_harness::oracle::{Mismatch, same};
use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Game, Side, Throw};
use gridfall_reference::mineral as reference;
use gridfall_solver::Switch;
use gridfall_solver::mineral::{Play, solve, testing};

use super::compare;
use crate::mineral::rule::{IN_CAVE, opposite};

/// Up to so many looks at a cell, the reference is quick beside the laws. What the plain comparison
/// leaves out of it is then checked too.
const REFERENCE_WORK: usize = 60_000;

pub(super) fn check(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    // The laws themselves play with no switches, so each also shows that those change nothing.
    let solution = testing::solve(game, switches);
    let cave = game.cave();
    if cave.width() * cave.height() <= REFERENCE_WORK / (game.throws().len() + 1) {
        compare::same_solution(&reference::solve(game), &solution)?;
        let outside = Throw {
            row: cave.height(),
            side: Side::Left,
        };
        compare::throws(cave, [outside], switches)?;
    }
    let is_answer =
        |how, other: Cave| same("the answer", ("at once", &solution.cave), (how, &other));
    is_answer("throw by throw", throw_by_throw(game)?)?;
    is_answer("without events", without_events(game))?;
    is_answer("in a mirror", in_a_mirror(game))?;
    is_answer("cut in two", cut_in_two(game))?;
    padding_changes_nothing(game, &solution.cave)
}

/// Minerals are conserved but for hits, and nothing is loose after a throw.
fn throw_by_throw(game: &Game) -> Result<Cave, Mismatch> {
    let mut play = Play::new(game.cave());
    let mut count = game.cave().count();
    for (number, throw) in (1..).zip(game.throws()) {
        count -= usize::from(play.throw(throw).expect(IN_CAVE).hit.is_some());
        let cave = play.cave();
        let what = format_args!("minerals after throw {number}");
        same(what, ("by the hits", count), ("in the cave", cave.count()))?;
        // A fresh play knows nothing of what this one believes.
        let loose = Play::new(&cave).loose().count();
        same(what, ("may be loose", 0), ("are loose", loose))?;
    }
    Ok(play.cave())
}

fn without_events(game: &Game) -> Cave {
    let mut play = Play::new(game.cave());
    for throw in game.throws() {
        play.throw_quietly(throw).expect(IN_CAVE);
    }
    play.cave()
}

fn in_a_mirror(game: &Game) -> Cave {
    let mirrored = |cave: &Cave| Cave::from_grid(&cave.grid().mirrored());
    let mut play = Play::new(&mirrored(game.cave()));
    for Throw { row, side } in game.throws() {
        play.throw(Throw {
            row,
            side: opposite(side),
        })
        .expect(IN_CAVE);
    }
    mirrored(&play.cave())
}

fn cut_in_two(game: &Game) -> Cave {
    // After an even number of throws, the next comes from the left again.
    let played = game.throws().len().div_ceil(2) / 2 * 2;
    let halfway = answer(game.cave().clone(), game.throws().take(played));
    answer(halfway, game.throws().skip(played))
}

/// The padding puts the edge of a word in the middle of the cave.
fn padding_changes_nothing(game: &Game, unpadded: &Cave) -> Result<(), Mismatch> {
    let left = 64 - unpadded.width() / 2 % 64;
    let padded = |cave: &Cave| {
        let has_mineral =
            |cell: Cell| cave.has_mineral(Cell::at((cell.column.wrapping_sub(left), cell.row)));
        Cave::from_fn(left + cave.width() + 2, cave.height() + 3, has_mineral)
    };
    // The very largest caves have no room for it.
    let (Ok(start), Ok(expected)) = (padded(game.cave()), padded(unpadded)) else {
        return Ok(());
    };
    same(
        "the answer",
        ("padded afterwards", &expected),
        ("padded first", &answer(start, game.throws())),
    )
}

fn answer(cave: Cave, throws: impl Iterator<Item = Throw>) -> Cave {
    solve(&Game::new(cave, throws.map(|throw| throw.row)).expect(IN_CAVE)).cave
}
