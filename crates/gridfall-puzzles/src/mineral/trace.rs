//! What happens in a game, from the turns of either engine.

use gridfall_harness::frames::{Edge, Motion, Shot};
use gridfall_harness::{Trace, message};
use gridfall_model::mineral::{Fall, Game, Side, Throw, Turn};
use gridfall_model::{BoardError, Cell};

use super::events::{self, extent};
use super::messages::MESSAGES;
use super::rule::{IN_CAVE, apply};

/// Plays a game. Each throw is the stick and what it breaks, what comes loose, and where that
/// lands.
pub(super) fn record(
    game: &Game,
    trace: &mut Trace,
    mut play: impl FnMut(Throw) -> Result<Turn, BoardError>,
) {
    let mut cave = game.cave().grid();
    trace
        .step("start")
        .with("width", cave.width)
        .with("height", cave.height)
        .with("minerals", cave.count())
        .with("throws", game.throws().len());
    let mut previous = None;
    for throw in game.throws() {
        let turn = play(throw).expect(IN_CAVE);
        trace.turn("throw");
        if trace.is_on() {
            record_flight(&turn, cave.width, trace);
            if !turn.falls.is_empty() {
                record_loose(&turn, trace);
                record_landing(&turn.falls, trace);
            }
            events::record(&turn, previous.as_ref(), &cave, trace);
        }
        apply(&turn, &mut cave, 1);
        previous = Some(turn);
    }
    trace.step("end").with("minerals", cave.count());
}

fn record_flight(turn: &Turn, width: usize, trace: &mut Trace) {
    let lane = turn.throw.row;
    let (from, side, entry) = match turn.throw.side {
        Side::Left => (Edge::Left, "left", 0),
        Side::Right => (Edge::Right, "right", width - 1),
    };
    let step = match turn.hit {
        Some(hit) => trace
            .step("hit")
            .with("column", hit.column + 1)
            .with("clusters", turn.falls.len()),
        None => trace.step("miss"),
    };
    step.with("side", side)
        .with("height", lane + 1)
        .draw(|frame| {
            let length = turn.hit.map_or(width, |hit| hit.column.abs_diff(entry));
            frame.shot = Some(Shot { from, lane, length });
            frame.removed.extend(turn.hit);
            frame.focus = turn.hit.or(Some(Cell::at((entry, lane))));
        });
}

fn record_loose(turn: &Turn, trace: &mut Trace) {
    let motions = turn
        .falls
        .iter()
        .flat_map(|fall| falling(fall, &fall.cells));
    let step = if let [fall] = &turn.falls[..] {
        let (bottom, top) = extent(fall, |cell| cell.row + 1);
        let (left, right) = extent(fall, |cell| cell.column + 1);
        let tall = top - bottom + 1;
        let wide = right - left + 1;
        let place = message!("place", bottom, top, tall, left, right, wide);
        trace
            .step("loose")
            .with("place", place)
            .with("tall", tall)
            .with("wide", wide)
    } else {
        trace.step("many-loose").with("clusters", turn.falls.len())
    };
    step.with("minerals", motions.clone().count())
        .draw(|frame| {
            let distance_from_hit = |cell: &Cell| {
                turn.hit
                    .map(|hit| hit.row.abs_diff(cell.row) + hit.column.abs_diff(cell.column))
            };
            frame.motions = motions.clone().collect();
            frame.focus = motions
                .map(|motion| motion.from)
                .min_by_key(distance_from_hit);
        });
}

fn record_landing(falls: &[Fall], trace: &mut Trace) {
    let stops = falls.iter().flat_map(|fall| falling(fall, &fall.stops));
    let stops: Vec<Cell> = stops.map(|motion| motion.to).collect();
    let distances = falls.iter().map(|fall| fall.distance);
    let rows = distances.clone().fold(0, usize::max);
    let least = distances.fold(rows, usize::min);
    let step = match falls.len() {
        // Counted from 1, the stop's row is that of what holds it up, or 0 for the floor.
        1 => trace
            .step("land")
            .with("height", stops[0].row)
            .with("column", stops[0].column + 1),
        clusters => trace
            .step("many-land")
            .with("clusters", clusters)
            .with("least", least)
            .with("spread", rows - least),
    };
    step.with("rows", rows).draw(|frame| {
        frame.focus = Some(stops[0]);
        frame.stops = stops;
    });
}

fn falling(fall: &Fall, cells: &[Cell]) -> impl Iterator<Item = Motion> + Clone {
    cells.iter().map(|&cell| Motion::fall(cell, fall.distance))
}
