//! The situations that come up in a throw, finely enough that a rare one stands out.

use gridfall_harness::{Grid, Point, Reach, neighbours};
use gridfall_model::mineral::{Fall, Turn};

/// What a cell holds once a cluster has landed.
const EMPTY: u8 = 0;
const RESTING: u8 = 1;
const FALLEN: u8 = 2;

/// What the numbers of a pattern are about.
enum Topic {
    Throw,
    Cut,
    Contact,
    AllContacts,
    Stop,
    Sides,
    Layers,
}

/// Notes the patterns of the last of `turns`, which has left `cave`.
pub(super) fn add(reach: &mut Reach, turns: &[Turn], cave: &Grid) {
    let Some((turn, earlier)) = turns.split_last() else {
        return;
    };
    let (side, row) = (
        turn.throw.side as usize,
        place(turn.throw.row, 0, cave.height - 1),
    );
    let before = earlier.last().map_or(0, outcome);
    let Some(hit) = turn.hit else {
        return reach.add_pattern(&[Topic::Throw as usize, side, before]);
    };
    let column = place(hit.column, 0, cave.width - 1);
    reach.add_pattern(&[
        Topic::Throw as usize,
        side,
        before,
        outcome(turn),
        row,
        column,
    ]);
    for fall in &turn.falls {
        let mut cave = cave.clone();
        for cell in &fall.cells {
            cave.set((cell.column, cell.row - fall.distance), FALLEN);
        }
        let around = neighbours((hit.column, hit.row)).map(|(x, y)| {
            let has_fallen = cave.get((x, y.wrapping_sub(fall.distance))) == FALLEN;
            (has_fallen, cave.get((x, y)) == RESTING)
        });
        let (fallen, resting) = (bits(around.map(|it| it.0)), bits(around.map(|it| it.1)));
        reach.add_pattern(&[Topic::Cut as usize, fallen, resting, row]);
        add_contacts(reach, fall, &cave);
        add_outline(reach, fall, &cave);
    }
}

/// A program that overlooks one kind of contact goes wrong only if every stop is of that kind.
fn add_contacts(reach: &mut Reach, fall: &Fall, cave: &Grid) {
    let stops = fall
        .stops
        .iter()
        .map(|it| (it.column, it.row - fall.distance));
    let mut kinds = Vec::from_iter(stops.map(|stop| contact(cave, stop)));
    kinds.sort_unstable();
    kinds.dedup();
    let (is_only_kind, distance) = (usize::from(kinds.len() == 1), fall.distance.min(3));
    let mut all = 0;
    for [above, below, is_thick] in kinds {
        reach.add_pattern(&[
            Topic::Contact as usize,
            above,
            below,
            is_thick,
            is_only_kind,
        ]);
        all |= 1 << (above * 4 + below);
    }
    reach.add_pattern(&[Topic::AllContacts as usize, all, distance]);
}

/// What lies above a stop in its column, what lies below it, and whether it is part of a run.
fn contact(cave: &Grid, (x, y): Point) -> [usize; 3] {
    let above = match layers(cave, x, y..cave.height)[1..] {
        [] | [EMPTY] => 0,
        [EMPTY, FALLEN, ..] => 1,
        ref more if more.contains(&FALLEN) => 2,
        _ => 3,
    };
    let below = match &layers(cave, x, (0..y).rev())[..] {
        [] => 0,
        [RESTING] => 1,
        more if more.contains(&FALLEN) => 2,
        _ => 3,
    };
    [above, below, usize::from(cave.get((x, y + 1)) == FALLEN)]
}

/// Where in the cluster its stops are, and what it touches.
fn add_outline(reach: &mut Reach, fall: &Fall, cave: &Grid) {
    let columns = || fall.cells.iter().map(|cell| cell.column);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    let (bottom, top) = (fall.cells[0].row, fall.cells[fall.cells.len() - 1].row);
    let (stop, ties) = (fall.stops[0], fall.stops.len().min(3));
    let (row, column) = (
        place(stop.row, bottom, top),
        place(stop.column, left, right),
    );
    reach.add_pattern(&[Topic::Stop as usize, row, column, ties]);

    let touches = |fallen: usize, step: isize| {
        let beside = |x: usize, y: usize| cave.get((x.wrapping_add_signed(step), y - fallen));
        fall.cells
            .iter()
            .any(|it| beside(it.column, it.row) == RESTING)
    };
    let on_the_way = |step| (1..fall.distance.min(4)).any(|fallen| touches(fallen, step));
    let passed = bits([-1, 1].map(on_the_way));
    let joined = bits([-1, 1].map(|step| touches(fall.distance, step)));
    let walls = bits([left == 0, right == cave.width - 1, top == cave.height - 1]);
    reach.add_pattern(&[Topic::Sides as usize, passed, joined, walls]);

    let runs = |x| {
        layers(cave, x, 0..cave.height)
            .into_iter()
            .filter(|&it| it == FALLEN)
            .count()
    };
    let most = (left..=right).map(runs).max().unwrap_or(0);
    reach.add_pattern(&[
        Topic::Layers as usize,
        most.min(4),
        runs(stop.column).min(4),
    ]);
}

/// What some rows of a column hold, with each run of equal cells as one.
fn layers(cave: &Grid, x: usize, rows: impl Iterator<Item = usize>) -> Vec<u8> {
    let mut layers = Vec::from_iter(rows.map(|y| cave.get((x, y))));
    layers.dedup();
    layers
}

/// 1 for a miss, 2 for a hit, 3 for a fall.
fn outcome(turn: &Turn) -> usize {
    1 + usize::from(turn.hit.is_some()) + usize::from(!turn.falls.is_empty())
}

/// Which ends of a range a number is at.
fn place(number: usize, first: usize, last: usize) -> usize {
    bits([number == first, number == last])
}

fn bits<const N: usize>(flags: [bool; N]) -> usize {
    flags
        .iter()
        .fold(0, |bits, &flag| bits << 1 | usize::from(flag))
}
