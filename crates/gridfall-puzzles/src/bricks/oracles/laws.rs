//! What can be checked of bricks with no other search, and so at any depth.

use gridfall_harness::Grid;
use gridfall_harness::oracle::{Mismatch, same, same_events};
use gridfall_model::bricks::{Game, Wall};
use gridfall_model::limits::MAX_WALL_SIDE;
use gridfall_solver::Switch;
use gridfall_solver::bricks::{Solver, solve};

use super::compare::{each_ball, finds};
use crate::search::on_one_thread;

/// The answer is the same with any switches and threads, in a mirror, padded and cut in two.
pub(super) fn check(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let solution = solve(game);
    let fewest = solution.remaining;
    finds(game, ("no switches", fewest), switches)?;
    if switches.contains(&Switch::TwoThreads) || switches.is_empty() {
        let one = Solver::with_switches(&on_one_thread(switches)).solve(game);
        let two = Solver::with_switches(&[switches, &[Switch::TwoThreads]].concat()).solve(game);
        same_events("on one thread and on two", &one, &two)?;
    }

    let grid = game.wall().grid();
    let balls = game.balls();
    let unchanged = |how, grid: &Grid, balls| {
        same(
            "the answer",
            ("as given", fewest),
            (how, answer(grid, balls)),
        )
    };
    unchanged("in a mirror", &grid.mirrored(), balls)?;
    let [width, height] = [grid.width, grid.height].map(|side| MAX_WALL_SIDE.min(side + 5));
    unchanged(
        "padded",
        &grid.padded(width, height, ((width - grid.width) / 2, 0)),
        balls,
    )?;
    let (first, second) = solution.columns.split_at(solution.columns.len() / 2);
    let (halfway, _) = each_ball(game.wall(), first, &[])?;
    unchanged("cut in two", halfway.grid(), balls - first.len())?;
    each_ball(&halfway, second, &[])?;

    // One more ball always has a brick to take, while there is one.
    let most = answer(grid, balls.saturating_sub(1)).saturating_sub(balls.min(1));
    same(
        "the answer",
        ("at most, by one ball fewer", most.min(fewest)),
        ("found", fewest),
    )
}

fn answer(grid: &Grid, balls: usize) -> usize {
    let game = Game::new(Wall::from_grid(grid.clone()), balls);
    solve(&game.expect("no ball was added")).remaining
}
