//! What happens in a game.

use std::ops::RangeInclusive;

use gridfall_harness::{Case, Grid, Reach};
use gridfall_model::mineral::{Fall, Side, Turn};

use super::patterns;
use super::rule::{Play, loose_cells};

pub(super) fn reach(case: &Case) -> Reach {
    let mut reach = Reach::default();
    let mut play = Play::new(&case.grid);
    let mut turns = Vec::new();
    for &row in &case.moves {
        turns.push(play.throw(row));
        patterns::add(&mut reach, &turns, play.cave());
    }
    reach.events = events(case, &turns, play.cave());
    reach.measures = measures(&turns);
    reach
}

fn events(case: &Case, turns: &[Turn], end: &Grid) -> Vec<(&'static str, bool)> {
    let turn = |test: fn(&Turn) -> bool| turns.iter().any(test);
    let fall = |test: fn(&Fall) -> bool| turns.iter().flat_map(|turn| &turn.falls).any(test);
    let (width, height, throws) = (case.grid.width, case.grid.height, turns.len());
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
        (
            "a ledge landing",
            turn(|turn| matches!(&turn.falls[..], [fall] if fall.caught_on_ledge())),
        ),
        ("two clusters", turn(|turn| turn.falls.len() >= 2)),
        ("ten clusters", turn(|turn| turn.falls.len() >= 10)),
        ("a loose start", !loose_cells(&case.grid).is_empty()),
        ("an empty end", case.grid.count() > 0 && end.count() == 0),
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
fn measures(turns: &[Turn]) -> Vec<usize> {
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

fn hung_from_hit(turn: &Turn) -> bool {
    let is_below = |fall: &Fall| fall.cells.iter().all(|cell| cell.row < turn.throw.row);
    turn.hit.is_some() && matches!(turn.falls.as_slice(), [fall] if is_below(fall))
}

fn columns(fall: &Fall) -> RangeInclusive<usize> {
    let columns = || fall.cells.iter().map(|cell| cell.column);
    columns().min().unwrap_or(0)..=columns().max().unwrap_or(0)
}
