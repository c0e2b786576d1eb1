//! The kinds of field. One may be narrower than asked, and is placed when the game is made.
//!
//! The answer is only a count, so most shapes put what they test in front of a chain, which
//! breaks if a single puyo is out of place.

mod backwards;
pub(super) mod groups;

use gridfall_harness::{Grid, Rng, Shape, Size, neighbours};
use gridfall_model::puyo::Colour;

use super::known;
use backwards::{Form, Pop, extend, height, merge};
use groups::{POPS, chain, lift};

const COLOURS: usize = Colour::ALL.len();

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
    let mut field = size.empty_grid();
    let colours = rng.between(2, COLOURS);
    let level = rng.often_at_edge(0, size.height);
    for x in 0..size.width {
        for y in 0..level - rng.few(0, level) {
            field.set((x, y), rng.between(1, colours) as u8);
        }
    }
    field
}

fn short_chain(rng: &mut Rng, size: Size) -> Grid {
    let pop = |rng: &mut Rng, _| Pop {
        groups: rng.few(1, 3),
        size: rng.few(POPS, 9),
        ..FOUR
    };
    extend(ground(rng, size), rng.between(1, 4), rng, pop)
}

fn long_chain(rng: &mut Rng, size: Size) -> Grid {
    let pop = |rng: &mut Rng, _| Pop {
        size: rng.few(POPS, 6),
        ..FOUR
    };
    extend(ground(rng, size), rng.between(5, 18), rng, pop)
}

/// Chance does not pack the last steps into a field, so this takes the end of a chain that has
/// them all, and gives it another beginning.
fn longest_chain(rng: &mut Rng, _: Size) -> Grid {
    let mut steps = chain(&known::field(rng.pick(known::LONGEST)));
    let dropped = rng.below(12);
    let added = rng.often_at_edge(0, dropped);
    extend(steps.swap_remove(dropped), added, rng, |_, _| FOUR)
}

/// Several groups pop in one step. There is room for 17 of them and one more step.
fn simultaneous(rng: &mut Rng, size: Size) -> Grid {
    let groups = rng.pick(&[2, 2, 3, 4, 5, 8, 17]);
    let colours = rng.pick(&[1, COLOURS, COLOURS]);
    let pop = Pop {
        groups,
        colours,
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
    let low = Size::new(size.width, size.height - rows, 0);
    let mut chain = low_chain(rng, low, |_, _| Pop {
        colours: COLOURS - 1,
        ..FOUR
    });
    pile(&mut chain, rng, |_| low.height);
    let mut layers = size.empty_grid();
    let mut lifted: Vec<usize> = (0..low.height).collect();
    rng.shuffle(&mut lifted);
    lifted.truncate(rows);
    lifted.sort_unstable();
    for (below, y) in lifted.into_iter().enumerate() {
        layers.fill_row(0..=size.width, y + below, COLOURS as u8);
    }
    merge(&chain.padded(size.width, size.height, (0, 0)), &layers)
}

/// A chain in a low field, raised to the top on a chequerboard of the two colours that it lacks.
/// If a row is left free, a flat group may push it up the rest of the way.
fn high(rng: &mut Rng, size: Size) -> Grid {
    let low = Size::new(narrowed(rng, size).width, rng.between(2, 5), 0);
    let chain = low_chain(rng, low, |rng, _| Pop {
        size: rng.few(POPS, 9),
        colours: COLOURS - 2,
        ..FOUR
    });
    let spare = usize::from(rng.chance(30));
    let top = (0..low.width).map(|x| height(&chain, x)).max();
    let base = size.height - spare - top.unwrap_or(0);
    let field = Grid::from_fn(low.width, size.height, |(x, y)| match y.checked_sub(base) {
        Some(y) => chain.get((x, y)),
        None => (COLOURS - (x + y) % 2) as u8,
    });
    let form = Form::Flat;
    extend(field, spare, rng, |_, _| Pop { form, ..FOUR })
}

fn full(rng: &mut Rng, size: Size) -> Grid {
    let level = rng.few(0, size.height);
    let mut field = extend(rubble(rng, size, level), rng.between(1, 12), rng, |_, _| {
        FOUR
    });
    pile(&mut field, rng, |_| size.height);
    field
}

/// One thin group with bends and branches, and rubble in its folds.
fn winding(rng: &mut Rng, size: Size) -> Grid {
    let Size { width, height, .. } = narrowed(rng, size);
    let height = rng.often_at_edge(2, height);
    let mut thread = Grid::new(width, height);
    let mut ends = vec![(
        rng.often_at_edge(0, width - 1),
        rng.often_at_edge(0, height - 1),
    )];
    let branching = rng.pick(&[0, 0, 10, 60]);
    let most_touched = rng.pick(&[1, 1, 2]);
    thread.set(ends[0], 1);
    while !ends.is_empty() {
        let last = ends.len() - 1;
        let end = if rng.chance(branching) {
            rng.below(last)
        } else {
            last
        };
        let mut free = neighbours(ends[end]).to_vec();
        free.retain(|&point| {
            let touched: u8 = neighbours(point).map(|near| thread.get(near)).iter().sum();
            thread.contains(point) && thread.get(point) == 0 && touched <= most_touched
        });
        if free.is_empty() {
            ends.remove(end);
        } else {
            ends.push(rng.pick(&free));
            thread.set(ends[last + 1], 1);
        }
    }
    let colours = rng.between(3, COLOURS);
    Grid::from_fn(width, height, |point| match thread.get(point) {
        0 => rng.between(2, colours) as u8,
        _ => 1,
    })
}

/// Many groups side by side, with what is too small to pop between them.
fn patches(rng: &mut Rng, size: Size) -> Grid {
    let mut field = Grid::new(size.width, rng.often_at_edge(1, size.height));
    let colours = rng.between(2, COLOURS) as u8;
    let loose = rng.pick(&[0, 10, 40]);
    for start in field.points() {
        let wanted = if rng.chance(loose) {
            1
        } else {
            rng.few(POPS, 6)
        };
        let mut border = vec![start];
        let mut patch = Vec::new();
        while patch.len() < wanted && !border.is_empty() {
            let point = border.swap_remove(rng.few(0, border.len() - 1));
            if field.contains(point) && field.get(point) == 0 && !patch.contains(&point) {
                patch.push(point);
                border.extend(neighbours(point));
            }
        }
        let touched = || patch.iter().copied().flat_map(neighbours);
        let colour = (1..=colours).find(|&colour| touched().all(|near| field.get(near) != colour));
        for point in patch {
            field.set(point, colour.unwrap_or(colours));
        }
    }
    field
}

/// Groups of two and three, which must not pop, and at most one step.
fn near_groups(rng: &mut Rng, size: Size) -> Grid {
    let level = rng.often_at_edge(0, size.height);
    extend(rubble(rng, size, level), rng.below(2), rng, |_, _| FOUR)
}

/// A short chain with one unusual step in it: mostly the first, and seldom the last.
fn around(unusual: Pop, rng: &mut Rng, size: Size) -> Grid {
    let before = rng.few(0, 3);
    let after = rng.pick(&[0, 1, 1, 1, 2, 2, 3, 5]);
    let pop = |_: &mut Rng, earlier| if earlier == before { unusual } else { FOUR };
    extend(ground(rng, size), before + 1 + after, rng, pop)
}

/// A short chain on rubble that does not reach the top.
fn low_chain(rng: &mut Rng, size: Size, pop: fn(&mut Rng, usize) -> Pop) -> Grid {
    let level = rng.below(size.height);
    extend(rubble(rng, size, level), rng.between(1, 4), rng, pop)
}

/// What a chain leaves: nothing, or some rubble.
fn ground(rng: &mut Rng, size: Size) -> Grid {
    let size = narrowed(rng, size);
    let level = rng.few(0, size.height);
    rubble(rng, size, level)
}

/// A narrow chain soon reaches the top, and leaves empty columns beside it. Drawing up to twice the
/// width keeps the whole field more often than not.
fn narrowed(rng: &mut Rng, size: Size) -> Size {
    Size::new(size.width.min(rng.between(1, 12)), size.height, 0)
}

/// A field up to about some level, in which nothing pops.
fn rubble(rng: &mut Rng, size: Size, level: usize) -> Grid {
    let mut field = size.empty_grid();
    pile(&mut field, rng, |rng| level - rng.few(0, level));
    field
}

/// Fills each column up to a level with puyos that make groups of two and three, but not of four.
fn pile(field: &mut Grid, rng: &mut Rng, level: impl Fn(&mut Rng) -> usize) {
    for x in 0..field.width {
        for y in height(field, x)..level(rng) {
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
}
