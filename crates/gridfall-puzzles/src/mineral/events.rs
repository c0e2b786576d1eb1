//! The situations that come up in a throw, finely enough that a rare one stands out.

use gridfall_harness::{Grid, Point, Trace, neighbours};
use gridfall_model::Cell;
use gridfall_model::mineral::{Fall, Turn};

use super::rule::apply;
use crate::flags::flags;

/// What a cell holds once a cluster has landed.
const EMPTY: u8 = 0;
const RESTING: u8 = 1;
const FALLEN: u8 = 2;

/// Notes the events of a turn in the cave that it began with.
pub(super) fn record(turn: &Turn, previous: Option<&Turn>, cave: &Grid, trace: &mut Trace) {
    let outcome = |turn: &Turn| flags([turn.hit.is_some(), turn.falls.is_empty()]);
    let row = ends(turn.throw.row, (0, cave.height - 1));
    let column = turn
        .hit
        .map_or(0, |hit| ends(hit.column, (0, cave.width - 1)));
    let side = turn.throw.side as usize;
    trace.event(
        "throw",
        &[
            side,
            previous.map_or(0, outcome),
            outcome(turn),
            row,
            column,
        ],
    );
    let (Some(hit), [fall]) = (turn.hit, &turn.falls[..]) else {
        return;
    };
    let mut cave = cave.clone();
    apply(turn, &mut cave, FALLEN);
    let around = neighbours(hit.point());
    let fallen = around.map(|(x, y)| cave.get((x, y.wrapping_sub(fall.distance))) == FALLEN);
    let resting = around.map(|point| cave.get(point) == RESTING);
    trace.event("cut", &[flags(fallen), flags(resting), row]);
    if fall.caught_on_ledge() {
        trace.event("ledge", &[]);
    }
    record_contacts(fall, &cave, trace);
    record_outline(fall, &cave, trace);
}

/// A program that overlooks one kind of contact goes wrong only if every stop is of that kind.
fn record_contacts(fall: &Fall, cave: &Grid, trace: &mut Trace) {
    let stops = fall.stops.iter();
    let mut kinds: Vec<_> = stops
        .map(|stop| contact(cave, (stop.column, stop.row - fall.distance)))
        .collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut all = 0;
    for &[above, below, is_thick] in &kinds {
        trace.event("contact", &[above, below, is_thick, kinds.len().min(2)]);
        all |= 1 << (above * 4 + below);
    }
    trace.event("all-contacts", &[all, fall.distance.min(3)]);
}

/// What lies above a stop in its column, what lies below it, and whether it is part of a run.
fn contact(cave: &Grid, (x, y): Point) -> [usize; 3] {
    // 0 is nothing, 1 more of the cluster after one gap, 2 more of it further off, and 3 only other
    // minerals.
    let above = match &layers(cave, x, y..cave.height)[1..] {
        [] | [EMPTY] => 0,
        [EMPTY, FALLEN, ..] => 1,
        more if more.contains(&FALLEN) => 2,
        _ => 3,
    };
    // 0 is the floor, 1 solid ground, 2 more of the cluster further down, and 3 anything else.
    let below = match &layers(cave, x, 0..y)[..] {
        [] => 0,
        [RESTING] => 1,
        more if more.contains(&FALLEN) => 2,
        _ => 3,
    };
    [above, below, usize::from(cave.get((x, y + 1)) == FALLEN)]
}

/// Where in the cluster its stops are, what it touches, and how often it crosses a column.
fn record_outline(fall: &Fall, cave: &Grid, trace: &mut Trace) {
    let (bottom, top) = extent(fall, |cell| cell.row);
    let (left, right) = extent(fall, |cell| cell.column);
    let stop = fall.stops[0];
    let ties = fall.stops.len().min(3);
    trace.event(
        "stop",
        &[
            ends(stop.row, (bottom, top)),
            ends(stop.column, (left, right)),
            ties,
        ],
    );

    let touches = |fallen: usize, step: isize| {
        let beside = |cell: &Cell| (cell.column.wrapping_add_signed(step), cell.row - fallen);
        fall.cells
            .iter()
            .any(|cell| cave.get(beside(cell)) == RESTING)
    };
    let passed = [-1, 1].map(|step| (1..fall.distance.min(4)).any(|fallen| touches(fallen, step)));
    let joined = [-1, 1].map(|step| touches(fall.distance, step));
    let walls = [left == 0, right == cave.width - 1, top == cave.height - 1];
    trace.event("sides", &[flags(passed), flags(joined), flags(walls)]);

    let runs = |x| {
        layers(cave, x, 0..cave.height)
            .into_iter()
            .filter(|&value| value == FALLEN)
            .count()
            .min(4)
    };
    trace.event(
        "layers",
        &[
            (left..=right).map(runs).fold(0, usize::max),
            runs(stop.column),
        ],
    );
}

/// The least and the most of a cluster's rows, or of its columns.
pub(super) fn extent(fall: &Fall, place: fn(&Cell) -> usize) -> (usize, usize) {
    let places = fall.cells.iter().map(place);
    (
        places.clone().fold(usize::MAX, usize::min),
        places.fold(0, usize::max),
    )
}

/// What some rows of a column hold, with each run of equal cells as one.
fn layers(cave: &Grid, x: usize, rows: std::ops::Range<usize>) -> Vec<u8> {
    let mut layers: Vec<u8> = rows.map(|y| cave.get((x, y))).collect();
    layers.dedup();
    layers
}

/// Which ends of a range a number is at.
fn ends(number: usize, (first, last): (usize, usize)) -> usize {
    flags([number == first, number == last])
}
