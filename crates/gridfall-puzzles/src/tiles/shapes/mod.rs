//! The kinds of board.

mod constraints;
mod repeats;
mod route;

use gridfall_harness::{Grid, Rng, Shape, Size, Values, neighbours};

use super::rule::HIGHEST;

/// Each has its name, its weight and its function, and is described in the messages, as
/// `shape-NAME`. In those functions a list for `pick` repeats what is to be common, and its numbers
/// are mostly percentages. They give variety, and the tests of strength say whether it is enough.
pub(super) const SHAPES: &[Shape] = &[
    Shape::board("noise", 4, noise),
    Shape::board("route", 14, route::just_enough).at_least(2, 2),
    Shape::board("one-short", 4, route::one_short).at_least(2, 2),
    Shape::board("broken-route", 5, route::broken).at_least(2, 2),
    Shape::board("repeats", 6, repeats::repeats).at_least(7, 7),
    Shape::board("runs", 4, runs).at_least(2, 2),
    Shape::board("sparse", 2, sparse),
    Shape::board("jammed", 1, jammed),
    Shape::board("nearly-jammed", 4, nearly_jammed).at_least(2, 2),
    Shape::board("giants", 2, giants),
];

/// Any of the eight orientations. Unless `legal_only`, the tiles are now and then far larger than
/// the judges allow.
pub(super) fn finish(mut grid: Grid, _: Size, legal_only: bool, rng: &mut Rng) -> Values {
    grid = grid.any_way_up(rng);
    if !legal_only && rng.chance(10) {
        let raise = rng.between(1, 30) as u8;
        for tile in grid.cells.iter_mut().filter(|tile| **tile != 0) {
            *tile += raise;
        }
    }
    grid.either_way_round(rng).into()
}

/// Draws tiles from a few neighbouring values: of values far apart, hardly any would join.
fn few_values(rng: &mut Rng) -> impl Fn(&mut Rng) -> u8 + use<> {
    let spread = rng.pick(&[1, 2, 2, 3, 3, 4, 6, 9]);
    let lowest = rng.often_at_edge(1, usize::from(HIGHEST) - spread);
    move |rng| rng.between(lowest, lowest + spread) as u8
}

fn scattered(rng: &mut Rng, size: Size, density: usize) -> Grid {
    let tile = few_values(rng);
    size.grid(|_| u8::from(rng.chance(density)) * tile(rng))
}

fn noise(rng: &mut Rng, size: Size) -> Grid {
    let density = rng.pick(&[60, 80, 90, 100]);
    scattered(rng, size, density)
}

fn sparse(rng: &mut Rng, size: Size) -> Grid {
    // In percent, for about 1.5, 4 or 8 tiles on a board of any size.
    let density = rng.pick(&[150, 400, 800]) / size.width.pow(2).max(10);
    scattered(rng, size, density.max(1))
}

/// Rows such as `2 2 2`, `2 0 2 4` and `4 2 2 2 2`, where the order of the joins matters.
fn runs(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = if rng.chance(60) {
        jammed(rng, size)
    } else {
        size.empty_grid()
    };
    let low = rng.often_at_edge(1, usize::from(HIGHEST) - 2) as u8;
    let ceiling = low + 2;
    // A larger tile in the background could be the answer, however the runs join.
    for tile in grid.cells.iter_mut().filter(|tile| **tile > ceiling) {
        *tile %= ceiling;
    }
    for _ in 0..rng.few(1, size.width) {
        let first = rng.few(0, size.width - 2);
        let y = rng.often_at_edge(0, size.width - 1);
        for x in first..size.width {
            grid.set(
                (x, y),
                rng.pick(&[0, low, low, low, low, low + 1, low + 1, ceiling]),
            );
        }
    }
    grid
}

/// Full, with no two equal tiles side by side.
fn jammed(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = size.empty_grid();
    let any = few_values(rng);
    for point in grid.points() {
        let first = any(rng);
        let mut tiles = (0..HIGHEST).map(|step| (first + step - 1) % HIGHEST + 1);
        let tile = tiles.find(|&tile| neighbours(point).iter().all(|&near| grid.get(near) != tile));
        grid.set(point, tile.unwrap_or(first));
    }
    grid
}

/// Most moves change nothing here, and the board may jam again before the last.
fn nearly_jammed(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = jammed(rng, size);
    for _ in 0..rng.few(1, 3) {
        let [x, y] = [(); 2].map(|()| rng.often_at_edge(0, size.width - 1));
        let near = grid.get(rng.pick(&neighbours((x, y))));
        grid.set((x, y), rng.pick(&[0, near, near]));
    }
    grid
}

/// The largest tiles, for the largest answers.
fn giants(rng: &mut Rng, size: Size) -> Grid {
    let others = rng.pick(&[0, 3, 15, 40]);
    size.grid(|_| {
        if rng.chance(others) {
            rng.pick(&[0, 0, 1, HIGHEST - 1])
        } else {
            HIGHEST
        }
    })
}
