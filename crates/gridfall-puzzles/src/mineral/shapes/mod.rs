//! The kinds of cave. A shape may leave minerals loose; they are mended when the game is made.

mod built;
mod grown;
mod ledges;

use gridfall_harness::{Dice, Grid, Shape, Size, Sizes};

/// While a shape is drawn, what stays put and what is meant to fall have different values, so
/// that they can be kept from touching.
const FIXED: u8 = 1;
const PIECE: u8 = 2;

const MAX: usize = usize::MAX;

#[rustfmt::skip]
pub(super) const SHAPES: &[Shape] = &[
    Shape::new("noise", Sizes::ANY, 6, grown::noise),
    Shape::new("trees", Sizes::at_least(2, 2), 4, grown::trees),
    Shape::new("tangle", Sizes::at_least(4, 4), 3, grown::tangle),
    Shape::new("pebbles", Sizes::at_least(3, 2), 2, grown::pebbles),
    Shape::new("stalks", Sizes::at_least(2, 3), 3, built::stalks),
    Shape::new("hanging", Sizes::at_least(3, 3), 2, built::hanging),
    Shape::new("slabs", Sizes::at_least(2, 3), 3, built::slabs),
    Shape::new("snakes", Sizes::at_least(3, 3), 2, built::snakes),
    Shape::new("loops", Sizes::at_least(3, 3), 2, built::loops),
    Shape::new("long-drop", Sizes::at_least(2, 3), 3, built::long_drop),
    Shape::new("perches", Sizes::at_least(5, 4), 3, built::perches),
    Shape::new("hooks", Sizes::at_least(5, 7), 5, ledges::hooks),
    Shape::new("rings", Sizes::at_least(7, 9), 3, ledges::rings),
    Shape::new("teeth", Sizes::at_least(5, 11), 3, ledges::teeth),
    Shape::new("jaws", Sizes::at_least(5, 8), 4, ledges::jaws),
    Shape::new("full", Sizes::ANY, 1, full),
    Shape::new("empty", Sizes::ANY, 1, empty),
    Shape::new("one-row", Sizes::boards(1..=MAX, 1..=1), 1, grown::noise),
    Shape::new("one-column", Sizes::boards(1..=1, 1..=MAX), 1, column),
    Shape::new("tall", Sizes::boards(2..=5, 16..=MAX), 2, any),
    Shape::new("wide", Sizes::boards(16..=MAX, 2..=5), 2, any),
    Shape::new("word-edge", Sizes::boards(63..=66, 2..=MAX), 2, any),
];

fn full(_: &mut Dice, size: Size) -> Grid {
    Grid::from_fn(size.width, size.height, |_| FIXED)
}

fn empty(_: &mut Dice, size: Size) -> Grid {
    Grid::new(size.width, size.height)
}

fn column(dice: &mut Dice, size: Size) -> Grid {
    let top = dice.size(&(1..=size.height));
    Grid::from_fn(1, size.height, |(_, y)| (y < top).into())
}

/// For the shapes that are only a size.
fn any(dice: &mut Dice, size: Size) -> Grid {
    let draws = [
        grown::noise,
        grown::trees,
        built::stalks,
        built::slabs,
        built::long_drop,
    ];
    dice.pick(&draws)(dice, size)
}

/// Often draws a shape smaller than the cave, though no smaller than `least`, and puts it anywhere
/// along the floor or on a plinth. Otherwise the action would always be near the origin.
fn placed(
    dice: &mut Dice,
    size: Size,
    least: (usize, usize),
    draw: impl FnOnce(&mut Dice, &mut Grid),
) -> Grid {
    let mut part = |least: usize, whole: usize| {
        if dice.chance(55) {
            whole
        } else {
            dice.size(&(least.min(whole)..=whole))
        }
    };
    let mut grid = Grid::new(part(least.0, size.width), part(least.1, size.height));
    draw(dice, &mut grid);
    let left = dice.size(&(0..=size.width - grid.width));
    let plinth = if dice.chance(40) {
        dice.size(&(0..=size.height - grid.height))
    } else {
        0
    };
    let mut cave = grid.padded(size.width, size.height, (left, plinth));
    if plinth > 0 {
        cave.fill(left..=left + grid.width - 1, 0..=plinth - 1, FIXED);
    }
    cave
}
