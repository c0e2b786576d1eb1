//! The kinds of field. One may be narrower than asked, and is placed when the game is made.
//!
//! The answer is only a count, so most shapes put what they test in front of a chain, which
//! breaks if a single puyo is out of place.

mod backwards;

use gridfall_harness::{Dice, Grid, Point, Shape, Size, Sizes, neighbours};

use super::rule::{POPS, chain, lift};
use super::{COLOURS, known};
use backwards::{Form, Pop, extend, height, merge};

#[rustfmt::skip]
pub(super) const SHAPES: &[Shape] = &[
    Shape::new("noise", Sizes::ANY, 3, noise),
    Shape::new("short-chain", Sizes::ANY, 6, short_chain),
    Shape::new("long-chain", Sizes::ANY, 3, long_chain),
    Shape::new("longest-chain", Sizes::at_least(6, 12), 1, longest_chain),
    Shape::new("simultaneous", Sizes::ANY, 4, simultaneous),
    Shape::new("large-groups", Sizes::ANY, 4, large_groups),
    Shape::new("long-falls", Sizes::at_least(1, 5), 3, long_falls),
    Shape::new("layers", Sizes::at_least(4, 3), 2, layers),
    Shape::new("high", Sizes::at_least(1, 6), 5, high),
    Shape::new("full", Sizes::ANY, 2, full),
    Shape::new("winding", Sizes::at_least(2, 2), 2, winding),
    Shape::new("patches", Sizes::ANY, 1, patches),
    Shape::new("near-groups", Sizes::ANY, 2, near_groups),
];

const FOUR: Pop = Pop {
    groups: 1,
    size: POPS,
    form: Form::Clump,
    colours: COLOURS,
};

fn noise(dice: &mut Dice, size: Size) -> Grid {
    let mut field = Grid::new(size.width, size.height);
    let (colours, level) = (dice.between(2, COLOURS), dice.size(&(0..=size.height)));
    for x in 0..size.width {
        for y in 0..level - dice.few(0, level) {
            field.set((x, y), dice.between(1, colours) as u8);
        }
    }
    field
}

fn short_chain(dice: &mut Dice, size: Size) -> Grid {
    let pop = |dice: &mut Dice, _| Pop {
        groups: dice.few(1, 3),
        size: dice.few(POPS, 9),
        ..FOUR
    };
    extend(ground(dice, size), dice.between(1, 4), dice, pop)
}

fn long_chain(dice: &mut Dice, size: Size) -> Grid {
    let pop = |dice: &mut Dice, _| Pop {
        size: dice.few(POPS, 6),
        ..FOUR
    };
    extend(ground(dice, size), dice.between(5, 18), dice, pop)
}

/// Chance does not pack the last steps into a field, so this takes the end of a chain that has
/// them all, and gives it another beginning.
fn longest_chain(dice: &mut Dice, _: Size) -> Grid {
    let mut steps = chain(&known::field(dice.pick(known::LONGEST)));
    let dropped = dice.below(12);
    let added = dice.size(&(0..=dropped));
    extend(steps.swap_remove(dropped).field, added, dice, |_, _| FOUR)
}

fn simultaneous(dice: &mut Dice, size: Size) -> Grid {
    let groups = dice.pick(&[2, 2, 3, 4, 5, 8, 17]);
    let colours = dice.pick(&[1, COLOURS, COLOURS]);
    around(
        Pop {
            groups,
            colours,
            ..FOUR
        },
        dice,
        size,
    )
}

fn large_groups(dice: &mut Dice, size: Size) -> Grid {
    let area = size.width * size.height;
    let most = dice.pick(&[8, 16, area, area]);
    let pop = Pop {
        groups: dice.few(1, 2),
        size: dice.size(&(5..=most.max(5))),
        ..FOUR
    };
    around(pop, dice, size)
}

fn long_falls(dice: &mut Dice, size: Size) -> Grid {
    let pop = Pop {
        groups: dice.few(1, 3),
        size: size.height - dice.few(1, size.height - POPS),
        form: Form::Upright,
        ..FOUR
    };
    around(pop, dice, size)
}

/// A chain in a low field, pulled apart by rows of the one colour that the chain lacks.
fn layers(dice: &mut Dice, size: Size) -> Grid {
    let rows = dice.between(1, size.height / 2);
    let low = Size {
        height: size.height - rows,
        ..size
    };
    let pop = |_: &mut Dice, _| Pop {
        colours: COLOURS - 1,
        ..FOUR
    };
    let level = dice.below(low.height);
    let mut chain = extend(rubble(dice, low, level), dice.between(1, 4), dice, pop);
    (0..size.width).for_each(|x| pile(&mut chain, x, low.height, dice));
    let (mut layers, mut free) = (
        Grid::new(size.width, size.height),
        Vec::from_iter(0..low.height),
    );
    let mut lifted = Vec::from_iter((0..rows).map(|_| free.swap_remove(dice.below(free.len()))));
    lifted.sort_unstable();
    for (below, y) in lifted.into_iter().enumerate() {
        layers.fill(0..=size.width, y + below..=y + below, COLOURS as u8);
    }
    merge(&chain.padded(size.width, size.height, (0, 0)), &layers)
}

/// A chain in a low field, raised to the top on a chequerboard of the two colours that it lacks.
/// If a row is left free, a flat group may push it up the rest of the way.
fn high(dice: &mut Dice, size: Size) -> Grid {
    let low = Size {
        height: dice.between(2, 5),
        ..narrowed(dice, size)
    };
    let pop = |dice: &mut Dice, _| Pop {
        size: dice.few(POPS, 9),
        colours: COLOURS - 2,
        ..FOUR
    };
    let level = dice.below(low.height);
    let chain = extend(rubble(dice, low, level), dice.between(1, 4), dice, pop);
    let spare = usize::from(dice.chance(30));
    let base = size.height
        - spare
        - (0..low.width)
            .map(|x| height(&chain, x))
            .fold(0, usize::max);
    let field = Grid::from_fn(low.width, size.height, |(x, y)| match y.checked_sub(base) {
        Some(y) => chain.get((x, y)),
        None => (COLOURS - (x + y) % 2) as u8,
    });
    let form = Form::Flat;
    extend(field, spare, dice, |_, _| Pop { form, ..FOUR })
}

fn full(dice: &mut Dice, size: Size) -> Grid {
    let level = dice.few(0, size.height);
    let mut field = extend(
        rubble(dice, size, level),
        dice.between(1, 12),
        dice,
        |_, _| FOUR,
    );
    (0..size.width).for_each(|x| pile(&mut field, x, size.height, dice));
    field
}

/// One thin group with bends and branches, and rubble in its folds.
fn winding(dice: &mut Dice, size: Size) -> Grid {
    let Size { width, height, .. } = narrowed(dice, size);
    let height = dice.size(&(2..=height));
    let mut thread = Grid::new(width, height);
    let mut ends = vec![(dice.size(&(0..=width - 1)), dice.size(&(0..=height - 1)))];
    let (branching, most_touched) = (dice.pick(&[0, 0, 10, 60]), dice.pick(&[1, 1, 2]));
    thread.set(ends[0], 1);
    while !ends.is_empty() {
        let last = ends.len() - 1;
        let end = if dice.chance(branching) {
            dice.below(last)
        } else {
            last
        };
        let is_free = |&point: &Point| {
            let touched = neighbours(point).map(|near| thread.get(near));
            thread.get(point) == 0 && touched.iter().sum::<u8>() <= most_touched
        };
        let near = neighbours(ends[end]).into_iter();
        match Vec::from_iter(near.filter(|&it| thread.contains(it)).filter(is_free))[..] {
            [] => drop(ends.remove(end)),
            ref free => {
                ends.push(dice.pick(free));
                thread.set(ends[last + 1], 1);
            }
        }
    }
    let colours = dice.between(3, COLOURS);
    Grid::from_fn(width, height, |point| match thread.get(point) {
        0 => dice.between(2, colours) as u8,
        _ => 1,
    })
}

/// Many groups side by side, with what is too small to pop between them.
fn patches(dice: &mut Dice, size: Size) -> Grid {
    let mut field = Grid::new(size.width, dice.size(&(1..=size.height)));
    let (colours, loose) = (dice.between(2, COLOURS), dice.pick(&[0, 10, 40]));
    for start in field.points() {
        let wanted = if dice.chance(loose) {
            1
        } else {
            dice.few(POPS, 6)
        };
        let (mut border, mut patch) = (vec![start], Vec::new());
        while patch.len() < wanted && !border.is_empty() {
            let point = border.swap_remove(dice.few(0, border.len() - 1));
            if field.contains(point) && field.get(point) == 0 && !patch.contains(&point) {
                patch.push(point);
                border.extend(neighbours(point));
            }
        }
        let touched = Vec::from_iter(
            patch
                .iter()
                .flat_map(|&it| neighbours(it))
                .map(|it| field.get(it)),
        );
        let colour = (1..=colours as u8).find(|it| !touched.contains(it));
        let colour = colour.unwrap_or(dice.between(1, COLOURS) as u8);
        patch.into_iter().for_each(|point| field.set(point, colour));
    }
    field
}

fn near_groups(dice: &mut Dice, size: Size) -> Grid {
    let level = dice.size(&(0..=size.height));
    extend(rubble(dice, size, level), dice.below(2), dice, |_, _| FOUR)
}

/// A short chain with one unusual step in it: mostly the first, and seldom the last.
fn around(unusual: Pop, dice: &mut Dice, size: Size) -> Grid {
    let (before, after) = (dice.few(0, 3), dice.pick(&[0, 1, 1, 1, 2, 2, 3, 5]));
    let pop = |_: &mut Dice, earlier| if earlier == before { unusual } else { FOUR };
    extend(ground(dice, size), before + 1 + after, dice, pop)
}

/// What a chain leaves: nothing, or some rubble.
fn ground(dice: &mut Dice, size: Size) -> Grid {
    let (size, level) = (narrowed(dice, size), dice.few(0, size.height));
    rubble(dice, size, level)
}

/// A narrow chain soon reaches the top, and leaves empty columns beside it.
fn narrowed(dice: &mut Dice, size: Size) -> Size {
    let width = size.width.min(dice.between(1, 12));
    Size { width, ..size }
}

/// A field up to about some level, in which nothing pops.
fn rubble(dice: &mut Dice, size: Size, level: usize) -> Grid {
    let mut field = Grid::new(size.width, size.height);
    (0..size.width).for_each(|x| pile(&mut field, x, level - dice.few(0, level), dice));
    field
}

/// Fills a column up to a level with puyos that make groups of two and three, but not of four.
fn pile(field: &mut Grid, x: usize, level: usize, dice: &mut Dice) {
    let mut group = Vec::new();
    for y in height(field, x)..level {
        let first = match field.get(dice.pick(&neighbours((x, y)))) {
            0 => dice.below(COLOURS),
            near => usize::from(near) - 1,
        };
        // A cell has fewer neighbours than there are colours, so one is safe.
        for colour in (first..).map(|it| (it % COLOURS) as u8 + 1) {
            field.set((x, y), colour);
            lift(field, (x, y), &mut group);
            group.iter().for_each(|&point| field.set(point, colour));
            if group.len() < POPS {
                break;
            }
        }
    }
}
