//! What must hold of the fast mineral solver.

mod compare;
mod draw;
mod laws;

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode};
use gridfall_harness::{Oracle, Values, game_of};
use gridfall_model::mineral::Game;
use gridfall_solver::Switch;
use gridfall_solver::mineral::testing::{SETS, SWITCHES};

use super::puzzle::Mineral2;

const PLAIN: Oracle = Oracle {
    draw: draw::small,
    // Six throws at 6x10, which has room for a ledge.
    load: |case| work(case) / 420.0,
    // Four throws at 4x4, or one at 6x7, which has room for a ledge.
    kept_load: 0.2,
    check: |case, code| with_switches(case, code, compare::engines),
    switch_sets: SETS.len(),
    trials: 8_000,
    ..Oracle::of::<Mineral2>("mineral")
};

const WIDE: Oracle = Oracle {
    name: "mineral_wide",
    draw: draw::wide,
    // Three words of columns, with a few rows and throws.
    load: |case| work(case) / 5_000.0,
    kept_load: 1.0,
    check: |case, code| with_switches(case, code, compare::from_both_sides),
    trials: 2_000,
    ..PLAIN
};

/// Comparisons with the reference at three sizes, and laws for caves that it cannot follow.
pub const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        spaces: SPACES,
        ..WIDE
    },
    Oracle {
        name: "mineral_large",
        draw: draw::large,
        // A hundred throws at 100x100, and a little more.
        load: |case| work(case) / 1_100_000.0,
        trials: 300,
        ..WIDE
    },
    Oracle {
        name: "mineral_laws",
        is_independent: false,
        draw: draw::any,
        // A hundred throws at 400x300.
        load: |case| work(case) / 12_500_000.0,
        check: |case, code| with_switches(case, code, laws::check),
        trials: 400,
        ..WIDE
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
fn work(case: &Values) -> f64 {
    case.board().cells.len() as f64 * (case.moves() + 1) as f64
}

fn with_switches(
    case: &Values,
    code: SwitchCode,
    check: fn(&Game, &[Switch]) -> Result<(), Mismatch>,
) -> Result<(), Mismatch> {
    let switches = code.decode(SWITCHES, SETS);
    check(&game_of::<Mineral2>(case), &switches)
        .map_err(|mismatch| mismatch.with_switches(&switches))
}
