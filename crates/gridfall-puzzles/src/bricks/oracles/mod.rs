//! What must hold of the fast bricks solver.

mod compare;
mod draw;
mod laws;

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode, same};
use gridfall_harness::{Oracle, Values, game_of};
use gridfall_model::bricks::Game;
use gridfall_solver::Switch;
use gridfall_solver::bricks::testing::{SETS, SWITCHES};

use super::puzzle::Bricks;
use super::rule::sequences;
use crate::search::on_one_thread;

/// The most work that the reference is given: a few milliseconds.
const REFERENCE_WORK: f64 = 150_000.0;
/// With so few sequences, even a fuzzer can afford every check.
const FEW_SEQUENCES: f64 = 9.0;
/// The most sequences that are left to a solver with its main pruning switched off: the judge's.
const UNPRUNED_SEQUENCES: f64 = 21_000.0;

const PLAIN: Oracle = Oracle {
    draw: draw::small,
    load: |case| work(case) / 2_000.0,
    // Two balls at 3x6, or four at 2x4.
    kept_load: 0.32,
    check: |case, code| {
        with_switches(case, code, |game, switches| {
            // Starting threads would take longer than all the rest.
            let switches = &on_one_thread(switches);
            if sequences(case) <= FEW_SEQUENCES {
                compare_all(game, switches, work(case))
            } else {
                compare::with_plain_search(game, switches).map(drop)
            }
        })
    },
    switch_sets: SETS.len(),
    trials: 4_000,
    spaces: &[
        walls(3, 3, 3, 3),
        walls(3, 2, 9, 2),
        walls(2, 3, 9, 4),
        walls(3, 3, 4, 4),
        walls(2, 6, 3, 6),
        walls(5, 2, 3, 3),
        walls(4, 4, 2, 4),
        walls(3, 4, 3, 4),
        walls(4, 3, 3, 4),
        walls(3, 4, 4, 4),
    ],
    ..Oracle::of::<Bricks>("bricks")
};

/// From the quickest, which suits a fuzzer, to those for walls that only the solver can finish.
pub const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        name: "bricks_deep",
        draw: draw::deep,
        load: |case| work(case) / 100_000.0,
        kept_load: 1.0,
        check: |case, code| {
            with_switches(case, code, |game, switches| {
                compare::proofs(game, &on_one_thread(switches))
            })
        },
        trials: 1_500,
        spaces: &[],
        ..PLAIN
    },
    Oracle {
        name: "bricks_large",
        draw: draw::large,
        // Four balls at 12x15, and a little more.
        load: |case| work(case) / 5_000_000.0,
        kept_load: 1.0,
        check: |case, code| {
            with_switches(case, code, |game, switches| {
                compare_all(game, switches, work(case))
            })
        },
        trials: 500,
        spaces: &[],
        ..PLAIN
    },
    Oracle {
        name: "bricks_laws",
        is_independent: false,
        draw: draw::any,
        // Ten balls at 12x15.
        load: |case| work(case) / 1.4e13,
        kept_load: 1.0,
        check: |case, code| with_switches(case, code, laws::check),
        trials: 300,
        spaces: &[],
        ..PLAIN
    },
];

const fn walls(width: usize, height: usize, value: u8, balls: usize) -> Space {
    Space::settled(width, height, value).with_moves(1, balls)
}

/// The cells that a search of every sequence looks at. A ball costs as much as 30 besides.
fn work(case: &Values) -> f64 {
    let wall = case.board();
    sequences(case).max(wall.width as f64) * (wall.cells.len() + 30) as f64
}

fn with_switches(
    case: &Values,
    code: SwitchCode,
    check: impl Fn(&Game, &[Switch]) -> Result<(), Mismatch>,
) -> Result<(), Mismatch> {
    let mut switches = code.decode(SWITCHES, SETS);
    if sequences(case) > UNPRUNED_SEQUENCES {
        switches.retain(|&switch| switch != Switch::NoSleeping);
    }
    check(&game_of::<Bricks>(case), &switches).map_err(|mismatch| mismatch.with_switches(&switches))
}

/// Where the reference can follow, it keeps the plain search honest.
fn compare_all(game: &Game, switches: &[Switch], work: f64) -> Result<(), Mismatch> {
    compare::long_play(game, switches)?;
    let fewest = compare::with_plain_search(game, switches)?;
    if work <= REFERENCE_WORK {
        let expected = gridfall_reference::bricks::solve(game).remaining;
        same(
            "the count",
            ("reference", expected),
            ("plain search", fewest),
        )?;
    }
    Ok(())
}
