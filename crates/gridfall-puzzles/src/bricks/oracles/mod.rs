//! What must hold of the fast bricks solver.

mod draw;
mod laws;

use std::collections::HashSet;

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode, same, same_events};
use gridfall_harness::{Case, Oracle};
use gridfall_model::bricks::{Game, Wall};
use gridfall_reference::bricks as reference;
use gridfall_solver::Switch;
use gridfall_solver::bricks::testing::{SETS, SWITCHES};
use gridfall_solver::bricks::{Play, Solver};

use super::{Bricks, rule, to_game};

/// The most work that the reference is given.
const REFERENCE_WORK: f64 = 150_000.0;
/// The most balls times cells of one play, ball by ball.
const CELLS_PLAYED: usize = 25_000;
/// The most sequences that are left to a solver with its main pruning switched off.
const UNPRUNED_SEQUENCES: f64 = 21_000.0;

const PLAIN: Oracle = Oracle {
    name: "bricks",
    puzzle: &Bricks,
    is_independent: true,
    draw: draw::small,
    load: |case| work(case) / 2_000.0,
    check: |case, code| with_switches(case, code, compare_quickly),
    switch_sets: || SETS.len(),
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
};

pub(super) const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        name: "bricks_deep",
        draw: draw::deep,
        load: |case| work(case) / 100_000.0,
        check: |case, code| with_switches(case, code, compare_proofs),
        trials: 1_500,
        spaces: &[],
        ..PLAIN
    },
    Oracle {
        name: "bricks_large",
        draw: draw::large,
        // Four balls at 12x15, and a little more.
        load: |case| work(case) / 5_000_000.0,
        check: |case, code| with_switches(case, code, compare),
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
        check: |case, code| with_switches(case, code, laws::check),
        trials: 300,
        spaces: &[],
        ..PLAIN
    },
];

const fn walls(width: usize, height: usize, value: u8, balls: usize) -> Space {
    let walls = Space::grids(width, height, value).settled();
    walls.with_moves(1, balls)
}

fn sequences(case: &Case) -> f64 {
    (case.grid.width as f64).powi(case.moves.len() as i32)
}

/// The cells that a search of every sequence looks at. A ball has a cost of its own besides.
fn work(case: &Case) -> f64 {
    sequences(case).max(case.grid.width as f64) * (case.area() + 30) as f64
}

fn with_switches(
    case: &Case,
    code: SwitchCode,
    check: fn(&Case, &[Switch]) -> Result<(), Mismatch>,
) -> Result<(), Mismatch> {
    let mut switches = code.decode(SWITCHES, SETS);
    if sequences(case) > UNPRUNED_SEQUENCES {
        switches.retain(|&switch| switch != Switch::NoSleeping);
    }
    check(case, &switches).map_err(|mismatch| mismatch.with_switches(&switches))
}

fn on_one_thread(switches: &[Switch]) -> Vec<Switch> {
    let mut switches = switches.to_vec();
    switches.retain(|&switch| switch != Switch::TwoThreads);
    switches
}

/// The count is that of a plain search, and each ball is compared with the reference. The smallest
/// games get all of the reference.
fn compare_quickly(case: &Case, switches: &[Switch]) -> Result<(), Mismatch> {
    // Starting threads would take longer than all the rest.
    let switches = &on_one_thread(switches);
    if sequences(case) <= 9.0 {
        return compare(case, switches);
    }
    finds(
        case,
        &to_game(case),
        ("plain search", fewest_left(case)),
        switches,
    )
}

/// The plain search costs the most, so its count is also put to the pruning rules where each does
/// all the work: at every depth, and with no good line found beforehand to hide a wrong cut.
fn compare_proofs(case: &Case, switches: &[Switch]) -> Result<(), Mismatch> {
    let (game, fewest) = (to_game(case), fewest_left(case));
    let switches = &on_one_thread(switches);
    finds(case, &game, ("plain search", fewest), switches)?;
    for without in [&[][..], &[Switch::NoParts], &[Switch::NoBound]] {
        let proof = [&[Switch::Eager, Switch::Tight], without].concat();
        let what = format_args!("a bare proof, with the switches {proof:?}");
        let found = Solver::with_switches(&proof).solve(&game).remaining;
        same(what, ("plain search", &fewest), ("solver", &found))?;
    }
    Ok(())
}

/// Adds a long play. Where the reference can follow, it keeps the plain search honest.
fn compare(case: &Case, switches: &[Switch]) -> Result<(), Mismatch> {
    let (game, fewest) = (to_game(case), fewest_left(case));
    if work(case) <= REFERENCE_WORK {
        let expected = reference::solve(&game);
        let (count, gap) = (expected.remaining, expected.flags.loose_at_start);
        same(
            "the count",
            ("reference", &count),
            ("plain search", &fewest),
        )?;
        let has_gap = rule::has_gap(&case.grid);
        same("a gap", ("reference", &gap), ("plain rule", &has_gap))?;
    }
    compare_long_play(&game, switches)?;
    finds(case, &game, ("plain search", fewest), switches)
}

/// Every sequence of balls, by the plain rule. A wall that two sequences leave is followed once.
fn fewest_left(case: &Case) -> usize {
    let (mut walls, mut fewest) = (HashSet::from([case.grid.clone()]), case.grid.count());
    for balls_left in (0..case.moves.len()).rev() {
        for wall in std::mem::take(&mut walls) {
            for next in (0..wall.width).filter_map(|x| rule::drop_ball(&wall, x)) {
                fewest = fewest.min(next.count());
                walls.extend((balls_left > 0).then_some(next));
            }
        }
    }
    fewest
}

/// The solver proves this count, and its sequence leaves it on the reference, with every ball a hit.
fn finds(
    case: &Case,
    game: &Game,
    (source, fewest): (&str, usize),
    switches: &[Switch],
) -> Result<(), Mismatch> {
    let actual = Solver::with_switches(switches).solve(game);
    let what = format_args!("the solver's columns {:?}, from 0", actual.columns);
    let (left, hits) = compare_balls(game.wall(), actual.columns.iter().copied(), switches)?;
    same(what, (source, &fewest), ("solver", &actual.remaining))?;
    same(what, ("left by a replay", &left), ("stated", &fewest))?;
    let (listed, hits) = (actual.columns.len(), hits.min(game.balls()));
    same(what, ("balls that hit", &hits), ("listed", &listed))?;
    let flags = (actual.flags.loose_at_start, actual.optimal);
    let expected = (rule::has_gap(&case.grid), true);
    same_events("loose at the start, and optimal", &expected, &flags)
}

/// Unless the wall is very large, this play reaches every column and the one past the last.
fn compare_long_play(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let wall = game.wall();
    let (columns, first) = (wall.width() + 1, wall.count());
    let balls = (columns + game.balls()).min(CELLS_PLAYED / (wall.width() * wall.height()));
    // 67 is a prime above any width, so this stride leaves out no column.
    let play = (1..=balls).map(|ball| (first + ball * 67) % columns);
    compare_balls(wall, play, switches).map(drop)
}

/// The solver equals the reference after each ball. Gives the bricks left and the balls that hit.
fn compare_balls(
    wall: &Wall,
    columns: impl Iterator<Item = usize>,
    switches: &[Switch],
) -> Result<(usize, usize), Mismatch> {
    let (mut naive, mut fast) = (
        reference::Play::new(wall),
        Play::with_switches(wall, switches),
    );
    let (mut left, mut hits) = (wall.count(), 0);
    for (number, column) in (1..).zip(columns) {
        let (expected, actual) = (naive.drop_ball(column).ok(), fast.drop_ball(column).ok());
        let what = format_args!("ball {number}, in column {column} from 0");
        same(what, ("reference", &naive.wall()), ("solver", &fast.wall()))?;
        same_events(what, &expected, &actual)?;
        if let Some(turn) = expected.filter(|turn| !turn.waves.is_empty()) {
            (left, hits) = (turn.remaining, hits + 1);
        }
    }
    Ok((left, hits))
}
