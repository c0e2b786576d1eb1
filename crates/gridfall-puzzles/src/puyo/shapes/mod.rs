//! The kinds of field. One may be narrower than asked, and is placed when the game is made.
//!
//! The answer is only a count, so most shapes put what they test in front of a chain, which
//! breaks if a single puyo is out of place.

mod backwards;
pub(super) mod groups;

use gridfall_harness::{Grid, Rng, Shape, Size, neighbours};

use super::known;
use backwards::{Form, Pop, extend, height};
use groups::{POPS, lift, step};

/// The colours that a puyo can have.
const COLOURS: usize = 5;

/// Each has its name, its weight and its function, and is described in the messages, as
/// `shape-NAME`. In those functions a list for `pick` repeats what is to be common, and its numbers
/// are mostly percentages. They give variety, and the tests of strength say whether it is enough.
pub(super) const SHAPES: &[Shape] = &[
    Shape::board("noise", 3, noise),
    Shape::board("short-chain", 6, short_chain),
    Shape::board("long-chain", 3, long_chain),
    Shape::board("longest-chain", 1, longest_chain).at_least(6, 12),
    Shape::board("simultaneous", 4, simultaneous),
    Shape::board("large-groups", 4, large_groups),
    Shape::board("long-falls", 3, long_falls).at_least(1, 5),
    Shape::board("layers", 2, layers).at_least(4, 3),
    Shape::board("high", 5, high).at_least(1, 6),
    Shape::board("full", 2, full),
    Shape::board("winding", 2, winding).at_least(2, 2),
    Shape::board("patches", 1, patches),
    Shape::board("near-groups", 2, near_groups),
];

/// The plainest step: one group of four, of any form and colour.
const FOUR: Pop = Pop {
    groups: 1,
    size: POPS,
    form: Form::Clump,
    colours: COLOURS,
};

fn noise(rng: &mut Rng, size: Size) -> Grid {
    let colours = rng.between(2, COLOURS);
    let density = rng.often_at_edge(0, 100);
    size.grid(|_| u8::from(rng.chance(density)) * rng.between(1, colours) as u8)
}

fn short_chain(rng: &mut Rng, size: Size) -> Grid {
    let pop = Pop {
        groups: rng.few(1, 3),
        size: rng.few(POPS, 9),
        ..FOUR
    };
    extend(ground(rng, size), rng.between(1, 4), pop, rng)
}

fn long_chain(rng: &mut Rng, size: Size) -> Grid {
    let pop = Pop {
        size: rng.few(POPS, 6),
        ..FOUR
    };
    extend(ground(rng, size), rng.between(5, 18), pop, rng)
}

/// Chance does not pack the last steps into a field, so this takes the end of a chain that has
/// them all, and gives it another beginning.
fn longest_chain(rng: &mut Rng, _: Size) -> Grid {
    let mut field = known::field(rng.pick(known::LONGEST));
    let dropped = rng.below(12);
    for _ in 0..dropped {
        step(&mut field);
    }
    extend(field, rng.often_at_edge(0, dropped), FOUR, rng)
}

/// Several groups pop in one step. There is room for 17 of them and one more step.
fn simultaneous(rng: &mut Rng, size: Size) -> Grid {
    let pop = Pop {
        groups: rng.pick(&[2, 2, 3, 4, 5, 8, 17]),
        colours: rng.pick(&[1, COLOURS, COLOURS]),
        ..FOUR
    };
    around(pop, rng, size)
}

fn large_groups(rng: &mut Rng, size: Size) -> Grid {
    let area = size.width * size.height;
    let most = rng.pick(&[8, 16, area, area]);
    let pop = Pop {
        groups: rng.few(1, 2),
        size: rng.often_at_edge(5, most.max(5)),
        ..FOUR
    };
    around(pop, rng, size)
}

fn long_falls(rng: &mut Rng, size: Size) -> Grid {
    let pop = Pop {
        groups: rng.few(1, 3),
        size: size.height - rng.few(1, size.height - POPS),
        form: Form::Upright,
        ..FOUR
    };
    around(pop, rng, size)
}

/// A chain in a low field, pulled apart by rows of the one colour that the chain lacks.
fn layers(rng: &mut Rng, size: Size) -> Grid {
    let rows = rng.between(1, size.height / 2);
    let mut y = size.height - rows;
    let pop = Pop {
        colours: COLOURS - 1,
        ..FOUR
    };
    let chain = extend(rubble(rng, size.width, y), rng.between(1, 4), pop, rng);
    let mut field = pile(chain, y, 0, rng);
    for left in (0..rows).rev() {
        y -= rng.few(1, y - left);
        field = field.with_row_doubled(y);
        field.fill_row(0..=size.width, y, COLOURS as u8);
    }
    field
}

/// A chain in a low field, raised to the top on a chequerboard of the two colours that it lacks.
/// If a row is left free, a flat group may push it up the rest of the way.
fn high(rng: &mut Rng, size: Size) -> Grid {
    let width = narrowed(rng, size);
    let rows = rng.between(2, 5);
    let pop = Pop {
        size: rng.few(POPS, 9),
        colours: COLOURS - 2,
        ..FOUR
    };
    let chain = extend(rubble(rng, width, rows), rng.between(1, 4), pop, rng);
    let spare = usize::from(rng.chance(30));
    let top = (0..width).map(|x| height(&chain, x)).max();
    let base = size.height - spare - top.unwrap_or(0);
    let field = Grid::from_fn(width, size.height, |(x, y)| match y.checked_sub(base) {
        Some(y) => chain.get((x, y)),
        None => (COLOURS - (x + y) % 2) as u8,
    });
    let form = Form::Flat;
    extend(field, spare, Pop { form, ..FOUR }, rng)
}

fn full(rng: &mut Rng, size: Size) -> Grid {
    let chain = extend(
        rubble(rng, size.width, size.height),
        rng.between(1, 12),
        FOUR,
        rng,
    );
    pile(chain, size.height, 0, rng)
}

/// One thin group with bends and branches, and rubble in its folds.
fn winding(rng: &mut Rng, size: Size) -> Grid {
    let width = narrowed(rng, size);
    let height = rng.often_at_edge(2, size.height);
    let start = (rng.below(width), rng.below(height));
    let mut field = Grid::maze(width, height, start, usize::MAX, rng);
    let colours = rng.between(3, COLOURS);
    for fold in field.cells.iter_mut().filter(|cell| **cell == 0) {
        *fold = rng.between(2, colours) as u8;
    }
    field
}

/// Many rectangular groups side by side, some of them broken by stray puyos.
fn patches(rng: &mut Rng, size: Size) -> Grid {
    let across = rng.between(1, 4);
    let up = POPS.div_ceil(across);
    let strays = rng.pick(&[0, 10, 30]);
    Grid::from_fn(size.width, rng.often_at_edge(1, size.height), |(x, y)| {
        let colour = if rng.chance(strays) {
            rng.below(COLOURS)
        } else {
            x / across + y / up * 2
        };
        (colour % COLOURS) as u8 + 1
    })
}

/// Groups of two and three, which must not pop, and at most one step.
fn near_groups(rng: &mut Rng, size: Size) -> Grid {
    let level = rng.often_at_edge(0, size.height);
    let field = pile(size.empty_grid(), level, level, rng);
    extend(field, rng.below(2), FOUR, rng)
}

/// A short chain with one unusual step in it: mostly the first, and seldom the last.
fn around(unusual: Pop, rng: &mut Rng, size: Size) -> Grid {
    let after = rng.pick(&[0, 1, 1, 1, 2, 2, 3, 5]);
    let end = extend(ground(rng, size), after, FOUR, rng);
    extend(extend(end, 1, unusual, rng), rng.few(0, 3), FOUR, rng)
}

/// What a chain leaves, in some or all of the columns.
fn ground(rng: &mut Rng, size: Size) -> Grid {
    let width = narrowed(rng, size);
    rubble(rng, width, size.height)
}

/// A narrow chain soon reaches the top, and leaves empty columns beside it. Drawing up to twice the
/// width keeps the whole field more often than not.
fn narrowed(rng: &mut Rng, size: Size) -> usize {
    size.width.min(rng.between(1, 12))
}

/// A field in which nothing pops. It is mostly low, and may be empty.
fn rubble(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let level = rng.few(0, height);
    pile(Grid::new(width, height), level, level, rng)
}

/// Fills each column to a level, less up to `dip` rows, with puyos that make groups of two and
/// three, but not of four.
fn pile(mut field: Grid, level: usize, dip: usize, rng: &mut Rng) -> Grid {
    for x in 0..field.width {
        for y in height(&field, x)..level - rng.few(0, dip) {
            let first = match field.get(rng.pick(&neighbours((x, y)))) {
                0 => rng.below(COLOURS),
                near => usize::from(near) - 1,
            };
            // A cell has fewer neighbours than there are colours, so one is safe.
            for colour in first.. {
                field.set((x, y), (colour % COLOURS) as u8 + 1);
                if lift(&mut field.clone(), (x, y)).len() < POPS {
                    break;
                }
            }
        }
    }
    field
}
