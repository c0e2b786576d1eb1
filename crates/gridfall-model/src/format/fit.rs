//! Makes a whole game of values that were edited, or that are only some of a game's.

use std::ops::Range;

use super::bounds::{Field, Role};
use super::cells::Cells;
use super::letters::Letters;
use super::noise::{self, Noise};
use super::pieces;
use super::source::{Cause, FormatError, Layout, ValueSource};
use super::values::{Number, Values};
use crate::grid::{Grid, Point};
use crate::rng::Rng;

/// How often an item is drawn again in the style of its list, before any value will do.
const STYLED_ATTEMPTS: usize = 3;
/// The last of n distinct values takes about n attempts, so an item gets this many for each item of
/// its list, and fails one time in e to this power.
const ATTEMPTS_PER_ITEM: usize = 8;

/// The size of one game.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Size {
    /// The columns of its board.
    pub width: usize,
    /// The rows of its board.
    pub height: usize,
    /// Its first count, such as that of its moves or its items.
    pub moves: usize,
}

impl Size {
    #[doc(hidden)]
    pub const fn new(width: usize, height: usize, moves: usize) -> Size {
        Size {
            width,
            height,
            moves,
        }
    }

    /// A board of this size, of zeros.
    #[doc(hidden)]
    pub fn empty_grid(self) -> Grid {
        Grid::new(self.width, self.height)
    }

    /// A board of this size, whose values are asked for from the floor up.
    #[doc(hidden)]
    pub fn grid(self, value: impl FnMut(Point) -> u8) -> Grid {
        Grid::from_fn(self.width, self.height, value)
    }
}

/// How values are fitted to a format.
#[derive(Debug, Default)]
pub struct Fitting<'a> {
    /// Whether numbers are held to what is legal, and not only to what is readable.
    pub legal_only: bool,
    /// Where lines were taken out or put in. Whatever else has that size follows: lists and grids
    /// change at the same place, and numbers that point beyond it move along.
    pub edited_at: Option<usize>,
    /// Draws what is missing. Without it, that is as simple as can be.
    pub rng: Option<&'a mut Rng>,
    /// The size of what is missing.
    pub size: Size,
    /// The most for any other count that is missing.
    pub most: usize,
    /// Makes the board keep the puzzle's promises.
    pub repair: Option<fn(&mut Grid)>,
}

/// Gives a format recorded values: clamped where they are out of range, and made up where they are
/// missing.
pub(super) struct Fitter<'a> {
    fitting: Fitting<'a>,
    noise: Noise,
    /// While a word is being drawn, and afterwards for the next.
    letters: Option<Letters>,
    /// The game, and then the items that are going on.
    cursors: Vec<Cursor<'a>>,
    lists: Vec<List<'a>>,
    /// How often the item that is going on has failed a requirement.
    attempts: usize,
}

/// Some values, and how many of each kind have been used.
#[derive(Clone, Copy, Default)]
struct Cursor<'a> {
    values: Option<&'a Values>,
    counts: usize,
    numbers: usize,
    grids: usize,
    lists: usize,
}

/// A recorded list, and the length that the format asks for.
struct List<'a> {
    items: &'a [Values],
    length: usize,
    is_word: bool,
}

impl<'a> Fitter<'a> {
    pub(super) fn new(values: &'a Values, fitting: Fitting<'a>) -> Fitter<'a> {
        let game = Cursor {
            values: Some(values),
            ..Cursor::default()
        };
        Fitter {
            fitting,
            noise: Noise::default(),
            letters: None,
            cursors: vec![game],
            lists: Vec::new(),
            attempts: 0,
        }
    }

    fn cursor(&mut self) -> &mut Cursor<'a> {
        self.cursors.last_mut().expect("the game is never left")
    }

    /// The value that was recorded for a field, if there is one.
    fn recorded(&mut self, field: &Field) -> Option<i64> {
        let edited_at = self.fitting.edited_at;
        let cursor = self.cursor();
        let values = cursor.values?;
        let grid = values.grids.get(cursor.grids);
        let size = match field.role {
            Role::Rows => grid?.height,
            Role::Columns => grid?.width,
            Role::Side => grid?.width.min(grid?.height),
            Role::Count => {
                let index = advance(&mut cursor.counts);
                match values.counts.get(index) {
                    Some(count) => return Some(count.value),
                    None => values.lists.get(index)?.len(),
                }
            }
            Role::Value => {
                let number = values.numbers.get(advance(&mut cursor.numbers))?;
                return Some(edited_at.map_or(number.value, |at| moved_along(number, field, at)));
            }
        };
        Some(size as i64)
    }

    /// A value for a field that has none recorded.
    fn missing(&mut self, field: &Field) -> i64 {
        let is_first_count = self.cursors.len() == 1 && self.cursor().counts == 1;
        let (low, high) = field.legal;
        let Fitting { size, most, .. } = self.fitting;
        let Some(rng) = &mut self.fitting.rng else {
            return 0.clamp(low, high);
        };
        match field.role {
            Role::Rows | Role::Side => size.height as i64,
            Role::Columns => size.width as i64,
            Role::Count if is_first_count => size.moves as i64,
            Role::Count => {
                // Counts inside a list multiply, so the longer the list the smaller they are.
                let outer: usize = self.lists.iter().map(|list| list.length.isqrt()).product();
                let most = (high as usize).min(most / outer);
                rng.often_at_edge(low as usize, most.max(low as usize)) as i64
            }
            Role::Value if self.attempts > STYLED_ATTEMPTS => rng.integer(low, high),
            Role::Value => match (&mut self.letters, self.lists.last()) {
                (Some(letters), Some(list)) if list.is_word => letters.next(high, rng),
                _ => self.noise.number(field, self.cursors[0].lists, rng),
            },
        }
    }

    /// What goes of `length` things, so that `wanted` are left.
    fn cut(&self, length: usize, wanted: usize) -> Range<usize> {
        let edited_at = self.fitting.edited_at.unwrap_or(wanted);
        let start = edited_at.min(wanted).min(length);
        start..start + length.saturating_sub(wanted)
    }
}

impl ValueSource for Fitter<'_> {
    fn number(&mut self, field: &Field) -> Result<i64, FormatError> {
        let (low, high) = if self.fitting.legal_only {
            field.legal
        } else {
            field.limits()
        };
        if low > high {
            return Err(FormatError(Cause::Unmet(field.name)));
        }
        let value = match self.recorded(field) {
            Some(value) => value,
            None if field.legal.0 > field.legal.1 => low,
            None => self.missing(field),
        };
        let value = value.clamp(low, high);
        // Down to the nearest value that is on the field's step.
        Ok(value - (value.abs_diff(low) % field.step as u64) as i64)
    }

    fn grid(&mut self, rows: usize, columns: usize, cells: &Cells) -> Result<Grid, FormatError> {
        let is_board = self.cursors.len() == 1 && self.cursor().grids == 0;
        let cursor = self.cursor();
        let index = advance(&mut cursor.grids);
        let recorded = cursor.values.and_then(|values| values.grids.get(index));
        let mut grid = match (recorded, &mut self.fitting.rng) {
            (Some(grid), _) if (grid.width, grid.height) == (columns, rows) => grid.clone(),
            (Some(grid), _) => grid
                .without_rows(self.cut(grid.height, rows))
                .without_columns(self.cut(grid.width, columns))
                .padded(columns, rows, (0, 0)),
            (None, Some(rng)) => noise::grid(rows, columns, cells, rng),
            (None, None) => Grid::new(columns, rows),
        };
        let most = if self.fitting.legal_only {
            cells.most_legal
        } else {
            cells.most_readable
        };
        for value in &mut grid.cells {
            *value = (*value).max(cells.least).min(most);
        }
        if let Some(repair) = self.fitting.repair.filter(|_| is_board) {
            repair(&mut grid);
        }
        if !cells.once.is_empty() {
            pieces::place(&mut grid, cells, self.fitting.rng.as_deref_mut());
        }
        Ok(grid)
    }

    fn begin_list(&mut self, length: usize, layout: Layout) -> Result<(), FormatError> {
        let cursor = self.cursor();
        let index = advance(&mut cursor.lists);
        let items = cursor.values.and_then(|values| values.lists.get(index));
        let items = items.map_or(&[][..], Vec::as_slice);
        let is_word = matches!(layout, Layout::Word(_));
        if is_word && let Some(rng) = &mut self.fitting.rng {
            let letters = self.letters.get_or_insert_with(|| Letters::new(rng));
            letters.choose_source(rng);
        }
        self.lists.push(List {
            items,
            length,
            is_word,
        });
        Ok(())
    }

    fn begin_item(&mut self, index: usize) {
        let List { items, length, .. } = self.lists[self.cursors.len() - 1];
        let cut = self.cut(items.len(), length);
        let added = length.saturating_sub(items.len());
        let recorded = if index < cut.start {
            items.get(index)
        } else if index < cut.start + added {
            None
        } else {
            items.get(index + cut.len() - added)
        };
        self.cursors.push(Cursor {
            values: recorded.filter(|_| self.attempts == 0),
            ..Cursor::default()
        });
    }

    fn end_item(&mut self) {
        self.cursors.pop();
        self.attempts = 0;
    }

    fn retry(&mut self, attempts: usize) -> bool {
        self.cursors.pop();
        self.attempts = attempts;
        let length = self.lists[self.cursors.len() - 1].length;
        // Only the innermost list tries again, or the attempts would multiply.
        let is_innermost = self.lists.len() == self.cursors.len();
        self.fitting.rng.is_some() && is_innermost && attempts < ATTEMPTS_PER_ITEM * (length + 2)
    }

    fn end_list(&mut self) {
        self.lists.pop();
    }
}

/// Gives an index, and moves it on.
fn advance(index: &mut usize) -> usize {
    *index += 1;
    *index - 1
}

/// A number whose range has changed with the edit points at a row or a vertex, and keeps to it.
fn moved_along(number: &Number, field: &Field, edited_at: usize) -> i64 {
    let (low, high) = field.legal;
    let first_moved = low.saturating_add(edited_at as i64);
    if number.low != low || number.value <= first_moved {
        return number.value;
    }
    let growth = high.saturating_sub(number.high);
    number.value.saturating_add(growth).max(first_moved)
}
