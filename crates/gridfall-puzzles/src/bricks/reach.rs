//! What happens in the best play of a wall.

use gridfall_harness::{Case, Grid, Reach};
use gridfall_model::bricks::Turn;
use gridfall_reference::bricks::Play;

use super::rule::{best_play, drop_ball, has_gap};
use super::{patterns, to_wall};

pub(super) fn reach(case: &Case) -> Reach {
    let columns = best_play(&case.grid, case.moves.len()).columns;
    let turns = play(&case.grid, &columns);
    let mut reach = Reach::default();
    patterns::add(&mut reach, case, &turns);
    reach.events = events(case, &turns);
    reach.measures = measures(&turns);
    reach
}

fn events(case: &Case, turns: &[Turn]) -> Vec<(&'static str, bool)> {
    let (wall, balls) = (&case.grid, case.moves.len());
    let turn = |test: fn(&Turn) -> bool| turns.iter().any(test);
    let remaining = turns.last().map_or(wall.count(), |turn| turn.remaining);
    let mut sorted = Vec::from_iter(turns.iter().map(|turn| turn.column));
    sorted.sort_unstable();
    let left_in_order = play(wall, &sorted).last().map(|turn| turn.remaining);
    let firsts = (0..wall.width).filter_map(|x| drop_ball(wall, x));
    let strongest_first = firsts.map(|wall| wall.count()).min();
    let has_empty_column = (0..wall.width).any(|x| wall.get((x, 0)) == 0);
    vec![
        ("an answer above 0", remaining > 0),
        ("an answer above 127", remaining > 127),
        (
            "a wall cleared early",
            wall.count() > 0 && remaining == 0 && turns.len() < balls,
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
        ("an order that matters", left_in_order > Some(remaining)),
        (
            "a weak first ball",
            turns.first().map(|turn| turn.remaining) > strongest_first,
        ),
        ("an empty column", wall.count() > 0 && has_empty_column),
        ("an empty wall", wall.count() == 0),
        ("a full wall", wall.count() == wall.cells.len()),
        ("a floating start", has_gap(wall)),
        ("2 columns", wall.width == 2),
        ("2 rows", wall.height == 2),
        ("1 ball", balls == 1),
        ("12 columns", wall.width == 12),
        ("15 rows", wall.height == 15),
        ("4 balls", balls == 4),
        ("8 hits", turns.len() >= 8),
        ("64 columns", wall.width == 64),
        ("64 rows", wall.height == 64),
    ]
}

/// The longest chain, the largest chain and the longest fall of the best play.
fn measures(turns: &[Turn]) -> Vec<usize> {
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

fn play(wall: &Grid, columns: &[usize]) -> Vec<Turn> {
    let mut play = Play::new(&to_wall(wall));
    columns
        .iter()
        .flat_map(|&column| play.drop_ball(column))
        .collect()
}
