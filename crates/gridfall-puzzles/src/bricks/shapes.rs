//! The kinds of wall. Gaps that a shape leaves are closed when the game is made.
//!
//! Nearly every shape is mostly 1s: with larger values one ball clears the wall, and a program
//! can be very wrong and still print 0.

use gridfall_harness::{Dice, Grid, Shape, Size, Sizes, neighbours};

use super::rule::best_play;
use super::wrong::{Flaw, answer};

/// The sizes at which a wrong solver is quick enough to choose among walls.
const SEARCHABLE: Sizes = Sizes::boards(2..=12, 2..=15).with_moves(2..=4);
/// About how many sequences of balls may be spent on choosing one wall.
const SEARCH_BUDGET: usize = 6_000;

#[rustfmt::skip]
pub(super) const SHAPES: &[Shape] = &[
    Shape::new("ones", Sizes::ANY, 8, ones),
    Shape::new("low", Sizes::ANY, 4, low),
    Shape::new("few-large", Sizes::ANY, 5, few_large),
    Shape::new("uniform", Sizes::ANY, 1, uniform),
    Shape::new("chains", Sizes::ANY, 3, chains),
    Shape::new("far-reach", Sizes::ANY, 4, far_reach),
    Shape::new("empty-columns", Sizes::at_least(2, 1), 3, empty_columns),
    Shape::new("groups", Sizes::at_least(3, 1), 2, groups),
    Shape::new("full", Sizes::ANY, 2, full),
    Shape::new("empty", Sizes::ANY, 1, empty),
    Shape::new("cleared-early", SEARCHABLE, 2, cleared_early),
    Shape::new("order", SEARCHABLE, 3, order),
    Shape::new("repeat", SEARCHABLE, 2, repeat),
    Shape::new("weak-first", SEARCHABLE, 3, weak_first),
    Shape::new("look-alike", Sizes::boards(4..=12, 4..=15).with_moves(4..=4), 2, look_alike),
];

/// Columns of bricks under one of several skylines.
fn wall(dice: &mut Dice, size: Size, mut value: impl FnMut(&mut Dice) -> usize) -> Grid {
    let mut grid = Grid::new(size.width, size.height);
    let (skyline, level) = (dice.below(5), dice.size(&(1..=size.height)));
    for x in 0..size.width {
        let top = match skyline {
            0 => dice.between(0, size.height),
            1 => level.saturating_sub(dice.below(3)),
            2 => (size.height * (x + 1)).div_ceil(size.width),
            _ => size.height - dice.few(0, size.height),
        };
        (0..top).for_each(|y| grid.set((x, y), value(dice) as u8));
    }
    grid
}

fn mostly_ones(dice: &mut Dice) -> impl FnMut(&mut Dice) -> usize + use<> {
    let (larger, most) = dice.pick(&[(5, 9), (12, 9), (20, 5), (30, 4), (35, 3), (45, 2)]);
    move |dice| {
        if dice.chance(larger) {
            dice.between(2, most)
        } else {
            1
        }
    }
}

fn ones(dice: &mut Dice, size: Size) -> Grid {
    let value = mostly_ones(dice);
    wall(dice, size, value)
}

fn low(dice: &mut Dice, size: Size) -> Grid {
    let most = dice.between(2, 4);
    wall(dice, size, |dice| {
        dice.between(1, most).min(dice.between(1, most + 1))
    })
}

/// With so few blasts, hardly any overlap. An estimate of what they can remove is then exact, and
/// a search that prunes by a wrong one is found out.
fn few_large(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = if dice.chance(50) {
        wall(dice, size, |_| 1)
    } else {
        Grid::from_fn(size.width, size.height, |_| 1)
    };
    let mut y = 0;
    for placed in 0..dice.between(2, 3 + size.width / 2) {
        // Two in one row can set each other off.
        if placed == 0 || dice.chance(50) {
            y = size.height - dice.between(1, size.height.min(size.moves + 1));
        }
        grid.set((dice.below(size.width), y), dice.few(2, 6) as u8);
    }
    grid
}

fn uniform(dice: &mut Dice, size: Size) -> Grid {
    wall(dice, size, |dice| dice.between(1, 9))
}

fn full(dice: &mut Dice, size: Size) -> Grid {
    let (mut value, same) = (mostly_ones(dice), dice.pick(&[0, 0, 0, 0, 1, 2, 9]));
    Grid::from_fn(size.width, size.height, |_| {
        if same == 0 { value(dice) as u8 } else { same }
    })
}

fn empty(_: &mut Dice, size: Size) -> Grid {
    Grid::new(size.width, size.height)
}

/// A maze dug from near the top. No path comes next to another, so each brick lights only the next.
fn chains(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = Grid::from_fn(size.width, size.height, |_| 1);
    let depth = dice.between(1, size.height.min(size.moves));
    let mut path = vec![(dice.below(size.width), size.height - depth)];
    let mut steps = dice.size(&(1..=grid.cells.len()));
    while let Some(&end) = path.last()
        && steps > 0
    {
        grid.set(end, 2);
        let is_clear = |point| point == end || grid.get(point) < 2;
        let mut ways = neighbours(end).to_vec();
        ways.retain(|&next| grid.get(next) == 1 && neighbours(next).into_iter().all(is_clear));
        if ways.is_empty() {
            path.pop();
        } else {
            path.push(dice.pick(&ways));
            steps -= 1;
        }
    }
    grid
}

fn far_reach(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = wall(dice, size, |_| 1);
    let x = dice.size(&(0..=size.width - 1));
    let mut at = (x, dice.size(&(0..=size.height - 1)));
    grid.fill(x..=x, 0..=size.height, 0);
    for _ in 0..dice.between(1, 5) {
        let (x, y) = at;
        let value = dice.size(&(2..=size.width.max(size.height).clamp(2, 9)));
        for below in 0..y {
            grid.set((x, below), grid.get((x, below)).max(1));
        }
        grid.set(at, value as u8);
        let far = value - usize::from(dice.chance(80));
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
        at = dice.pick(&ends);
    }
    grid
}

fn empty_columns(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = dice.pick::<fn(&mut Dice, Size) -> Grid>(&[ones, low, uniform])(dice, size);
    for _ in 0..dice.between(1, size.width) {
        let x = dice.below(size.width);
        grid.fill(x..=x, 0..=size.height, 0);
    }
    grid
}

fn groups(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = low(dice, size);
    let mut x = dice.between(1, (size.width - 2).min(4));
    while x < size.width {
        let (last, value) = (x + dice.below(3), dice.below(2) as u8);
        grid.fill(x..=last, 0..=dice.size(&(0..=size.height)), value);
        x = last + dice.between(2, 5);
    }
    grid
}

/// A small, dense block of these values, somewhere along the floor.
fn block(dice: &mut Dice, size: Size, most: (usize, usize), values: &[u8]) -> Grid {
    let width = size.width.min(dice.between(most.0 - 1, most.0));
    let mut block = Grid::from_fn(width, size.height.min(most.1), |_| dice.pick(values));
    block.close_gaps();
    block.padded(
        size.width,
        size.height,
        (dice.between(0, size.width - width), 0),
    )
}

/// At best, every play that uses all the balls leaves some bricks. That is rare, and cheap to try.
fn cleared_early(dice: &mut Dice, size: Size) -> Grid {
    let mut cleared = Grid::new(size.width, size.height);
    for _ in 0..100 {
        let most = (5, dice.between(2, 3));
        let grid = block(dice, size, most, &[0, 1, 1, 1, 2, 2, 3]);
        if best_play(&grid, size.moves - 1).remaining == 0 {
            if answer(&grid, size.moves, Flaw::ClearedEarly) != Some(0) {
                return grid;
            }
            cleared = grid;
        }
    }
    cleared
}

fn look_alike(dice: &mut Dice, size: Size) -> Grid {
    let draw = |dice: &mut Dice, size| block(dice, size, (5, 7), &[0, 1, 1, 2]);
    defeating(Flaw::MemoByHeights, dice, size, draw)
}

fn order(dice: &mut Dice, size: Size) -> Grid {
    defeating(Flaw::LeftToRight, dice, size, ones)
}

fn repeat(dice: &mut Dice, size: Size) -> Grid {
    defeating(Flaw::NoRepeat, dice, size, buried)
}

fn weak_first(dice: &mut Dice, size: Size) -> Grid {
    let draw = dice.pick::<fn(&mut Dice, Size) -> Grid>(&[ones, buried]);
    defeating(Flaw::Greedy, dice, size, draw)
}

/// A large brick so deep under 1s that it takes all the balls, or nearly all, to reach it.
fn buried(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = wall(dice, size, |dice| 1 + usize::from(dice.chance(12)));
    let (x, top) = (dice.below(size.width), dice.size(&(1..=size.height - 1)));
    let depth = top.min(size.moves - 1 - dice.few(0, size.moves - 2));
    grid.fill(x..=x, 0..=size.height, 0);
    grid.fill(x..=x, 0..=top, 1);
    grid.set((x, top - depth), dice.between(4, 9) as u8);
    grid
}

/// Draws walls until a search with the flaw fails on one, or the budget is spent.
fn defeating(flaw: Flaw, dice: &mut Dice, size: Size, draw: fn(&mut Dice, Size) -> Grid) -> Grid {
    let mut spent = 0;
    while spent < SEARCH_BUDGET {
        let mut grid = draw(dice, size);
        grid.close_gaps();
        let columns = (0..size.width).filter(|&x| grid.get((x, 0)) != 0).count();
        spent += columns
            .pow(size.moves as u32)
            .clamp(SEARCH_BUDGET / 50, SEARCH_BUDGET / 3);
        if answer(&grid, size.moves, flaw) > Some(best_play(&grid, size.moves).remaining) {
            return grid;
        }
    }
    draw(dice, size)
}
