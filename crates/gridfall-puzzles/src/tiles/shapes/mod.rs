//! The kinds of board.

mod constraints;
mod repeats;
mod route;

use gridfall_harness::{Grid, Rng, Shape, Size, Values, neighbours};

use super::rule::HIGHEST;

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

/// Any of the eight orientations. Beyond the judges, now and then with far larger tiles.
pub(super) fn finish(mut grid: Grid, _: Size, legal_only: bool, rng: &mut Rng) -> Values {
    for _ in 0..rng.below(4) {
        grid = grid.turned();
    }
    if !legal_only && rng.chance(10) {
        let raise = rng.between(1, 30) as u8;
        for tile in grid.cells.iter_mut().filter(|tile| **tile != 0) {
            *tile += raise;
        }
    }
    if rng.chance(50) {
        grid.mirrored()
    } else {
        grid
    }
    .into()
}

/// Draws tiles from a few neighbouring values: of values far apart, hardly any would join.
fn few_values(rng: &mut Rng) -> impl Fn(&mut Rng) -> u8 + use<> {
    let spread = rng.pick(&[1, 2, 2, 3, 3, 4, 6, 9]);
    let lowest = rng.size(&(1..=usize::from(HIGHEST) - spread));
    move |rng| rng.between(lowest, lowest + spread) as u8
}

fn scattered(rng: &mut Rng, size: Size, density: usize) -> Grid {
    let tile = few_values(rng);
    Grid::from_fn(size.width, size.width, |_| {
        u8::from(rng.chance(density)) * tile(rng)
    })
}

fn noise(rng: &mut Rng, size: Size) -> Grid {
    let density = rng.pick(&[60, 80, 90, 100]);
    scattered(rng, size, density)
}

fn sparse(rng: &mut Rng, size: Size) -> Grid {
    let density = rng.pick(&[150, 400, 800]) / size.width.pow(2).max(10);
    scattered(rng, size, density.max(1))
}

/// Rows such as `2 2 2`, `2 0 2 4` and `4 2 2 2 2`, where the order of the joins matters.
fn runs(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = if rng.chance(60) {
        jammed(rng, size)
    } else {
        Grid::new(size.width, size.width)
    };
    let low = rng.size(&(1..=usize::from(HIGHEST) - 2)) as u8;
    let ceiling = low + 2;
    for tile in grid.cells.iter_mut().filter(|tile| **tile > ceiling) {
        *tile %= ceiling;
    }
    for _ in 0..rng.few(1, size.width) {
        let first = rng.few(0, size.width - 2);
        let y = rng.size(&(0..=size.width - 1));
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
    let mut grid = Grid::new(size.width, size.width);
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
        let [x, y] = [(); 2].map(|()| rng.size(&(0..=size.width - 1)));
        let near = grid.get(rng.pick(&neighbours((x, y))));
        grid.set((x, y), rng.pick(&[0, near, near]));
    }
    grid
}

/// The largest tiles, for the largest answers.
fn giants(rng: &mut Rng, size: Size) -> Grid {
    let others = rng.pick(&[0, 3, 15, 40]);
    Grid::from_fn(size.width, size.width, |_| match rng.chance(others) {
        true => rng.pick(&[0, 0, 1, HIGHEST - 1]),
        false => HIGHEST,
    })
}
