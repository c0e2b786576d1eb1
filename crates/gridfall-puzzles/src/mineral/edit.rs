//! Makes games of drawn caves, and offers the shrinker later starts.

use gridfall_harness::{Grid, Rng, Size, Values};
use gridfall_model::mineral::{Game, Turn};

use super::promises::has_ledge;
use super::rule::{Play, loose_cells};
use super::throws;

/// The case of a cave and the rows of its throws, from 0.
pub(super) fn case_of(cave: Grid, rows: impl IntoIterator<Item = usize>) -> Values {
    Values::from(cave).with_list(rows.into_iter().map(|row| [row + 1]))
}

/// Makes a game of a drawn cave: settles what is loose in it, and chooses its throws.
pub(super) fn finish<const LEDGES: bool>(
    mut cave: Grid,
    size: Size,
    legal_only: bool,
    rng: &mut Rng,
) -> Values {
    for value in &mut cave.cells {
        *value = (*value).min(1);
    }
    // Shapes have their weak spot on the left, where the first throw can reach it.
    let is_mirrored = rng.chance(if size.moves > 1 { 50 } else { 15 });
    if is_mirrored {
        cave = cave.mirrored();
    }
    if legal_only || rng.chance(50) {
        if rng.chance(50) {
            prop_up(&mut cave, rng);
        }
        clear_loose(&mut cave);
    } else if rng.chance(60) {
        cut_loose(&mut cave, rng);
    }
    let allows =
        |turn: Option<&Turn>| !legal_only || turn.is_some_and(|turn| LEDGES || !has_ledge(turn));
    loop {
        let aims = throws::plan(cave.count(), size.moves, is_mirrored, rng);
        if let Some(rows) = throws::choose(&cave, &aims, allows, rng) {
            return case_of(cave, rows);
        }
        // Every throw broke a promise. One along an empty row never does.
        cave.fill(0..=cave.width, cave.height - 1..=cave.height, 0);
        clear_loose(&mut cave);
    }
}

/// What is left of a game after some of its throws, the shortest first.
pub(super) fn later_starts(game: &Game) -> Vec<Values> {
    let mut play = Play::new(game.cave().grid());
    let mut rows = game.throws().map(|throw| throw.row);
    let mut cases = Vec::new();
    for played in 1..rows.len() {
        play.throw(rows.next().expect("throws are left"));
        // The first throws, and then those that leave 1, 2, 4 and so on: few candidates for a long
        // game.
        if played <= 2 || rows.len().is_power_of_two() {
            // A game starts from the left, so after an odd number it goes on in a mirror.
            let cave = match played % 2 {
                0 => play.cave.clone(),
                _ => play.cave.mirrored(),
            };
            cases.push(case_of(cave, rows.clone()));
        }
    }
    cases.reverse();
    cases
}

pub(super) fn clear_loose(cave: &mut Grid) {
    for point in loose_cells(cave) {
        cave.set(point, 0);
    }
}

/// Empties a band of rows, or scattered cells.
fn cut_loose(cave: &mut Grid, rng: &mut Rng) {
    if rng.chance(50) {
        let row = rng.few(0, cave.height - 1);
        cave.fill(0..=cave.width, row..=row + rng.few(0, cave.height / 2), 0);
    } else {
        cave.punch_holes(rng);
    }
}

/// Stands some of what is loose on stalks.
fn prop_up(cave: &mut Grid, rng: &mut Rng) {
    for (x, y) in loose_cells(cave) {
        if rng.chance(15) {
            let foot = (0..y).rfind(|&below| cave.get((x, below)) != 0);
            cave.fill_column(x, foot.unwrap_or(0)..=y, 1);
        }
    }
}
