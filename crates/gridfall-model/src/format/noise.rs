//! Random values for whatever a format asks that nobody has chosen.
//!
//! Uniform noise seldom has ties, runs, sorted stretches or extremes, and those are where programs
//! go wrong. So each field of a game follows one style, which is drawn when it is first asked for.

use super::bounds::Field;
use super::cells::Cells;
use super::pieces;
use crate::grid::{Grid, neighbours};
use crate::rng::Rng;

/// Two fields running with one range of at least so many values are taken for the ends of an edge.
const FEWEST_VERTICES: u64 = 8;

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
    /// One more than the value before.
    Counting,
    /// The same, and after the highest value the lowest.
    Cycling,
    /// The next after the last value of the field before. Beside a field that cycles, it makes a
    /// path.
    Following,
    /// Any value that the field has had.
    Repeats,
}

/// The styles of one game's fields.
#[derive(Debug, Default)]
pub(super) struct Noise {
    fields: Vec<Drawn>,
}

/// One field, and the values that it has had.
#[derive(Debug)]
struct Drawn {
    field: Field,
    /// How many of the game's lists had begun. Edges and queries may share names, but not styles.
    lists: usize,
    style: Style,
    earlier: Vec<i64>,
}

impl Noise {
    /// A value in the field's legal range, though not yet on its step.
    pub(super) fn number(&mut self, field: &Field, lists: usize, rng: &mut Rng) -> i64 {
        let is_same = |drawn: &Drawn| drawn.field.name == field.name && drawn.lists == lists;
        let known = self.fields.iter().position(is_same);
        let index = known.unwrap_or_else(|| self.add(field, lists, rng));
        let (others, rest) = self.fields.split_at_mut(index);
        let Drawn { style, earlier, .. } = &mut rest[0];
        let (low, high) = field.legal;
        let next = |value: i64| if value < high { value + 1 } else { low };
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
            (Style::Cycling, Some(before)) => next(before),
            (Style::Following, _) => others[index - 1].earlier.last().copied().map_or(any, next),
            (Style::Repeats, Some(_)) if rng.chance(60) => rng.pick(earlier),
            _ => any,
        };
        earlier.push(value.clamp(low, high));
        value.clamp(low, high)
    }

    /// Gives a new field its style, and says where it stands.
    fn add(&mut self, field: &Field, lists: usize, rng: &mut Rng) -> usize {
        let mut style = any_style(rng);
        let (low, high) = field.legal;
        // With a style each, the two ends of an edge would seldom make a path or a star.
        if let Some(first) = self.fields.last_mut()
            && first.field.legal == field.legal
            && high.abs_diff(low) >= FEWEST_VERTICES
            && rng.chance(30)
        {
            first.style = Style::Cycling;
            style = rng.pick(&[Style::Following, Style::Following, Style::Small(0)]);
        }
        self.fields.push(Drawn {
            field: *field,
            lists,
            style,
            earlier: Vec::new(),
        });
        self.fields.len() - 1
    }
}

fn any_style(rng: &mut Rng) -> Style {
    // How far a style lets values stray.
    let width = rng.pick(&[0, 1, 2, 4, 10, 100]);
    // Half of all fields are uniform or small. The special styles share the rest.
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
    if !cells.once.is_empty()
        && let [floor, others @ ..] = &pieces::ordinary(cells)[..]
        && !others.is_empty()
        && rng.chance(30)
    {
        // In noise, a way between two pieces is nearly straight, or there is none.
        let values = [rng.pick(others), *floor];
        let maze = Grid::maze(columns, rows, (0, 0), usize::MAX, rng);
        return Grid::from_fn(columns, rows, |point| values[usize::from(maze.get(point))]);
    }
    // Cells are drawn from this urn, which is never empty.
    let mut urn = vec![rng.between(cells.least.into(), cells.most_legal.into()) as u8];
    for value in cells.legal() {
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
