//! What must hold of the fast 2048 solver.

use gridfall_harness::oracle::{Mismatch, Space, same, same_events, same_in_engines};
use gridfall_harness::{Oracle, Puzzle, Rng, Values, game_of};
use gridfall_model::tiles::{Board, Direction};
use gridfall_reference::tiles as reference;
use gridfall_solver::Switch;
use gridfall_solver::tiles::testing::{SETS, SWITCHES};
use gridfall_solver::tiles::{Play, Solver};

use super::puzzle::TilesHard;
use super::rule::{self, work};
use crate::search::on_one_thread;

/// The most work that the reference is given in a check, where more would slow a fuzzer down: two
/// moves on a small board.
const CHECKED_WORK: f64 = 1_000.0;

const PLAIN: Oracle = Oracle {
    draw: |rng| draw(rng, &[(1, 3, 5), (2, 4, 4), (3, 4, 4), (3, 6, 3)]),
    load: |case| work(case) / 30_000.0,
    // Three moves at 6x6.
    kept_load: 0.15,
    // Starting threads would take longer than all the rest.
    check: |case, code| check(case, &on_one_thread(&code.decode(SWITCHES, SETS))),
    switch_sets: SETS.len(),
    trials: 3_000,
    spaces: &[
        Space::grids(2, 2, 5).with_moves(0, 4),
        Space::grids(3, 3, 2).with_moves(3, 3),
        Space::grids(3, 3, 4).with_moves(1, 5),
    ],
    ..Oracle::of::<TilesHard>("tiles")
};

/// One that is quick enough for a fuzzer, one for large boards and one for long games.
pub const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        name: "tiles_large",
        // On either side of each width of a vector.
        draw: |rng| draw(rng, &[(7, 20, 5), (14, 18, 4), (30, 34, 3), (33, 64, 2)]),
        load: |case| work(case) / 450_000.0,
        kept_load: 1.0,
        check: |case, code| check(case, &code.decode(SWITCHES, SETS)),
        trials: 200,
        spaces: &[],
        ..PLAIN
    },
    Oracle {
        name: "tiles_deep",
        draw: |rng| draw(rng, &[(2, 3, 16), (3, 4, 10), (4, 6, 8), (5, 20, 6)]),
        // Ten moves at 20x20, and a little more.
        load: |case| work(case) / 4.6e8,
        kept_load: 1.0,
        check: |case, code| check(case, &code.decode(SWITCHES, SETS)),
        trials: 150,
        spaces: &[],
        ..PLAIN
    },
];

/// A case from one of some classes: the least side, the most, and the most moves.
fn draw(rng: &mut Rng, classes: &[(usize, usize, usize)]) -> Values {
    let (low, high, moves) = rng.pick(classes);
    TilesHard::JUDGE.any_case([low..=high, low..=high, moves / 2..=moves], rng)
}

fn check(case: &Values, switches: &[Switch]) -> Result<(), Mismatch> {
    compare(case, switches).map_err(|mismatch| mismatch.with_switches(switches))
}

/// The tile is that of the plain search, and the solver's line makes it on the reference. Where the
/// reference can follow, it keeps the plain search honest.
fn compare(case: &Values, switches: &[Switch]) -> Result<(), Mismatch> {
    let game = game_of::<TilesHard>(case);
    let largest = rule::largest(case.board(), case.moves());
    let plain = ("plain search", &largest);
    if work(case) <= CHECKED_WORK {
        same(
            "the tile",
            ("reference", &reference::solve(&game).largest),
            plain,
        )?;
    }
    let actual = Solver::with_switches(switches).solve(&game);
    let what = format_args!("the solver's moves {:?}", actual.moves);
    same(what, plain, ("solver", &actual.largest))?;
    let (made, idle) = compare_moves(game.board(), &actual.moves, switches)?;
    same(what, ("made by a replay", &made), plain)?;
    let fits = actual.moves.len() <= game.moves();
    same_events(
        "idle moves, a line that fits, and optimal",
        &(0, true, true),
        &(idle, fits, actual.optimal),
    )?;
    if switches.contains(&Switch::TwoThreads) {
        let alone = Solver::with_switches(&on_one_thread(switches)).solve(&game);
        same_events("on one thread and on two", &alone, &actual)?;
    }
    // A best line may be empty, and has no idle move.
    let any = Direction::ALL[case.board().count() % 4];
    compare_moves(game.board(), &[any], switches).map(drop)
}

/// The solver and the plain rule equal the reference after each move. Gives the largest tile at the
/// end, and the moves that changed nothing.
fn compare_moves(
    start: &Board,
    moves: &[Direction],
    switches: &[Switch],
) -> Result<(u64, usize), Mismatch> {
    let mut naive = reference::Play::new(start);
    let mut fast = Play::with_switches(start, switches);
    let mut board = start.clone();
    let mut idle = 0;
    for (number, &direction) in (1..).zip(moves) {
        let what = format_args!("move {number}, {direction:?}");
        let plain = Board::from_grid(rule::slide(board.grid(), direction));
        let expected = naive.slide(direction);
        let actual = fast.slide(direction);
        board = naive.board();
        same_in_engines(what, &board, &fast.board())?;
        same_events(what, &expected, &actual)?;
        same(what, ("reference", &board), ("plain rule", &plain))?;
        idle += usize::from(expected.slides.is_empty());
    }
    Ok((board.largest(), idle))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The oracles ask the reference only about games too short for the plain search to remember
    /// a board.
    #[test]
    fn the_plain_search_has_the_references_answer() {
        for index in 0..600 {
            let case = draw(&mut Rng::seeded(0, index), &[(2, 3, 8), (3, 6, 5)]);
            let game = game_of::<TilesHard>(&case);
            let plain = rule::largest(case.board(), case.moves());
            assert_eq!(
                plain,
                reference::solve(&game).largest,
                "{} moves on {game}",
                game.moves()
            );
        }
    }
}
