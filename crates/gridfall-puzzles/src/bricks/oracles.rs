//! What must hold of the fast bricks solver.

use gridfall_model::bricks::{Game, Solution, Wall};
use gridfall_model::limits::MAX_WALL_SIDE;
use gridfall_reference::bricks as reference;
use gridfall_solver::bricks::solve;
use gridfall_solver::bricks::testing::Switches;

use super::{to_game, to_grid};
use crate::oracle::{Mismatch, Verdict, same, same_report};

/// The most balls times cells of one play, ball by ball.
const CELLS_PLAYED: usize = 25_000;

/// The solver's count and flags equal the reference's, with each of the switches.
pub fn compare(game: &Game, all: &[Switches]) -> Verdict {
    let expected = reference::solve(game);
    all.iter()
        .try_for_each(|&switches| agrees(game, ("reference", &expected), switches))
}

/// For games too deep for the reference: no switch changes the count.
pub fn switches_agree(game: &Game, all: &[Switches]) -> Verdict {
    let expected = solve(game);
    all.iter()
        .try_for_each(|&switches| agrees(game, ("no switches", &expected), switches))
}

/// Also replays the sequence on the reference: every ball hits, and the stated count is left.
fn agrees(game: &Game, (source, expected): (&str, &Solution), switches: Switches) -> Verdict {
    let actual = switches.solve(game);
    let (wall, hits) = replay(game.wall(), &actual.columns);
    let what = format_args!("columns {:?} from {switches:?}", actual.columns);
    if actual.remaining != expected.remaining {
        let best = replay(game.wall(), &expected.columns).0;
        let titles = [(source, expected), ("solver", &actual)]
            .map(|(who, its)| format!("{who}: {}", its.remaining));
        return Err(Mismatch::of(what, (&titles[0], &best), (&titles[1], &wall)));
    }
    same(
        what,
        ("bricks stated", &actual.remaining),
        ("left by a replay", &wall.count()),
    )?;
    same(
        what,
        ("balls listed", &actual.columns.len()),
        ("that exist and hit", &hits.min(game.balls())),
    )?;
    same_report(
        what,
        &(expected.flags, true),
        &(actual.flags, actual.optimal),
    )
}

/// The wall that the reference leaves, and how many balls hit something.
fn replay(wall: &Wall, columns: &[usize]) -> (Wall, usize) {
    let mut play = reference::Play::new(wall);
    let turns = columns.iter().flat_map(|&column| play.drop_ball(column));
    let hits = turns.filter(|turn| !turn.waves.is_empty()).count();
    (play.wall(), hits)
}

/// The solver equals the reference after each ball of a long play. Unless the wall is very large,
/// that reaches every column and the one past the last.
pub fn compare_balls(game: &Game, switches: Switches) -> Verdict {
    let wall = game.wall();
    let (mut naive, mut fast) = (reference::Play::new(wall), switches.play(wall));
    let (columns, first) = (wall.width() + 1, wall.count());
    let balls = (columns + game.balls()).min(CELLS_PLAYED / (wall.width() * wall.height()));
    // 67 is a prime above any width, so this stride leaves out no column.
    for (number, column) in (1..=balls).map(|n| (n, (first + n * 67) % columns)) {
        let (expected, actual) = (naive.drop_ball(column), fast.drop_ball(column));
        let what = format_args!("ball {number}, in column {column} from 0, with {switches:?}");
        same(what, ("reference", &naive.wall()), ("solver", &fast.wall()))?;
        same_report(what, &expected.ok(), &actual.ok())?;
    }
    Ok(())
}

/// The count and the sequence do not depend on the number of threads.
pub fn threads_agree(game: &Game, switches: Switches) -> Verdict {
    let [one, two] = [false, true].map(|two_threads| {
        format!(
            "{:#?}",
            Switches {
                two_threads,
                ..switches
            }
            .solve(game)
        )
    });
    same(
        format_args!("{switches:?}"),
        ("one thread", &one),
        ("two threads", &two),
    )
}

/// What can be checked with no search by the reference, and so at any depth.
pub fn laws(game: &Game) -> Verdict {
    let (grid, balls, solution) = (to_grid(game.wall()), game.balls(), solve(game));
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
    let halfway = replay(game.wall(), first).0;
    unchanged(
        "cut in two",
        to_game(&to_grid(&halfway), balls - first.len()),
    )?;
    let ends = [(game.wall(), &solution.columns[..]), (&halfway, second)].map(|(wall, columns)| {
        let mut play = Switches::default().play(wall);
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
