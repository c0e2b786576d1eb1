//! The kinds of wall. Gaps that a shape leaves are closed when the game is made.
//!
//! Nearly every shape is mostly 1s: with larger values one ball clears the wall, and a program
//! can be very wrong and still print 0.

use gridfall_harness::{Grid, Rng, Shape, Size, Sizes};

use super::rule::{best_lines, fewest_left, next_walls};

/// The sizes at which a search is quick enough to choose among walls.
const SEARCHABLE: Sizes = Sizes::boards(2..=12, 2..=15).with_moves(2..=4);
/// About how many sequences of balls may be spent on choosing one wall: a millisecond or two.
const SEARCH_BUDGET: usize = 6_000;

type Draw = fn(&mut Rng, Size) -> Grid;

/// Each has its name, its weight and its function, and is described in the messages, as
/// `shape-NAME`. In those functions a list for `pick` repeats what is to be common, and its numbers
/// are mostly percentages. They give variety, and the tests of strength say whether it is enough.
pub(super) const SHAPES: &[Shape] = &[
    Shape::board("ones", 8, ones),
    Shape::board("low", 4, low),
    Shape::board("few-large", 5, few_large),
    Shape::board("uniform", 1, uniform),
    Shape::board("chains", 3, chains),
    Shape::board("far-reach", 4, far_reach),
    Shape::board("empty-columns", 3, empty_columns).at_least(2, 1),
    Shape::board("groups", 2, groups).at_least(3, 1),
    Shape::board("full", 2, full),
    Shape::board("empty", 1, |_, size| size.empty_grid()),
    Shape::board("cleared-early", 2, cleared_early).within(SEARCHABLE),
    Shape::board("order", 3, order).within(SEARCHABLE),
    Shape::board("repeat", 2, repeat).within(SEARCHABLE),
    Shape::board("weak-first", 3, weak_first).within(SEARCHABLE),
    Shape::board("look-alike", 2, look_alike)
        .within(Sizes::boards(4..=12, 4..=15).with_moves(4..=4)),
];

/// Columns of bricks under one of several skylines.
fn wall(rng: &mut Rng, size: Size, mut value: impl FnMut(&mut Rng) -> usize) -> Grid {
    let mut grid = size.empty_grid();
    let skyline = rng.below(5);
    let level = rng.often_at_edge(1, size.height);
    for x in 0..size.width {
        // Ragged, nearly level, a slope, or mostly high.
        let top = match skyline {
            0 => rng.between(0, size.height),
            1 => level.saturating_sub(rng.below(3)),
            2 => (size.height * (x + 1)).div_ceil(size.width),
            _ => size.height - rng.few(0, size.height),
        };
        for y in 0..top {
            grid.set((x, y), value(rng) as u8);
        }
    }
    grid
}

/// Draws values of which so many percent are larger than 1. The more those are, the lower.
fn mostly_ones(rng: &mut Rng) -> impl FnMut(&mut Rng) -> usize + use<> {
    let (larger, most) = rng.pick(&[(5, 9), (12, 9), (20, 5), (30, 4), (35, 3), (45, 2)]);
    move |rng| {
        if rng.chance(larger) {
            rng.between(2, most)
        } else {
            1
        }
    }
}

fn ones(rng: &mut Rng, size: Size) -> Grid {
    let value = mostly_ones(rng);
    wall(rng, size, value)
}

fn low(rng: &mut Rng, size: Size) -> Grid {
    let most = rng.between(2, 4);
    wall(rng, size, |rng| {
        rng.between(1, most).min(rng.between(1, most + 1))
    })
}

/// With so few blasts, hardly any overlap. An estimate of what they can remove is then exact, and
/// a search that prunes by a wrong one is found out.
fn few_large(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = if rng.chance(50) {
        wall(rng, size, |_| 1)
    } else {
        size.grid(|_| 1)
    };
    let mut y = 0;
    for placed in 0..rng.between(2, 3 + size.width / 2) {
        // Two in one row can set each other off.
        if placed == 0 || rng.chance(50) {
            y = size.height - rng.between(1, size.height.min(size.moves + 1));
        }
        grid.set((rng.below(size.width), y), rng.few(2, 6) as u8);
    }
    grid
}

fn uniform(rng: &mut Rng, size: Size) -> Grid {
    wall(rng, size, |rng| rng.between(1, 9))
}

fn full(rng: &mut Rng, size: Size) -> Grid {
    let mut value = mostly_ones(rng);
    let same = rng.pick(&[0, 0, 0, 0, 1, 2, 9]);
    size.grid(|_| if same == 0 { value(rng) as u8 } else { same })
}

/// A maze dug from near the top. No path comes next to another, so each brick lights only the next.
fn chains(rng: &mut Rng, size: Size) -> Grid {
    let depth = rng.between(1, size.height.min(size.moves));
    let start = (rng.below(size.width), size.height - depth);
    let length = rng.often_at_edge(1, size.width * size.height);
    let maze = Grid::maze(size.width, size.height, start, length, rng);
    size.grid(|point| 1 + maze.get(point))
}

/// A few bricks, each at the very end of the reach of the one before, or just past it.
fn far_reach(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = wall(rng, size, |_| 1);
    let x = rng.often_at_edge(0, size.width - 1);
    let mut at = (x, rng.often_at_edge(0, size.height - 1));
    grid.fill_column(x, 0..=size.height, 0);
    for _ in 0..rng.between(1, 5) {
        let (x, y) = at;
        let value = rng.often_at_edge(2, size.width.max(size.height).clamp(2, 9));
        for below in 0..y {
            grid.set((x, below), grid.get((x, below)).max(1));
        }
        grid.set(at, value as u8);
        let far = value - usize::from(rng.chance(80));
        let ends = [
            (x + far, y),
            (x.wrapping_sub(far), y),
            (x, y + far),
            (x, y.wrapping_sub(far)),
        ];
        let ends: Vec<_> = ends.into_iter().filter(|&end| grid.contains(end)).collect();
        if ends.is_empty() {
            break;
        }
        at = rng.pick(&ends);
    }
    grid
}

fn empty_columns(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = rng.pick::<Draw>(&[ones, low, uniform])(rng, size);
    for _ in 0..rng.between(1, size.width) {
        let x = rng.below(size.width);
        grid.fill_column(x, 0..=size.height, 0);
    }
    grid
}

/// Stretches of bricks with empty columns, or columns of 1s, between them.
fn groups(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = low(rng, size);
    let mut x = rng.between(1, (size.width - 2).min(4));
    while x < size.width {
        let last = x + rng.below(3);
        let value = rng.below(2) as u8;
        grid.fill(x..=last, 0..=rng.often_at_edge(0, size.height), value);
        x = last + rng.between(2, 5);
    }
    grid
}

/// A small, dense block of these values, somewhere along the floor.
fn block(rng: &mut Rng, size: Size, rows: usize, values: &[u8]) -> Grid {
    let width = size.width.min(rng.between(4, 5));
    let block = Grid::from_fn(width, size.height.min(rows), |_| rng.pick(values));
    block.padded(
        size.width,
        size.height,
        (rng.between(0, size.width - width), 0),
    )
}

/// Fewer balls clear the wall, but no play in which all of them hit does.
fn cleared_early(rng: &mut Rng, size: Size) -> Grid {
    let draw: Draw = |rng, size| {
        let rows = rng.between(2, 3);
        block(rng, size, rows, &[0, 1, 1, 1, 2, 2, 3])
    };
    choose(rng, size, draw, |wall, balls| {
        if fewest_left(wall, balls - 1) > 0 {
            return false;
        }
        let ends = walls_after(wall, balls);
        !ends.is_empty() && ends.iter().all(|end| end.count() > 0)
    })
}

/// After some balls, each wall that leads to the best has a twin that does not.
fn look_alike(rng: &mut Rng, size: Size) -> Grid {
    let draw: Draw = |rng, size| block(rng, size, 7, &[0, 1, 1, 2]);
    let are_twins = |a: &Grid, b: &Grid| {
        a.cells
            .iter()
            .zip(&b.cells)
            .all(|(a, b)| a.min(&1) == b.min(&1))
    };
    choose(rng, size, draw, |wall, balls| {
        let fewest = fewest_left(wall, balls);
        (2..balls).any(|hits| {
            let is_best = |wall: &Grid| fewest_left(wall, balls - hits) == fewest;
            let (best, worse): (Vec<_>, Vec<_>) =
                walls_after(wall, hits).into_iter().partition(is_best);
            let has_twin = |wall| worse.iter().any(|other| are_twins(wall, other));
            fewest > 0 && best.iter().all(has_twin)
        })
    })
}

/// The walls that so many balls can leave, if all of them hit.
fn walls_after(wall: &Grid, hits: usize) -> Vec<Grid> {
    (0..hits).fold(vec![wall.clone()], |walls, _| next_walls(walls))
}

/// No best play has two of its balls the other way round.
fn order(rng: &mut Rng, size: Size) -> Grid {
    choose(rng, size, ones, |wall, balls| {
        let moves = best_lines(wall, balls).moves;
        moves
            .windows(2)
            .any(|pair| pair[0].options & pair[1].options == 0)
    })
}

/// Every best play drops two balls running into one column.
fn repeat(rng: &mut Rng, size: Size) -> Grid {
    choose(rng, size, buried, |wall, balls| {
        best_lines(wall, balls).repeats() > 1
    })
}

/// Every best play is at some point behind a play that ends worse.
fn weak_first(rng: &mut Rng, size: Size) -> Grid {
    let draw = rng.pick::<Draw>(&[ones, buried]);
    choose(rng, size, draw, |wall, balls| {
        best_lines(wall, balls).behind > 0
    })
}

/// A large brick so deep under 1s that it takes all the balls, or nearly all, to reach it.
fn buried(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = wall(rng, size, |rng| 1 + usize::from(rng.chance(12)));
    let x = rng.below(size.width);
    let top = rng.often_at_edge(1, size.height - 1);
    let depth = top.min(size.moves - 1 - rng.few(0, size.moves - 2));
    grid.fill_column(x, 0..=size.height, 0);
    grid.fill_column(x, 0..=top, 1);
    grid.set((x, top - depth), rng.between(4, 9) as u8);
    grid
}

/// Draws walls until one suits with its number of balls, or the budget is spent.
fn choose(rng: &mut Rng, size: Size, draw: Draw, suits: impl Fn(&Grid, usize) -> bool) -> Grid {
    let mut spent = 0;
    loop {
        let mut grid = draw(rng, size);
        grid.close_gaps();
        if spent >= SEARCH_BUDGET || suits(&grid, size.moves) {
            return grid;
        }
        let columns = (0..size.width).filter(|&x| grid.get((x, 0)) != 0).count();
        // There are from 3 to 60 tries.
        spent += columns
            .pow(size.moves as u32)
            .clamp(SEARCH_BUDGET / 60, SEARCH_BUDGET / 3);
    }
}
