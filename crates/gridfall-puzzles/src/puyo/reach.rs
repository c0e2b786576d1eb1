//! What happens in a chain.
//!
//! Wrong play shows in the answer mostly through the steps that follow it, so a pop counts apart
//! when another follows, and a fall only if its puyo pops in the next step.

use gridfall_harness::{Grid, Point, Reach};

use super::rule::{POPS, Step, chain, floating};

/// The fall of a puyo that pops in the next step.
struct Fall {
    from: Point,
    distance: usize,
    /// How many separate gaps it closes.
    gaps: usize,
}

pub(super) fn reach(field: &Grid) -> Reach {
    let steps = chain(field);
    let falls = Vec::from_iter(steps.windows(2).flat_map(|pair| falls(&pair[0], &pair[1])));
    let groups = || steps.iter().flat_map(|step| &step.groups);
    let largest = groups().map(Vec::len).max().unwrap_or(0);
    let at_once = steps.iter().map(|it| it.groups.len()).max().unwrap_or(0);
    let longest_fall = falls.iter().map(|fall| fall.distance).max().unwrap_or(0);
    let popped: usize = groups().map(Vec::len).sum();
    let (puyos, top) = (field.count(), field.height - 1);
    let has_twins = |step: &Step| colours(step) < step.groups.len();
    let mut reach = Reach {
        events: vec![
            ("no step", steps.is_empty()),
            ("10 steps", steps.len() >= 10),
            ("18 steps", steps.len() == 18),
            ("two groups of one colour", steps.iter().any(has_twins)),
            (
                "five colours at once",
                steps.iter().any(|it| colours(it) == 5),
            ),
            ("10 groups at once", at_once >= 10),
            ("a group of 65", largest >= 65),
            (
                "a pop in the top row",
                groups().flatten().any(|it| it.1 == top),
            ),
            (
                "a fall from the top row",
                falls.iter().any(|it| it.from.1 == top),
            ),
            ("a fall of 11 rows", longest_fall == 11),
            ("a fall through 4 gaps", falls.iter().any(|it| it.gaps >= 4)),
            ("an empty field", puyos == 0),
            ("a full field", puyos == field.cells.len()),
            ("a field cleared", puyos > 0 && popped == puyos),
            ("a floating start", floating(field).next().is_some()),
        ],
        measures: vec![steps.len(), largest, at_once, longest_fall],
        patterns: Vec::new(),
    };
    for (index, step) in steps.iter().enumerate() {
        add_pops(&mut reach, step, index, index + 1 < steps.len());
    }
    for Fall {
        from,
        distance,
        gaps,
    } in falls
    {
        reach.add_pattern(&[0, from.0, distance, gaps]);
        reach.add_pattern(&[1, from.1, distance]);
    }
    reach
}

fn add_pops(reach: &mut Reach, step: &Step, index: usize, is_followed: bool) {
    let followed = usize::from(is_followed);
    reach.add_pattern(&[2, step.groups.len(), colours(step), followed]);
    reach.add_pattern(&[7, index, step.groups.len().min(3)]);
    // Among others, a group that is missed may leave the count as it is.
    if let [group] = &step.groups[..] {
        let (xs, ys) = (group.iter().map(|it| it.0), group.iter().map(|it| it.1));
        let (left, bottom) = (xs.clone().min().unwrap_or(0), ys.clone().min().unwrap_or(0));
        let (right, top) = (xs.max().unwrap_or(0), ys.max().unwrap_or(0));
        let outline = || {
            group
                .iter()
                .map(|(x, y)| 1 << ((y - bottom) * 6 + x - left))
                .sum()
        };
        (group.iter()).for_each(|&(x, y)| reach.add_pattern(&[8, x, y, index.min(2)]));
        match group.len() {
            POPS => reach.add_pattern(&[3, outline(), left, bottom]),
            5 => reach.add_pattern(&[4, outline(), usize::from(top + 1 == step.field.height)]),
            size => {
                reach.add_pattern(&[5, size, followed]);
                reach.add_pattern(&[6, right - left, top - bottom, followed]);
            }
        }
    }
}

fn colours(step: &Step) -> usize {
    let bits = step.groups.iter().map(|it| 1_u8 << step.field.get(it[0]));
    bits.fold(0, |all, bit| all | bit).count_ones() as usize
}

fn falls(step: &Step, next: &Step) -> Vec<Fall> {
    let fall = |&(x, landing): &Point| {
        let origin = next.origins.get((x, landing));
        let y = (landing + 1..step.field.height).find(|&y| step.origins.get((x, y)) == origin)?;
        let pops = |y| step.groups.iter().any(|group| group.contains(&(x, y)));
        Some(Fall {
            from: (x, y),
            distance: y - landing,
            gaps: (0..y).filter(|&y| pops(y) && !pops(y + 1)).count(),
        })
    };
    next.groups.iter().flatten().filter_map(fall).collect()
}
