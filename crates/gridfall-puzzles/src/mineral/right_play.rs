//! What should happen at the throw where a program goes wrong.

use gridfall_harness::{Blame, Case, Message, message};
use gridfall_model::Cell;
use gridfall_model::mineral::{Fall, Side};
use gridfall_reference::mineral::Play;

use super::{IN_CAVE, MESSAGES, to_game};

pub(super) fn tell(case: &Case, blame: Blame) -> Vec<Message> {
    let game = to_game(case);
    let mut play = Play::new(game.cave());
    let mut turns = game.throws().map(|it| play.throw(it).expect(IN_CAVE));
    let Some(turn) = turns.nth(blame.index) else {
        return Vec::new();
    };
    let (throw, count, height) = (blame.index + 1, case.moves.len(), turn.throw.row + 1);
    let when = match blame.is_first {
        true => message!("first-wrong-at", throw, count),
        false => message!("wrong-by", throw, count),
    };
    let stick = match turn.throw.side {
        Side::Left => message!("stick-from-left", height),
        Side::Right => message!("stick-from-right", height),
    };
    let Some(hit) = turn.hit else {
        return vec![message!("should-miss", when, stick)];
    };
    vec![
        message!("should-break", when, stick, column = hit.column + 1),
        (turn.falls.first()).map_or(message!("nothing-should-fall"), tell_fall),
    ]
}

fn tell_fall(fall: &Fall) -> Message {
    let span = |of: fn(&Cell) -> usize| {
        let places = || fall.cells.iter().map(|cell| of(cell) + 1);
        (places().min().unwrap_or(0), places().max().unwrap_or(0))
    };
    let heights = match span(|cell| cell.row) {
        (first, last) if first == last => message!("at-height", first),
        (first, last) => message!("at-heights", first, last),
    };
    let columns = match span(|cell| cell.column) {
        (first, last) if first == last => message!("in-column", first),
        (first, last) => message!("in-columns", first, last),
    };
    let (cells, rows) = (fall.cells.len(), fall.distance);
    let support = match fall.stops.first() {
        Some(stop) if stop.row > rows => {
            message!(
                "onto-mineral",
                height = stop.row - rows,
                column = stop.column + 1
            )
        }
        _ => message!("onto-floor"),
    };
    message!("should-fall", cells, heights, columns, rows, support)
}
