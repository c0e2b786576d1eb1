//! Finds and pops groups on a field of any size, for the shapes. A slip here would change which
//! tests are chosen, but never their answers.

use gridfall_harness::{Grid, Point};

/// The fewest puyos that pop.
pub(crate) const POPS: usize = 4;

/// Takes the group at `start` off a field, and gives its cells.
pub(super) fn lift(field: &mut Grid, start: Point) -> Vec<Point> {
    let colour = field.get(start);
    field.take_cluster(start, 0, |value| value == colour)
}

/// The groups that are about to pop.
pub(crate) fn groups(field: &Grid) -> Vec<Vec<Point>> {
    let mut unseen = field.clone();
    let mut groups = Vec::new();
    for start in field.points() {
        if unseen.get(start) != 0 {
            groups.push(lift(&mut unseen, start));
            groups.pop_if(|group| group.len() < POPS);
        }
    }
    groups
}

/// Plays one step.
pub(crate) fn step(field: &mut Grid) {
    for point in groups(field).concat() {
        field.set(point, 0);
    }
    field.close_gaps();
}
