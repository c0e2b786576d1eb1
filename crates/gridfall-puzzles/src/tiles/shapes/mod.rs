//! The kinds of board.

mod route;

use gridfall_harness::{Case, Dice, Grid, Judge, Shape, Size, Sizes, neighbours};

use super::HIGHEST;
use super::rule::highest;

const ROOMY: Sizes = Sizes::at_least(2, 2);

pub(super) const SHAPES: &[Shape] = &[
    Shape::new("noise", Sizes::ANY, 4, noise),
    Shape::new("route", ROOMY, 14, route::just_enough),
    Shape::new("one-short", ROOMY, 4, route::one_short),
    Shape::new("broken-route", ROOMY, 5, route::broken),
    Shape::new("runs", ROOMY, 4, runs),
    Shape::new("sparse", Sizes::ANY, 2, sparse),
    Shape::new("jammed", Sizes::ANY, 1, jammed),
    Shape::new("nearly-jammed", ROOMY, 4, nearly_jammed),
    Shape::new("giants", Sizes::ANY, 2, giants),
];

/// Any of the eight orientations. Beyond the judges, now and then with far larger tiles or none.
pub(super) fn finish(mut case: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
    let grid = &mut case.grid;
    for _ in 0..dice.below(4) {
        *grid = grid.turned();
    }
    if dice.chance(50) {
        *grid = grid.mirrored();
    }
    if judge.is_some() && highest(grid) == 0 {
        grid.cells[0] = 1;
    }
    if judge.is_none() && dice.chance(10) {
        let raise = dice.between(1, 30) as u8;
        let tiles = grid.cells.iter_mut().filter(|tile| **tile != 0);
        tiles.for_each(|tile| *tile += raise);
    }
    case
}

/// Draws tiles from a few neighbouring values: of values far apart, hardly any would join.
fn few_values(dice: &mut Dice) -> impl Fn(&mut Dice) -> u8 + use<> {
    let spread = dice.pick(&[1, 2, 2, 3, 3, 4, 6, 9]);
    let lowest = dice.size(&(1..=usize::from(HIGHEST) - spread));
    move |dice| dice.between(lowest, lowest + spread) as u8
}

fn scattered(dice: &mut Dice, size: Size, density: usize) -> Grid {
    let tile = few_values(dice);
    Grid::from_fn(size.width, size.width, |_| {
        u8::from(dice.chance(density)) * tile(dice)
    })
}

fn noise(dice: &mut Dice, size: Size) -> Grid {
    let density = dice.pick(&[60, 80, 90, 100]);
    scattered(dice, size, density)
}

fn sparse(dice: &mut Dice, size: Size) -> Grid {
    let density = dice.pick(&[150, 400, 800]) / size.width.pow(2).max(10);
    scattered(dice, size, density.max(1))
}

/// Rows such as `2 2 2`, `2 0 2 4` and `4 2 2 2 2`, where the order of the joins matters.
fn runs(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = if dice.chance(60) {
        jammed(dice, size)
    } else {
        Grid::new(size.width, size.width)
    };
    let low = dice.size(&(1..=usize::from(HIGHEST) - 2)) as u8;
    let ceiling = low + 2;
    grid.cells.iter_mut().for_each(|tile| {
        *tile = if *tile > ceiling {
            *tile % ceiling
        } else {
            *tile
        }
    });
    for _ in 0..dice.few(1, size.width) {
        let (first, y) = (
            dice.few(0, size.width - 2),
            dice.size(&(0..=size.width - 1)),
        );
        for x in first..size.width {
            grid.set(
                (x, y),
                dice.pick(&[0, low, low, low, low, low + 1, low + 1, ceiling]),
            );
        }
    }
    grid
}

/// Full, with no two equal tiles side by side.
fn jammed(dice: &mut Dice, size: Size) -> Grid {
    let (mut grid, any) = (Grid::new(size.width, size.width), few_values(dice));
    for point in grid.points() {
        let first = any(dice);
        let mut tiles = (0..HIGHEST).map(|step| (first + step - 1) % HIGHEST + 1);
        let tile = tiles.find(|&tile| neighbours(point).iter().all(|&it| grid.get(it) != tile));
        grid.set(point, tile.unwrap_or(first));
    }
    grid
}

/// Most moves change nothing here, and the board may jam again before the last.
fn nearly_jammed(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = jammed(dice, size);
    for _ in 0..dice.few(1, 3) {
        let [x, y] = [(); 2].map(|()| dice.size(&(0..=size.width - 1)));
        let near = grid.get(dice.pick(&neighbours((x, y))));
        grid.set((x, y), dice.pick(&[0, near, near]));
    }
    grid
}

/// The largest tiles, for the largest answers.
fn giants(dice: &mut Dice, size: Size) -> Grid {
    let others = dice.pick(&[0, 3, 15, 40]);
    Grid::from_fn(size.width, size.width, |_| match dice.chance(others) {
        true => dice.pick(&[0, 0, 1, HIGHEST - 1]),
        false => HIGHEST,
    })
}
