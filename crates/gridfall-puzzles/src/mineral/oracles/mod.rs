//! What must hold of the fast mineral solver.

mod draw;
mod laws;

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode, same, same_events};
use gridfall_harness::{Case, Oracle};
use gridfall_model::mineral::{Cave, Flags, Game, Side, Solution, Throw};
use gridfall_reference::mineral as reference;
use gridfall_solver::Switch;
use gridfall_solver::mineral::Play;
use gridfall_solver::mineral::testing::{self, SETS, SWITCHES};

use super::{Mineral, to_game};

const PLAIN: Oracle = Oracle {
    name: "mineral",
    puzzle: &Mineral,
    is_independent: true,
    draw: draw::small,
    load: |case| looks(case) / 420.0,
    check: |case, code| with_switches(case, code, compare),
    switch_sets: || SETS.len(),
    trials: 8_000,
    spaces: &[],
};

const WIDE: Oracle = Oracle {
    name: "mineral_wide",
    draw: draw::wide,
    load: |case| looks(case) / 5_000.0,
    check: |case, code| with_switches(case, code, compare_from_both_sides),
    trials: 2_000,
    ..PLAIN
};

pub(super) const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        spaces: SPACES,
        ..WIDE
    },
    Oracle {
        name: "mineral_large",
        draw: draw::large,
        // A hundred throws at 100x100, and a little more.
        load: |case| looks(case) / 1_100_000.0,
        trials: 300,
        ..WIDE
    },
    Oracle {
        name: "mineral_laws",
        is_independent: false,
        draw: draw::any,
        load: |case| looks(case) / 12_500_000.0,
        check: |case, code| with_switches(case, code, laws::check),
        trials: 400,
        ..PLAIN
    },
];

const SPACES: &[Space] = &[
    caves(1, 1),
    caves(2, 2),
    caves(3, 3),
    caves(2, 3),
    caves(3, 2),
    caves(1, 4),
    caves(4, 1),
    caves(2, 4),
    caves(4, 2),
    caves(3, 4),
    caves(4, 3),
    caves(4, 4),
    caves(3, 6),
    caves(6, 3),
    caves(4, 5),
    caves(5, 4),
    caves(3, 7),
    caves(4, 6),
    caves(6, 4),
    caves(5, 5),
    caves(5, 6),
];

const fn caves(width: usize, height: usize) -> Space {
    Space::grids(width, height, 1).with_moves(1, 1)
}

/// The reference looks at every cell at the start, and after every throw.
fn looks(case: &Case) -> f64 {
    (case.area() * (case.moves.len() + 1)) as f64
}

fn with_switches(
    case: &Case,
    code: SwitchCode,
    check: fn(&Game, &[Switch]) -> Result<(), Mismatch>,
) -> Result<(), Mismatch> {
    let switches = code.decode(SWITCHES, SETS);
    check(&to_game(case), &switches).map_err(|mismatch| mismatch.with_switches(&switches))
}

/// The solver equals the reference: after each throw, and in the answer and its flags.
fn compare(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let expected = compare_throws(game.cave(), game.throws(), switches)?;
    let actual = testing::solve(game, switches);
    same_cave("the answer", &expected.cave, &actual.cave)?;
    same_events("the flags", &expected.flags, &actual.flags)
}

/// A game's first throw comes from the left, but a `Play` takes any.
fn compare_from_both_sides(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    compare(game, switches)?;
    let side = Side::Right;
    let first = game.throws().take(1).map(|throw| Throw { side, ..throw });
    compare_throws(game.cave(), first, switches).map(drop)
}

/// Plays on both engines. The result is the reference's, so that it need not play twice.
fn compare_throws(
    cave: &Cave,
    throws: impl IntoIterator<Item = Throw>,
    switches: &[Switch],
) -> Result<Solution, Mismatch> {
    let (mut naive, mut fast) = (
        reference::Play::new(cave),
        Play::with_switches(cave, switches),
    );
    let (loose, mut cave, mut flags) = (naive.loose(), cave.clone(), Flags::default());
    same_cave("loose at the start", &loose, &fast.loose())?;
    flags.loose_at_start = loose.count() > 0;
    let mut loose_at_end = loose.count();
    for (index, throw) in throws.into_iter().enumerate() {
        let (expected, actual) = (naive.throw(throw), fast.throw(throw));
        let what = format_args!("throw {}, {throw:?}", index + 1);
        cave = naive.cave();
        same_cave(what, &cave, &fast.cave())?;
        same_events(what, &expected, &actual)?;
        let Ok(turn) = expected else { continue };
        match &turn.falls[..] {
            [_, _, ..] => flags.two_clusters = flags.two_clusters.or(Some(index)),
            [fall] if fall.caught_on_ledge() => flags.ledge = flags.ledge.or(Some(index)),
            _ => {}
        }
        loose_at_end = 0;
    }
    let actual = fast.loose().count();
    same(
        "loose at the end",
        ("by the rules", &loose_at_end),
        ("solver", &actual),
    )?;
    Ok(Solution::new(cave, flags))
}

fn same_cave(
    what: impl std::fmt::Display,
    reference: &Cave,
    solver: &Cave,
) -> Result<(), Mismatch> {
    same(what, ("reference", reference), ("solver", solver))
}
