//! Chooses throws by trying them, because one at random seldom makes anything fall.

use std::cmp::Reverse;

use gridfall_harness::{Grid, Rng};
use gridfall_model::mineral::{Fall, Turn};

use super::rule::Play;
use Aim::{AnyFall, Anything, HardFall, HeavyFall, Spare};

/// How many rows are tried for most throws. Trying all would make a long game slow to draw.
const ROWS_TRIED: usize = 5;

/// What a throw is meant to do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// As little as possible, so that the cave is still there for later throws.
    Spare,
    Anything,
    AnyFall,
    /// A fall that is easy to get wrong: see [`hardness`].
    HardFall,
    /// A fall of as many minerals as possible.
    HeavyFall,
}

/// The aims of `count` throws. A cave that ends empty hides every mistake, so a long game at a
/// small one mostly spares it.
pub(super) fn plan(minerals: usize, count: usize, is_mirrored: bool, rng: &mut Rng) -> Vec<Aim> {
    // About how many throws are *earnest*: meant to break something, and not to spare the cave.
    let earnest = rng.pick(&[3, minerals / 8 + 2, minerals / 3 + 2, count]);
    // So many throws spare the cave before the first earnest one. After an even number that one
    // comes from the left, but a mirrored cave mostly needs it from the right.
    let mut waits = usize::from(is_mirrored && rng.chance(70));
    if rng.chance(20) {
        waits += rng.between(0, count) / 2 * 2;
    }
    let aim_of = |index: usize| {
        let is_first_or_last_earnest = index == waits || index + 1 == count;
        if !is_first_or_last_earnest && (index < waits || rng.below(count - waits) >= earnest) {
            return Spare;
        }
        if index == waits && rng.chance(50) {
            return HardFall;
        }
        let seldom = rng.pick(&[Spare, Anything, Anything]);
        rng.pick(&[
            HardFall, HardFall, HardFall, HeavyFall, AnyFall, AnyFall, seldom,
        ])
    };
    (0..count).map(aim_of).collect()
}

/// A row for each aim, or `None` if at some point the judge `allows` no throw.
pub(super) fn choose(
    cave: &Grid,
    aims: &[Aim],
    allows: impl Fn(Option<&Turn>) -> bool,
    rng: &mut Rng,
) -> Option<Vec<usize>> {
    let mut play = Play::new(cave.clone());
    let mut rows = Vec::new();
    let mut earnest_throws = 0;
    for &aim in aims {
        earnest_throws += usize::from(aim != Spare);
        let tries = match aim {
            Anything => 1,
            // A designed cave may have just one row that makes it fall, and only until it is
            // damaged. So the first two earnest throws try every row, as does a final one.
            _ if aim != Spare && (earnest_throws <= 2 || rows.len() + 1 == aims.len()) => {
                cave.height
            }
            _ => ROWS_TRIED,
        };
        let outcomes = rows_to_try(cave.height, aim, rng).filter_map(|row| {
            let turn = play.foresee(row);
            allows(turn.as_ref()).then(|| (score(aim, turn), row))
        });
        let (_, row) = outcomes
            .take(tries)
            .min_by_key(|&(score, _)| Reverse(score))?;
        rows.push(row);
        play.throw(row);
    }
    Some(rows)
}

fn score(aim: Aim, turn: Option<Turn>) -> usize {
    // There is no turn to go by if several clusters fall. That is worth about a middling fall.
    let Some(turn) = turn else {
        return if aim == Spare { 0 } else { 8 };
    };
    let falls = turn.falls.iter();
    match aim {
        Spare => usize::from(turn.hit.is_none()) + usize::from(turn.falls.is_empty()),
        Anything | AnyFall => falls.len(),
        HardFall => falls.map(hardness).sum(),
        HeavyFall => falls.map(|fall| fall.cells.len()).sum(),
    }
}

/// A fall is caught on a *ledge* if each cell that stopped it has more of the cluster below. It is
/// on an *arm* if the cluster has a gap in the column above the first of its stops. The weights
/// only rank these: a ledge first, then an arm, then the distance.
fn hardness(fall: &Fall) -> usize {
    let stop = fall.stops[0];
    let above = fall
        .cells
        .iter()
        .filter(|cell| cell.column == stop.column && cell.row >= stop.row);
    let is_on_arm = above.zip(stop.row..).any(|(cell, row)| cell.row != row);
    fall.distance + 500 * usize::from(is_on_arm) + 1000 * usize::from(fall.caught_on_ledge())
}

/// Every row, shuffled. The top row is the likeliest to be empty, so sparing tries it early.
fn rows_to_try(height: usize, aim: Aim, rng: &mut Rng) -> impl Iterator<Item = usize> {
    let mut rows: Vec<usize> = (0..height).collect();
    (0..height).map(move |tried| {
        let pick = match (aim, tried) {
            (Spare, 1) => height - 1,
            _ => rng.between(tried, height - 1),
        };
        rows.swap(tried, pick);
        rows[tried]
    })
}
