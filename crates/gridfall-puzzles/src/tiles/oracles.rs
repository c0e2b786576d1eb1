//! What must hold of the fast 2048 solver.

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode, same, same_events};
use gridfall_harness::{Case, Dice, Oracle, Recipe, Sizes};
use gridfall_model::tiles::{Board, Direction};
use gridfall_reference::tiles as reference;
use gridfall_solver::Switch;
use gridfall_solver::tiles::testing::{SETS, SWITCHES};
use gridfall_solver::tiles::{Play, Solver};

use super::{Tiles, rule, to_game, to_grid, value};

/// The most work that the reference is given for an answer, and in a check.
const REFERENCE_WORK: f64 = 2e7;
const CHECKED_WORK: f64 = 3_000.0;

const PLAIN: Oracle = Oracle {
    name: "tiles",
    puzzle: &Tiles,
    is_independent: true,
    draw: |dice| draw(dice, &[(1, 3, 5), (2, 4, 4), (3, 4, 4), (3, 6, 3)]),
    load: |case| work(case) / 30_000.0,
    check: |case, code| check(case, code, false),
    switch_sets: || SETS.len(),
    trials: 3_000,
    spaces: &[
        Space::grids(2, 2, 5).with_moves(0, 4),
        Space::grids(3, 3, 2).with_moves(3, 3),
        Space::grids(3, 3, 4).with_moves(1, 5),
    ],
};

pub(super) const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        name: "tiles_large",
        // On either side of each width of a vector.
        draw: |dice| draw(dice, &[(7, 20, 5), (14, 18, 4), (30, 34, 3), (33, 64, 2)]),
        load: |case| work(case) / 450_000.0,
        check: |case, code| check(case, code, true),
        trials: 200,
        spaces: &[],
        ..PLAIN
    },
    Oracle {
        name: "tiles_deep",
        draw: |dice| draw(dice, &[(2, 3, 16), (3, 4, 10), (4, 6, 8), (5, 20, 6)]),
        // Ten moves at 20x20, and a little more.
        load: |case| work(case) / 4.6e8,
        check: |case, code| check(case, code, true),
        trials: 150,
        spaces: &[],
        ..PLAIN
    },
];

/// The answer without the solver: from the reference, or from the plain search where that is slow.
pub(super) fn slow_answer(case: &Case) -> u64 {
    if work(case) <= REFERENCE_WORK {
        return reference::solve(&to_game(case)).largest;
    }
    value(rule::best(&case.grid, case.moves.len()))
}

/// A case from one of some classes: the least side, the most, and the most moves.
fn draw(dice: &mut Dice, classes: &[(usize, usize, usize)]) -> Case {
    let (low, high, moves) = dice.pick(classes);
    let sizes = Sizes::boards(low..=high, low..=high).with_moves(moves / 2..=moves);
    Recipe::beyond_promises(&Tiles, sizes).sample(dice).case
}

/// The cells that a search of every line looks at. A move has a cost of its own besides.
fn work(case: &Case) -> f64 {
    4_f64.powi(case.moves.len() as i32) * (case.area() + 30) as f64
}

fn check(case: &Case, code: SwitchCode, may_start_threads: bool) -> Result<(), Mismatch> {
    let mut switches = code.decode(SWITCHES, SETS);
    switches.retain(|&switch| may_start_threads || switch != Switch::TwoThreads);
    compare(case, &switches).map_err(|mismatch| mismatch.with_switches(&switches))
}

/// The tile is that of the plain search, and the solver's line makes it on the reference. Where the
/// reference can follow, it keeps the plain search honest.
fn compare(case: &Case, switches: &[Switch]) -> Result<(), Mismatch> {
    let (game, expected) = (
        to_game(case),
        value(rule::best(&case.grid, case.moves.len())),
    );
    if work(case) <= CHECKED_WORK {
        let naive = reference::solve(&game).largest;
        same(
            "the tile",
            ("reference", &naive),
            ("plain search", &expected),
        )?;
    }
    let actual = Solver::with_switches(switches).solve(&game);
    let what = format_args!("the solver's moves {:?}", actual.moves);
    same(
        what,
        ("plain search", &expected),
        ("solver", &actual.largest),
    )?;
    let (made, idle) = compare_moves(game.board(), &actual.moves, switches)?;
    same(
        what,
        ("made by a replay", &made),
        ("stated", &actual.largest),
    )?;
    let line = (idle, actual.moves.len() <= game.moves(), actual.optimal);
    same_events(
        "idle moves, a line that fits, and optimal",
        &(0, true, true),
        &line,
    )?;
    if switches.contains(&Switch::TwoThreads) {
        let mut others = switches.to_vec();
        others.retain(|&switch| switch != Switch::TwoThreads);
        let alone = Solver::with_switches(&others).solve(&game);
        same_events("on one thread and on two", &alone, &actual)?;
    }
    // A best line may be empty, and has no idle move.
    let any = Direction::ALL[case.grid.count() % 4];
    compare_moves(game.board(), &[any], switches).map(drop)
}

/// The solver and the plain rule equal the reference after each move. Gives the largest tile at the
/// end, and the moves that changed nothing.
fn compare_moves(
    board: &Board,
    moves: &[Direction],
    switches: &[Switch],
) -> Result<(u64, usize), Mismatch> {
    let (mut naive, mut fast) = (
        reference::Play::new(board),
        Play::with_switches(board, switches),
    );
    let (mut plain, mut largest, mut idle) = (to_grid(board), board.largest(), 0);
    for (number, &direction) in (1..).zip(moves) {
        let (expected, actual) = (naive.slide(direction), fast.slide(direction));
        let (what, board) = (format_args!("move {number}, {direction:?}"), naive.board());
        same(what, ("reference", &board), ("solver", &fast.board()))?;
        same_events(what, &expected, &actual)?;
        plain = rule::slide(&plain, direction);
        same_events(
            format_args!("the plain rule at {what}"),
            &to_grid(&board),
            &plain,
        )?;
        (largest, idle) = (
            expected.largest,
            idle + usize::from(expected.slides.is_empty()),
        );
    }
    Ok((largest, idle))
}
