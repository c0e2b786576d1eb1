use gridfall_model::bricks::{Game, Turn};
use gridfall_solver::bricks::{Play, solve};

use super::to_grid;

/// Each thing that generators should bring about, and whether it happens in this game's best play.
pub fn events(game: &Game) -> Vec<(&'static str, bool)> {
    let (wall, solution) = (game.wall(), solve(game));
    let turns = play(game, &solution.columns);
    let turn = |test: fn(&Turn) -> bool| turns.iter().any(test);
    let mut sorted = solution.columns.clone();
    sorted.sort_unstable();
    let left_after = |columns: &[usize]| play(game, columns).last().map(|turn| turn.remaining);
    let strongest_first = (0..wall.width()).filter_map(|x| left_after(&[x])).min();
    let grid = to_grid(wall);
    let has_empty_column = (0..grid.width).any(|x| grid.get((x, 0)) == 0);
    vec![
        ("an answer above 0", solution.remaining > 0),
        ("an answer above 127", solution.remaining > 127),
        (
            "a wall cleared early",
            wall.count() > 0 && solution.remaining == 0 && turns.len() < game.balls(),
        ),
        ("a chain of 5 waves", turn(|turn| turn.waves.len() >= 5)),
        ("a chain of 20 waves", turn(|turn| turn.waves.len() >= 20)),
        (
            "a 9 set off",
            turn(|turn| turn.waves.iter().flatten().any(|brick| brick.value == 9)),
        ),
        ("a fall", turn(|turn| !turn.falls.is_empty())),
        (
            "a fall of 8 rows",
            turn(|turn| turn.falls.iter().any(|fall| fall.distance >= 8)),
        ),
        (
            "a column used twice",
            sorted.windows(2).any(|pair| pair[0] == pair[1]),
        ),
        (
            "an order that matters",
            left_after(&sorted) > Some(solution.remaining),
        ),
        (
            "a weak first ball",
            turns.first().map(|turn| turn.remaining) > strongest_first,
        ),
        ("an empty column", wall.count() > 0 && has_empty_column),
        ("an empty wall", wall.count() == 0),
        ("a full wall", wall.count() == grid.cells.len()),
        ("a floating start", solution.flags.loose_at_start),
        ("2 columns", wall.width() == 2),
        ("2 rows", wall.height() == 2),
        ("1 ball", game.balls() == 1),
        ("12 columns", wall.width() == 12),
        ("15 rows", wall.height() == 15),
        ("4 balls", game.balls() == 4),
        ("8 hits", turns.len() >= 8),
        ("64 columns", wall.width() == 64),
        ("64 rows", wall.height() == 64),
    ]
}

/// The longest chain, the largest chain and the longest fall of the best play.
pub(super) fn measures(game: &Game) -> Vec<usize> {
    let turns = play(game, &solve(game).columns);
    let most = |measure: fn(&Turn) -> usize| turns.iter().map(measure).max().unwrap_or(0);
    vec![
        most(|turn| turn.waves.len()),
        most(|turn| turn.waves.iter().map(Vec::len).sum()),
        most(|turn| {
            turn.falls
                .iter()
                .map(|fall| fall.distance)
                .max()
                .unwrap_or(0)
        }),
    ]
}

fn play(game: &Game, columns: &[usize]) -> Vec<Turn> {
    let mut play = Play::new(game.wall());
    columns
        .iter()
        .flat_map(|&column| play.drop_ball(column))
        .collect()
}
