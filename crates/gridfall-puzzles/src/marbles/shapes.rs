//! Boards that take some tilts. Most random ones are won at once or never, which hides mistakes.

use gridfall_harness::{Grid, Point, Rng, Shape, Size};
use gridfall_model::marbles::{BLUE, EMPTY, HOLE, MOST_TILTS, RED, WALL, is_on_border};

use super::wrong::{Searched, search};

/// Wins of up to so many tilts are sought out, since those just past the limit test it.
pub(super) const HORIZON: usize = MOST_TILTS + 2;

pub(super) const SHAPES: &[Shape] = &[
    Shape::board("noise", 2, scattered),
    Shape::board("winding", 3, |rng, size| {
        let tilts = rng.between(2, MOST_TILTS);
        taking(tilts, rng, size)
    }),
    Shape::board("near-limit", 3, |rng, size| {
        let tilts = rng.between(MOST_TILTS - 1, HORIZON);
        taking(tilts, rng, size)
    }),
    Shape::board("many-positions", 1, |rng, size| {
        climb(rng, size, usize::MAX, |searched| searched.positions)
    }),
];

/// How many changes a climb tries for each cell. With more, drawing takes longer than a test.
const CHANGES_PER_CELL: usize = 4;

fn inside(board: &Grid) -> Vec<Point> {
    board
        .points()
        .filter(|&point| !is_on_border(board, point))
        .collect()
}

fn scattered(rng: &mut Rng, size: Size) -> Grid {
    let mut board = Grid::from_fn(size.width, size.height, |_| WALL);
    let mut inside = inside(&board);
    let wall_percent = rng.pick(&[0, 10, 20, 30, 40]);
    for &point in &inside {
        if !rng.chance(wall_percent) {
            board.set(point, EMPTY);
        }
    }
    rng.shuffle(&mut inside);
    for (point, piece) in inside.into_iter().zip([HOLE, RED, BLUE]) {
        board.set(point, piece);
    }
    board
}

/// A board whose shortest win has so many tilts, or as nearly as a short climb gets.
fn taking(tilts: usize, rng: &mut Rng, size: Size) -> Grid {
    climb(rng, size, tilts, |searched| searched.tilts.unwrap_or(0))
}

/// Changes a random board cell by cell, and keeps each change that takes a measure of its search no
/// farther from a goal.
fn climb(rng: &mut Rng, size: Size, goal: usize, measure: fn(Searched) -> usize) -> Grid {
    let mut board = scattered(rng, size);
    let inside = inside(&board);
    if inside.len() < 3 {
        return board;
    }
    let mut distance = usize::MAX;
    for _ in 0..CHANGES_PER_CELL * inside.len() {
        let mut changed = board.clone();
        let point = rng.pick(&inside);
        let other = rng.pick(&inside);
        match board.get(point) {
            EMPTY if rng.chance(60) => changed.set(point, WALL),
            WALL if rng.chance(60) => changed.set(point, EMPTY),
            value => {
                changed.set(point, board.get(other));
                changed.set(other, value);
            }
        }
        let next_distance = goal.abs_diff(measure(search(&changed, HORIZON, "UDLR", None)));
        if next_distance <= distance {
            board = changed;
            distance = next_distance;
        }
        if distance == 0 {
            break;
        }
    }
    board
}
