//! Random values for whatever a format asks that nobody has chosen.
//!
//! Uniform noise seldom has ties, runs, sorted stretches or extremes, and those are where programs
//! go wrong. So each field of a game follows one style, which is drawn when it is first asked for.

use super::bounds::Field;
use super::cells::Cells;
use crate::grid::{Grid, neighbours};
use crate::rng::Rng;

#[derive(Clone, Copy, Debug)]
enum Style {
    Uniform,
    /// Within so much of the legal value that is nearest to 0.
    Small(i64),
    /// Within so much of the highest.
    Large(i64),
    /// Only the lowest, the highest and their neighbours.
    Extreme,
    /// Mostly the value before.
    Runs,
    /// Up to so much above the value before, or below it if negative.
    Sorted(i64),
    /// One more than the value before. As ends of edges, these make paths and stars.
    Counting,
    /// Any value that the field has had.
    Repeats,
}

/// The styles of one game's fields, with the values that each field has had.
#[derive(Debug, Default)]
pub(super) struct Noise {
    fields: Vec<(&'static str, Style, Vec<i64>)>,
}

impl Noise {
    /// A value in the field's legal range, though not yet on its step.
    pub(super) fn number(&mut self, field: &Field, rng: &mut Rng) -> i64 {
        let known = self
            .fields
            .iter()
            .position(|(name, ..)| *name == field.name);
        let index = known.unwrap_or_else(|| {
            self.fields.push((field.name, any_style(rng), Vec::new()));
            self.fields.len() - 1
        });
        let (_, style, earlier) = &mut self.fields[index];
        let (low, high) = field.legal;
        let any = rng.integer(low, high);
        let simplest = 0.clamp(low, high);
        let before = earlier.last().copied();
        let value = match (*style, before) {
            (Style::Small(most), _) => {
                let least = simplest.saturating_sub(most).max(low);
                rng.integer(least, simplest.saturating_add(most).min(high))
            }
            (Style::Large(most), _) => high.saturating_sub(rng.integer(0, most)),
            (Style::Extreme, _) => {
                rng.pick(&[low, low.saturating_add(1), high.saturating_sub(1), high])
            }
            (Style::Runs, Some(before)) if rng.chance(75) => before,
            (Style::Sorted(..0), None) => high,
            (Style::Sorted(_) | Style::Counting, None) => low.saturating_add(rng.integer(0, 1)),
            (Style::Sorted(most), Some(before)) => {
                before.saturating_add(rng.integer(most.min(0), most.max(0)))
            }
            (Style::Counting, Some(before)) if before < high => before + 1,
            (Style::Repeats, Some(_)) if rng.chance(60) => rng.pick(earlier),
            _ => any,
        };
        earlier.push(value.clamp(low, high));
        value.clamp(low, high)
    }
}

fn any_style(rng: &mut Rng) -> Style {
    let width = rng.pick(&[0, 1, 2, 4, 10, 100]);
    match rng.below(14) {
        0..=3 => Style::Uniform,
        4..=6 => Style::Small(width),
        7 => Style::Large(width),
        8 => Style::Extreme,
        9 => Style::Runs,
        10 => Style::Sorted(width + 1),
        11 => Style::Sorted(-width - 1),
        12 => Style::Counting,
        _ => Style::Repeats,
    }
}

/// A grid in which some values are common and others rare, scattered or in patches.
pub(super) fn grid(rows: usize, columns: usize, cells: &Cells, rng: &mut Rng) -> Grid {
    let (low, high) = cells.legal;
    let mut urn = vec![rng.between(low.into(), high.into()) as u8];
    for value in low..=high {
        let copies = rng.pick(&[0, 1, 1, 4, 4, 16]);
        urn.extend(std::iter::repeat_n(value, copies));
    }
    let mut grid = Grid::from_fn(columns, rows, |_| rng.pick(&urn));
    let copied_percent = rng.pick(&[0, 0, 40, 80]);
    for point in grid.points() {
        let near = rng.pick(&neighbours(point));
        if grid.contains(near) && rng.chance(copied_percent) {
            grid.set(point, grid.get(near));
        }
    }
    grid
}
