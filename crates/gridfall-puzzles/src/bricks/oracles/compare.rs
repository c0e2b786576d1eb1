//! The solver beside the reference and the plain search.

use gridfall_harness::oracle::{Mismatch, same, same_events, same_in_engines};
use gridfall_model::bricks::{Game, Solution, Wall};
use gridfall_reference::bricks as reference;
use gridfall_solver::Switch;
use gridfall_solver::bricks::{Play, Solver};

use crate::bricks::rule::fewest_left;

/// The most balls times cells of one long play, which takes a few milliseconds.
const CELLS_PLAYED: usize = 25_000;

pub(super) fn with_plain_search(game: &Game, switches: &[Switch]) -> Result<usize, Mismatch> {
    let fewest = fewest_left(game.wall().grid(), game.balls());
    finds(game, ("plain search", fewest), switches)?;
    Ok(fewest)
}

/// The plain search costs the most, so its count is also put to the pruning rules where each does
/// all the work: at every depth, and with no good line found beforehand to hide a wrong cut.
pub(super) fn proofs(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let fewest = with_plain_search(game, switches)?;
    for without in [&[][..], &[Switch::NoParts], &[Switch::NoBound]] {
        let proof = [&[Switch::Eager, Switch::Tight], without].concat();
        let what = format_args!("a bare proof, with the switches {proof:?}");
        let found = Solver::with_switches(&proof).solve(game).remaining;
        same(what, ("plain search", fewest), ("solver", found))?;
    }
    Ok(())
}

/// Unless the wall is very large, this play reaches every column and the one past the last.
pub(super) fn long_play(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let wall = game.wall();
    let columns = wall.width() + 1;
    let first = wall.count();
    let balls = (columns + game.balls()).min(CELLS_PLAYED / wall.grid().cells.len());
    // 67 is a prime above any width, so this stride leaves out no column.
    let play: Vec<usize> = (1..=balls)
        .map(|ball| (first + ball * 67) % columns)
        .collect();
    each_ball(wall, &play, switches).map(drop)
}

/// The solver proves this count, and its sequence leaves it on the reference, with every ball a
/// hit.
pub(super) fn finds(
    game: &Game,
    (source, fewest): (&str, usize),
    switches: &[Switch],
) -> Result<(), Mismatch> {
    let Solution {
        remaining,
        columns,
        optimal,
        flags,
        ..
    } = Solver::with_switches(switches).solve(game);
    let what = format_args!("the solver's columns {columns:?}, from 0");
    let (end, hits) = each_ball(game.wall(), &columns, switches)?;
    same(what, (source, fewest), ("solver", remaining))?;
    same(what, ("left by a replay", end.count()), ("stated", fewest))?;
    same(
        what,
        ("balls that hit", hits.min(game.balls())),
        ("listed", columns.len()),
    )?;
    let expected = (game.wall().grid().has_gaps(), true);
    same_events(
        "loose at the start, and optimal",
        &expected,
        &(flags.loose_at_start, optimal),
    )
}

/// The solver equals the reference after each ball. Gives the last wall, and the balls that hit.
pub(super) fn each_ball(
    start: &Wall,
    columns: &[usize],
    switches: &[Switch],
) -> Result<(Wall, usize), Mismatch> {
    let mut naive = reference::Play::new(start);
    let mut fast = Play::with_switches(start, switches);
    let mut wall = start.clone();
    let mut hits = 0;
    for (number, &column) in (1..).zip(columns) {
        let expected = naive.drop_ball(column).ok();
        let actual = fast.drop_ball(column).ok();
        let what = format_args!("ball {number}, in column {column} from 0");
        wall = naive.wall();
        same_in_engines(what, &wall, &fast.wall())?;
        same_events(what, &expected, &actual)?;
        hits += usize::from(expected.is_some_and(|turn| !turn.waves.is_empty()));
    }
    Ok((wall, hits))
}
