//! Bricks searches that are deep by themselves, and the means to limit and watch them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gridfall_harness::{Rng, game_of};
use gridfall_puzzles::bricks::Bricks;
use gridfall_reference::bricks as reference;
use gridfall_solver::bricks::{Game, Progress, Solution, Solver, Wall};
use gridfall_solver::{Cell, Switch};

/// A wall of 1s and 2s, the hardest kind, with nothing in the cells that `is_gap` picks.
fn game(size: (usize, usize), balls: usize, seed: u64, is_gap: fn(Cell) -> bool) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let value = |cell| {
        if is_gap(cell) {
            0
        } else {
            1 + u8::from(rng.u8(..10) < 4)
        }
    };
    Game::new(Wall::from_fn(size.0, size.1, value).unwrap(), balls).unwrap()
}

/// Games that no search could finish: in one piece, in two groups, and with a floating row.
fn endless_games() -> [Game; 3] {
    [
        |_| false,
        |cell: Cell| cell.column == 30,
        |cell: Cell| cell.row == 62,
    ]
    .map(|is_gap| game((64, 64), 32, 1, is_gap))
}

fn assert_true_to_its_columns(game: &Game, solution: &Solution) {
    let mut play = reference::Play::new(game.wall());
    for &column in &solution.columns {
        assert!(!play.drop_ball(column).unwrap().waves.is_empty());
    }
    assert_eq!(solution.columns.len(), game.balls());
    assert_eq!(solution.remaining, play.wall().count());
}

#[test]
fn threads_and_memory_change_neither_count_nor_columns() {
    for seed in 0..4 {
        let game = game((12, 15), 9, seed, |_| false);
        let expected = Solver::new().threads(1).solve(&game);
        assert!(expected.optimal);
        assert_true_to_its_columns(&game, &expected);
        for (threads, memory_mb) in [(1, 0), (2, 1), (2, 256)] {
            let solver = Solver::new().threads(threads).memory_mb(memory_mb);
            assert_eq!(solver.solve(&game), expected);
        }
        let unaided = Solver::with_switches(&[Switch::NoTable, Switch::NoBound]);
        assert_eq!(unaided.solve(&game).remaining, expected.remaining);
    }
}

#[test]
fn groups_make_a_wide_wall_solvable() {
    let game = game((64, 12), 32, 1, |cell| cell.column % 4 == 3);
    let solution = Solver::new().solve(&game);
    assert!(solution.optimal);
    assert_true_to_its_columns(&game, &solution);
}

#[test]
fn a_spent_budget_still_gives_every_game_a_line() {
    let games = endless_games();
    for budget in [Duration::ZERO, Duration::from_millis(300)] {
        let solutions = Solver::new().budget(budget).solve_all(&games);
        assert_eq!(solutions.len(), games.len());
        for (game, solution) in games.iter().zip(&solutions) {
            assert!(!solution.optimal);
            assert_true_to_its_columns(game, solution);
            assert!(
                solution.remaining < game.wall().count() - 4 * game.balls(),
                "a poor line"
            );
        }
    }
}

#[test]
fn a_budget_too_long_to_matter_changes_nothing() {
    let game = game((12, 15), 8, 1, |_| false);
    assert_eq!(
        Solver::new().budget(Duration::MAX).solve(&game),
        Solver::new().solve(&game)
    );
}

#[test]
fn the_callback_sees_progress_and_can_stop_the_search() {
    for endless in endless_games() {
        let games = [game((3, 3), 1, 1, |_| false), endless];
        let stop = AtomicBool::new(false);
        let reports = Mutex::new(Vec::new());
        let watch = |progress: Progress| {
            let mut reports = reports.lock().unwrap();
            reports.push(progress);
            stop.store(reports.len() >= 20, Ordering::Relaxed);
        };
        let solutions = Solver::new()
            .stop_flag(&stop)
            .on_progress(&watch)
            .solve_all(&games);
        assert_eq!([solutions[0].optimal, solutions[1].optimal], [true, false]);
        assert_true_to_its_columns(&games[1], &solutions[1]);
        let reports = reports.into_inner().unwrap();
        assert_eq!((reports[0].solved, reports[0].game), (1, 0));
        for report in &reports[1..] {
            assert_eq!((report.solved, report.game), (1, 1));
            assert!(report.remaining >= solutions[1].remaining);
        }
    }
}

#[test]
fn a_call_from_a_rayon_worker_stays_on_it() {
    let solve_here = |_: rayon::BroadcastContext<'_>| {
        let worker = thread::current().id();
        let watch = |_| assert_eq!(thread::current().id(), worker);
        let deep = Solver::with_switches(&[Switch::Eager, Switch::TwoThreads]);
        deep.on_progress(&watch)
            .solve(&game((12, 15), 9, 1, |_| false))
            .optimal
    };
    assert!(
        rayon::broadcast(solve_here)
            .into_iter()
            .all(|optimal| optimal)
    );
}

#[test]
fn deep_games_leave_the_callers_thread_only_if_they_may() {
    let games = [10, 11].map(|balls| game((12, 15), balls, 1, |_| false));
    let has_cores = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    let two_threads = Solver::with_switches(&[Switch::TwoThreads]);
    for (solver, leaves) in [
        (Solver::new().threads(1), false),
        (Solver::new(), has_cores),
        (two_threads, true),
    ] {
        let caller = thread::current().id();
        let left = AtomicBool::new(false);
        let watch = |progress: Progress| {
            assert_eq!(progress.solved, progress.game, "they are proved in turn");
            left.fetch_or(thread::current().id() != caller, Ordering::Relaxed);
        };
        solver.on_progress(&watch).solve_all(&games);
        assert_eq!(left.into_inner(), leaves, "{solver:?}");
    }
}

#[test]
fn many_walls_on_two_threads_are_solved_as_each_is_alone() {
    let oracle = gridfall_trials::oracle("bricks_laws").unwrap();
    let draw = |index| game_of::<Bricks>(&oracle.trial(&mut Rng::seeded(1, index)).case);
    let games: Vec<Game> = (0..300).map(draw).collect();
    let together = Solver::new().threads(2).solve_all(&games);
    assert_eq!(together.len(), games.len());
    for (game, solution) in games.iter().zip(together) {
        assert_eq!(solution, Solver::new().threads(1).solve(game), "on\n{game}");
    }
}
