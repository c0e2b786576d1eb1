use std::ops::RangeInclusive;

use gridfall_model::mineral::{Fall, Game, Side, Solution, Turn};
use gridfall_solver::mineral::{Play, solve};

/// Each thing that generators should bring about, and whether it happens in this game.
pub fn events(game: &Game) -> Vec<(&'static str, bool)> {
    let turns = play(game);
    let turn = |test: fn(&Turn) -> bool| turns.iter().any(test);
    let fall = |test: fn(&Fall) -> bool| turns.iter().flat_map(|turn| &turn.falls).any(test);
    let (width, height, throws) = (game.cave().width(), game.cave().height(), turns.len());
    let Solution { cave, flags, .. } = solve(game);
    vec![
        ("a miss", turn(|turn| turn.hit.is_none())),
        (
            "a hit that cuts nothing",
            turn(|turn| turn.hit.is_some() && turn.falls.is_empty()),
        ),
        ("a fall", turn(|turn| !turn.falls.is_empty())),
        (
            "a fall after a throw from the right",
            turn(|turn| turn.throw.side == Side::Right && !turn.falls.is_empty()),
        ),
        (
            "a fall after a hit on the floor",
            turn(|turn| turn.throw.row == 0 && !turn.falls.is_empty()),
        ),
        ("a fall from below the hit", turn(hung_from_hit)),
        ("a fall of 20 rows", fall(|fall| fall.distance >= 20)),
        ("a fall of 256 cells", fall(|fall| fall.cells.len() >= 256)),
        (
            "a fall across a word edge",
            fall(|fall| columns(fall).start() / 64 != columns(fall).end() / 64),
        ),
        (
            "a landing on the floor",
            fall(|fall| fall.cells[0].row == fall.distance),
        ),
        (
            "a landing above the bottom row",
            fall(|fall| fall.stops[0].row > fall.cells[0].row),
        ),
        ("a ledge landing", flags.ledge.is_some()),
        ("two clusters", flags.two_clusters.is_some()),
        ("ten clusters", turn(|turn| turn.falls.len() >= 10)),
        ("a loose start", flags.loose_at_start),
        ("an empty end", game.cave().count() > 0 && cave.count() == 0),
        ("1 column", width == 1),
        ("1 row", height == 1),
        ("1 throw", throws == 1),
        ("100 columns", width == 100),
        ("100 rows", height == 100),
        ("100 throws", throws == 100),
        ("63 columns", width == 63),
        ("64 columns", width == 64),
        ("65 columns", width == 65),
        ("127 to 129 columns", (127..=129).contains(&width)),
    ]
}

/// The longest drop, the heaviest, tallest and widest piece, the falls, and the last throw to hit.
pub(super) fn measures(game: &Game) -> Vec<usize> {
    let turns = play(game);
    let falls = || turns.iter().flat_map(|turn| &turn.falls);
    let most = |measure: fn(&Fall) -> usize| falls().map(measure).max().unwrap_or(0);
    vec![
        most(|fall| fall.distance),
        most(|fall| fall.cells.len()),
        most(|fall| fall.cells[fall.cells.len() - 1].row - fall.cells[0].row),
        most(|fall| columns(fall).end() - columns(fall).start()),
        falls().count(),
        turns
            .iter()
            .rposition(|turn| turn.hit.is_some())
            .unwrap_or(0),
    ]
}

fn play(game: &Game) -> Vec<Turn> {
    let mut play = Play::new(game.cave());
    game.throws().flat_map(|throw| play.throw(throw)).collect()
}

fn hung_from_hit(turn: &Turn) -> bool {
    let is_below = |fall: &Fall| fall.cells.iter().all(|cell| cell.row < turn.throw.row);
    turn.hit.is_some() && matches!(turn.falls.as_slice(), [fall] if is_below(fall))
}

fn columns(fall: &Fall) -> RangeInclusive<usize> {
    let columns = || fall.cells.iter().map(|cell| cell.column);
    columns().min().unwrap_or(0)..=columns().max().unwrap_or(0)
}
