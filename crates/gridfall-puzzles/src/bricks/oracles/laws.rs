//! What can be checked of bricks with no other search, and so at any depth.

use gridfall_harness::oracle::{Mismatch, same};
use gridfall_harness::{Case, Grid};
use gridfall_model::bricks::{Game, Solution};
use gridfall_model::limits::MAX_WALL_SIDE;
use gridfall_reference::bricks as reference;
use gridfall_solver::Switch;
use gridfall_solver::bricks::{Play, Solver, solve};

use super::{finds, on_one_thread};
use crate::bricks::{to_game, to_grid};

pub(super) fn check(case: &Case, switches: &[Switch]) -> Result<(), Mismatch> {
    let game = &to_game(case);
    let solution = solve(game);
    finds(case, game, ("no switches", solution.remaining), switches)?;
    if switches.contains(&Switch::TwoThreads) || switches.is_empty() {
        threads_agree(game, switches)?;
    }
    variants_agree(game, &solution)
}

/// The count and the sequence do not depend on the number of threads.
fn threads_agree(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let solution =
        |switches: &[Switch]| format!("{:#?}", Solver::with_switches(switches).solve(game));
    let one = solution(&on_one_thread(switches));
    let two = solution(&[switches, &[Switch::TwoThreads]].concat());
    same("the solution", ("one thread", &one), ("two threads", &two))
}

/// The same game in a mirror, padded, cut in two, and with a ball fewer.
fn variants_agree(game: &Game, solution: &Solution) -> Result<(), Mismatch> {
    let (grid, balls) = (to_grid(game.wall()), game.balls());
    let to_game = |grid: &Grid, balls| to_game(&Case::new(grid.clone(), vec![0; balls]));
    let unchanged = |how: &str, game: Game| {
        same(
            "the answer",
            ("as given", &solution.remaining),
            (how, &solve(&game).remaining),
        )
    };
    unchanged("in a mirror", to_game(&grid.mirrored(), balls))?;

    let grow = |side: usize| MAX_WALL_SIDE.min(side + 5);
    let (width, height) = (grow(grid.width), grow(grid.height));
    let padded = grid.padded(width, height, ((width - grid.width) / 2, 0));
    unchanged("padded", to_game(&padded, balls))?;

    let (first, second) = solution.columns.split_at(solution.columns.len() / 2);
    let mut play = reference::Play::new(game.wall());
    first
        .iter()
        .for_each(|&column| drop(play.drop_ball(column)));
    let halfway = play.wall();
    unchanged(
        "cut in two",
        to_game(&to_grid(&halfway), balls - first.len()),
    )?;
    let ends = [(game.wall(), &solution.columns[..]), (&halfway, second)].map(|(wall, columns)| {
        let mut play = Play::new(wall);
        columns
            .iter()
            .for_each(|&column| drop(play.drop_ball(column)));
        play.wall()
    });
    same(
        "the last wall",
        ("in one go", &ends[0]),
        ("cut in two", &ends[1]),
    )?;

    // One more ball always has a brick to take, while there is one.
    let with_fewer = solve(&to_game(&grid, balls.saturating_sub(1))).remaining;
    let most = with_fewer.saturating_sub(balls.min(1));
    same(
        "the answer",
        ("at most, by one ball fewer", &most.min(solution.remaining)),
        ("found", &solution.remaining),
    )
}
