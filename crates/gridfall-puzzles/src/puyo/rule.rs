//! The rules, plainly but quickly, for whatever steers by playing. The solver must not choose its
//! own tests, and the reference is too slow to build chains with.

use gridfall_harness::{Grid, Point, neighbours};

/// The fewest puyos that pop.
pub(super) const POPS: usize = 4;

/// One step of a chain.
pub(super) struct Step {
    /// The field before it.
    pub(super) field: Grid,
    /// For each puyo of that field, its place in the first field's cells, from 1.
    pub(super) origins: Grid,
    pub(super) groups: Vec<Vec<Point>>,
}

/// The puyos that have a gap somewhere below them, the lowest first.
pub(super) fn floating(field: &Grid) -> impl Iterator<Item = Point> {
    let has_gap_below = |(x, y): Point| (0..y).any(|below| field.get((x, below)) == 0);
    (field.points()).filter(move |&point| field.get(point) != 0 && has_gap_below(point))
}

/// Takes the group at `start` off a field, and leaves its cells in `group`.
pub(super) fn lift(field: &mut Grid, start: Point, group: &mut Vec<Point>) {
    let (colour, mut searched) = (field.get(start), 0);
    field.set(start, 0);
    group.clear();
    group.extend((colour != 0).then_some(start));
    while let Some(&point) = group.get(searched) {
        for near in neighbours(point) {
            if field.get(near) == colour {
                field.set(near, 0);
                group.push(near);
            }
        }
        searched += 1;
    }
}

/// The groups that are about to pop.
pub(super) fn groups(field: &Grid) -> Vec<Vec<Point>> {
    let (mut unseen, mut groups) = (field.clone(), Vec::new());
    let mut group = Vec::with_capacity(field.cells.len());
    for start in field.points() {
        if unseen.get(start) != 0 {
            lift(&mut unseen, start, &mut group);
            if group.len() >= POPS {
                groups.push(group.clone());
            }
        }
    }
    groups
}

/// Every step of a game.
pub(super) fn chain(start: &Grid) -> Vec<Step> {
    let (mut field, mut origins, mut steps) = (start.clone(), start.clone(), Vec::new());
    for (place, origin) in (1..).zip(&mut origins.cells) {
        *origin = if *origin == 0 { 0 } else { place };
    }
    loop {
        let step = Step {
            groups: groups(&field),
            field,
            origins,
        };
        if step.groups.is_empty() {
            return steps;
        }
        [field, origins] = [&step.field, &step.origins].map(|before| {
            let mut after = before.clone();
            (step.groups.iter().flatten()).for_each(|&point| after.set(point, 0));
            after.close_gaps();
            after
        });
        steps.push(step);
    }
}
