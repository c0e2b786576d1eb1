//! Builds a chain from its end. Noise hardly ever has more than seven steps.
//!
//! To put a step before a field, new groups are pushed in under and between its puyos, until the
//! groups that it had are pulled apart. The new ones then pop alone, and the field falls back.

use gridfall_harness::{Grid, Point, Rng, neighbours};

use super::groups::{POPS, groups};

/// How many groups in a row may fail to fit before a step is given up.
const TRIES: usize = 24;

/// What is to pop in one step, as far as there is room.
#[derive(Clone, Copy)]
pub(super) struct Pop {
    pub groups: usize,
    pub size: usize,
    pub form: Form,
    /// The groups have only the first so many colours.
    pub colours: usize,
}

/// How a group grows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// From any of its cells.
    Clump,
    /// Only up and down.
    Upright,
    /// Only sideways.
    Flat,
}

/// Puts up to so many steps before a field.
pub(super) fn extend(mut field: Grid, steps: usize, pop: Pop, rng: &mut Rng) -> Grid {
    let mut failures = 0;
    for _ in 0..steps {
        match step_before(&field, pop, rng) {
            Some(before) => field = before,
            // A field that has had no room three times is taken to be full.
            None if failures == 2 => break,
            None => failures += 1,
        }
    }
    field
}

/// A field that one step turns into this one, if one is found.
fn step_before(field: &Grid, pop: Pop, rng: &mut Rng) -> Option<Grid> {
    let mut added = Grid::new(field.width, field.height);

    // The old puyos that would pop too early.
    let mut early = groups(field).concat();
    let mut count = 0;
    let mut failures = 0;
    while failures < TRIES && (count < pop.groups || !early.is_empty()) {
        failures += 1;
        let Some(more) = with_group(&added, field, &early, pop, rng) else {
            continue;
        };
        let mut still_early = groups(&merge(field, &more)).concat();
        still_early.retain(|&point| more.get(point) == 0);
        // Unless several groups are wanted, one must do it all: room is scarce in a long chain.
        // The exception is where the early puyos are enough for two groups.
        let may_take_several = pop.groups > 1 || early.len() >= 2 * POPS;
        let is_progress = still_early.len() < early.len() && may_take_several;
        if still_early.is_empty() || is_progress {
            added = more;
            early = still_early;
            count += 1;
            failures = 0;
        }
    }
    early.is_empty().then(|| merge(field, &added))
}

/// The added puyos and one more group, which starts at or below an early puyo if there is one.
fn with_group(
    added: &Grid,
    field: &Grid,
    early: &[Point],
    pop: Pop,
    rng: &mut Rng,
) -> Option<Grid> {
    let mut added = added.clone();
    let puyos = |added: &Grid, x| height(field, x) + height(added, x);
    let start = if early.is_empty() {
        let x = rng.below(field.width);
        (x, rng.often_at_edge(0, puyos(&added, x)))
    } else {
        let (x, y) = rng.pick(early);
        (x, y - rng.few(0, y))
    };
    let colour = rng.between(1, pop.colours) as u8;
    let mut border = vec![start];
    let mut size = 0;
    while size < pop.size && !border.is_empty() {
        let (x, y) = border.swap_remove(rng.below(border.len()));
        let top = puyos(&added, x);
        if x < field.width && y <= top && top < field.height && added.get((x, y)) == 0 {
            added.set((x, y), colour);
            size += 1;
            let [above, left, right, below] = neighbours((x, y));
            if pop.form != Form::Flat {
                border.extend([above, below]);
            }
            if pop.form != Form::Upright {
                border.extend([left, right]);
            }
        }
    }
    (size >= POPS).then_some(added)
}

/// The added puyos where they are, and those of the field in their order between them.
fn merge(field: &Grid, added: &Grid) -> Grid {
    let mut merged = added.clone();
    for x in 0..field.width {
        let free = (0..field.height).filter(|&y| added.get((x, y)) == 0);
        for (old, y) in free.enumerate() {
            merged.set((x, y), field.get((x, old)));
        }
    }
    merged
}

/// The number of puyos in a column.
pub(super) fn height(field: &Grid, x: usize) -> usize {
    (0..field.height)
        .filter(|&y| field.get((x, y)) != 0)
        .count()
}
