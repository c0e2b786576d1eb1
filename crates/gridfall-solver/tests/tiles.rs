//! What a comparison with the reference cannot see: how much the 2048 search prunes, and what it
//! does with threads, memory and a stop.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_solver::limits::{MAX_BOARD_SIDE, MAX_MOVES, MAX_TILE_SUM};
use gridfall_solver::tiles::testing::SETS;
use gridfall_solver::tiles::{Board, Direction, Game, Play, Solution, Solver, solve};
use gridfall_solver::{Cell, Switch};

/// Each cell is as likely to be empty as to be any one of the `values` smallest tiles.
fn noise(side: usize, values: u64, moves: usize, seed: u64) -> Game {
    let mut state = seed;
    let board = Board::from_fn(side, |_| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        (1 << ((state >> 33) % (values + 1))) & !1
    });
    Game::new(board.unwrap(), moves).unwrap()
}

#[track_caller]
fn assert_line_is_true(game: &Game, solution: &Solution) {
    let mut play = Play::new(game.board());
    for &direction in &solution.moves {
        assert_ne!(play.slide(direction).slides, []);
    }
    assert_eq!(play.board().largest(), solution.largest);
    assert!(solution.moves.len() <= game.moves());
}

/// A change that prunes more may lower these. One that raises them has lost a rule.
#[test]
fn fixed_searches_look_at_a_known_number_of_boards() {
    let games = [noise(20, 10, 8, 1), noise(6, 9, 11, 2)];
    let nodes = |switches: &[Switch]| {
        let solver = Solver::with_switches(switches);
        games.each_ref().map(|game| solver.count_nodes(game))
    };
    assert_eq!(nodes(&[]), [1800, 1132]);
    assert_eq!(nodes(&[Switch::Portable]), [1800, 1132]);
    assert_eq!(nodes(&[Switch::NoBound]), [43881, 13737]);
    assert_eq!(nodes(&[Switch::NoPreview]), [5309, 1231]);
    assert_eq!(nodes(&[Switch::NoTable]), [1800, 1462]);
    assert_eq!(nodes(&[Switch::ShortMemory]), [1800, 1447]);
    assert_eq!(nodes(&[Switch::NoIdleAxis]), [2432, 2200]);
}

#[test]
fn a_tile_that_holds_most_of_the_sum_needs_no_search() {
    let board = Board::from_rows(&[[64, 2, 2], [4, 4, 8], [8, 16, 16]]).unwrap();
    let game = Game::new(board, MAX_MOVES).unwrap();
    assert_eq!(Solver::new().count_nodes(&game), 0);
    assert_eq!(solve(&game), Solution::new(64, Vec::new(), true));
}

#[test]
fn the_line_is_a_shortest_one() {
    for seed in 0..50 {
        let game = noise(4, 4, 8, seed);
        let best = solve(&game);
        assert_line_is_true(&game, &best);
        if let Some(fewer) = best.moves.len().checked_sub(1) {
            assert!(solve(&noise(4, 4, fewer, seed)).largest < best.largest);
        }
    }
}

#[test]
fn threads_and_memory_do_not_change_the_line() {
    let two_threads = Solver::with_switches(&[Switch::TwoThreads]);
    for seed in 0..8 {
        let game = noise(7, 7, 11, seed);
        let alone = solve(&game);
        assert_eq!(two_threads.solve(&game), alone);
        assert_eq!(Solver::new().solve(&game), alone);
        assert_eq!(Solver::new().memory_mb(0).solve(&game), alone);
    }
}

#[test]
fn a_stopped_search_still_uses_all_its_moves_well() {
    let game = noise(20, 10, MAX_MOVES, 1);
    let stop = AtomicBool::new(true);
    let best_of_eight = solve(&noise(20, 10, 8, 1)).largest;
    for solver in [
        Solver::new().stop_flag(&stop),
        Solver::new().budget(Duration::ZERO),
    ] {
        let solution = solver.solve(&game);
        assert_line_is_true(&game, &solution);
        assert!(!solution.optimal);
        assert!(solution.largest > best_of_eight);
    }
}

#[test]
fn progress_gives_the_best_tile_for_each_number_of_moves() {
    let reports = Mutex::new(Vec::new());
    Solver::new()
        .on_progress(&|at| reports.lock().unwrap().push((at.moves, at.largest)))
        .solve(&noise(12, 10, 6, 3));
    let best = |moves| (moves, solve(&noise(12, 10, moves, 3)).largest);
    let expected: Vec<_> = (1..=6).map(best).collect();
    assert_eq!(*reports.lock().unwrap(), expected);
}

#[test]
fn the_largest_tile_is_made_across_the_largest_board() {
    let mut board = Board::new(MAX_BOARD_SIDE).unwrap();
    for index in [0, MAX_BOARD_SIDE - 1] {
        board
            .set(
                Cell {
                    row: index,
                    column: index,
                },
                MAX_TILE_SUM / 2,
            )
            .unwrap();
    }
    let game = Game::new(board, 3).unwrap();
    for switches in SETS {
        let solution = Solver::with_switches(switches).solve(&game);
        assert_eq!(solution.largest, MAX_TILE_SUM, "{switches:?}");
        assert_line_is_true(&game, &solution);
    }
    assert_eq!(solve(&game).moves, [Direction::Left, Direction::Up]);
}
