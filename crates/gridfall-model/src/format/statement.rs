//! The statements of which a format is made.

use std::{fmt, mem};

use super::bounds::{Bounds, Field, Role};
use super::breach::Breach;
use super::cells::Cells;
use super::source::{Cause, FormatError, Layout, ValueSource};
use super::values::{Number, Values};
use crate::grid::{Grid, Point};

/// A puzzle's input, stated once as a function that asks for each value in turn.
///
/// Run on a text, that function is a reader. Run on random choices, it is a generator; and run on
/// the edited values of an earlier game, a mutator and a shrinker. So it must depend on nothing but
/// what it is given here.
///
/// Numbers stand on one line until [`end_line`](Format::end_line). A [`grid`](Format::grid) and
/// [`lines`](Format::lines) have lines of their own.
///
/// ```
/// use gridfall_model::{Format, FormatError};
///
/// /// `N M`, then M lines `u v`, each an edge between two of N vertices.
/// fn graph(format: &mut Format) -> Result<(usize, Vec<(usize, usize)>), FormatError> {
///     let vertices = format.count("N", 2..=100)?;
///     let edges = format.count("M", 0..=500)?;
///     let edges = format.lines(edges, |format| {
///         let from = format.number("u", 1..=vertices)?;
///         let to = format.number("v", 1..=vertices)?;
///         format.require("no-loop", from != to)?;
///         Ok((from, to))
///     })?;
///     Ok((vertices, edges))
/// }
/// ```
pub struct Format<'a> {
    source: &'a mut dyn ValueSource,
    /// What has been asked for so far in the game, or in the item that is going on.
    pub(crate) values: Option<Values>,
    /// The limits and promises that are broken so far. `None` if nobody wants to know.
    pub(crate) breaches: Option<Vec<Breach>>,
    /// The cells of the last grid.
    cells: Option<Cells>,
}

impl<'a> Format<'a> {
    /// One that neither records values nor checks promises.
    pub(crate) fn new(source: &'a mut dyn ValueSource) -> Format<'a> {
        Format {
            source,
            values: None,
            breaches: None,
            cells: None,
        }
    }

    /// A whole number of any integer type. Use [`count`](Format::count) for one that is a size.
    pub fn number<T: TryFrom<i64>>(
        &mut self,
        name: &'static str,
        bounds: impl Into<Bounds<T>>,
    ) -> Result<T, FormatError> {
        self.ask(name, Role::Value, bounds.into())
    }

    /// A number that says how many there are of something: items, queries or vertices.
    pub fn count(
        &mut self,
        name: &'static str,
        bounds: impl Into<Bounds<usize>>,
    ) -> Result<usize, FormatError> {
        self.ask(name, Role::Count, bounds.into())
    }

    /// A number that is the height of the next grid.
    pub fn rows(
        &mut self,
        name: &'static str,
        bounds: impl Into<Bounds<usize>>,
    ) -> Result<usize, FormatError> {
        self.ask(name, Role::Rows, bounds.into())
    }

    /// A number that is the width of the next grid.
    pub fn columns(
        &mut self,
        name: &'static str,
        bounds: impl Into<Bounds<usize>>,
    ) -> Result<usize, FormatError> {
        self.ask(name, Role::Columns, bounds.into())
    }

    /// A number that is both the height and the width of the next grid.
    pub fn side(
        &mut self,
        name: &'static str,
        bounds: impl Into<Bounds<usize>>,
    ) -> Result<usize, FormatError> {
        self.ask(name, Role::Side, bounds.into())
    }

    /// Ends the line.
    pub fn end_line(&mut self) -> Result<(), FormatError> {
        self.source.end_line()
    }

    /// A grid of characters or of numbers up to 255, a row to a line. For other numbers, put a
    /// [`list`](Format::list) inside [`lines`](Format::lines).
    pub fn grid(
        &mut self,
        rows: usize,
        columns: usize,
        cells: impl Into<Cells>,
    ) -> Result<Grid, FormatError> {
        self.end_line()?;
        let cells = cells.into();
        self.cells = Some(cells);
        let grid = self.source.grid(rows, columns, &cells)?;
        for piece in cells.once {
            let copies = grid.cells.iter().filter(|cell| *cell == piece);
            self.require("one-of-each-piece", copies.count() == 1)?;
        }
        if let Some(values) = &mut self.values {
            values.grids.push(grid.clone());
        }
        Ok(grid)
    }

    /// So many items, each on a line of its own, or on several.
    pub fn lines<T>(
        &mut self,
        length: usize,
        mut item: impl FnMut(&mut Format) -> Result<T, FormatError>,
    ) -> Result<Vec<T>, FormatError> {
        self.end_line()?;
        self.items(length, Layout::Lines, |format| {
            let value = item(format)?;
            format.end_line()?;
            Ok(value)
        })
    }

    /// So many items, one after another on the line.
    pub fn list<T>(
        &mut self,
        length: usize,
        item: impl FnMut(&mut Format) -> Result<T, FormatError>,
    ) -> Result<Vec<T>, FormatError> {
        self.items(length, Layout::Spaced, item)
    }

    /// A word of the characters in `alphabet`, which lists the plainest first. Its length is at
    /// least 1. If an earlier number `n` has stated the length, pass `n..=n`.
    pub fn word(
        &mut self,
        name: &'static str,
        length: impl Into<Bounds<usize>>,
        alphabet: &'static str,
    ) -> Result<String, FormatError> {
        let field = named(name, Role::Count, length.into().unwritten());
        let length = self.source.word_length(&field, alphabet)?;
        self.record(&field, length);
        let symbols: Vec<char> = alphabet.chars().collect();
        let word = self.items(length as usize, Layout::Word(alphabet), |format| {
            Ok(symbols[format.number(name, 0..=symbols.len() - 1)?])
        })?;
        Ok(word.into_iter().collect())
    }

    /// States something without which the rules cannot be played. An input that fails it is
    /// refused, and is never generated.
    ///
    /// Inside an item of a list, a generator draws only that item again, so this is the way to
    /// get long lists of distinct values, or the edges of a tree. If the item's closure keeps
    /// state, such as the values seen so far, change that only after the requirement has held.
    pub fn require(&mut self, name: &'static str, holds: bool) -> Result<(), FormatError> {
        if holds {
            Ok(())
        } else {
            Err(FormatError(Cause::Unmet(name)))
        }
    }

    /// States a promise of the judge's. An input that breaks it is solved all the same, but `check`
    /// names it, and it is never generated.
    pub fn promise(&mut self, name: &'static str, holds: impl FnOnce() -> bool) {
        if let Some(breaches) = &mut self.breaches
            && !holds()
        {
            breaches.push(Breach::Promise(name));
        }
    }

    /// As [`promise`](Format::promise), for a promise about each cell of the last grid. `breaks`
    /// says whether a cell breaks it, and `check` draws those that do.
    pub fn promise_of_cells(
        &mut self,
        name: &'static str,
        grid: &Grid,
        breaks: impl Fn(Point) -> bool,
    ) {
        let (Some(breaches), Some(cells)) = (&mut self.breaches, self.cells) else {
            return;
        };
        let points: Vec<Point> = grid
            .points_from_top()
            .filter(|&point| breaks(point))
            .collect();
        if !points.is_empty() {
            breaches.push(Breach::Cells(name, points, grid.clone(), cells));
        }
    }

    fn ask<T: TryFrom<i64>>(
        &mut self,
        name: &'static str,
        role: Role,
        bounds: Bounds<T>,
    ) -> Result<T, FormatError> {
        let field = named(name, role, bounds);
        let value = self.source.number(&field)?;
        self.record(&field, value);
        T::try_from(value).map_err(|_| FormatError(Cause::Unmet(name)))
    }

    fn record(&mut self, field: &Field, value: i64) {
        if let Some(breaches) = &mut self.breaches
            && !field.is_legal(value)
        {
            breaches.push(Breach::Limit(*field, value));
        }
        let (low, high) = field.legal;
        let number = Number { value, low, high };
        match (&mut self.values, field.role) {
            (Some(values), Role::Value) => values.numbers.push(number),
            (Some(values), Role::Count) => values.counts.push(number),
            _ => {}
        }
    }

    fn items<T>(
        &mut self,
        length: usize,
        layout: Layout,
        mut item: impl FnMut(&mut Format) -> Result<T, FormatError>,
    ) -> Result<Vec<T>, FormatError> {
        self.source.begin_list(length, layout)?;
        // Each item records its values apart from those of the game.
        let outer = self.values.as_mut().map(mem::take);
        // These grow with the items that are there, whatever length a text claims.
        let mut items = Vec::new();
        let mut recorded = Vec::new();
        let mut attempts = 0;
        while items.len() < length {
            self.source.begin_item(items.len());
            let earlier_breaches = self.breaches.as_ref().map_or(0, Vec::len);
            let outcome = item(self);
            let values = self.values.as_mut().map(mem::take);
            attempts += 1;
            if outcome.is_err() && self.source.retry(attempts) {
                if let Some(all) = &mut self.breaches {
                    all.truncate(earlier_breaches);
                }
                continue;
            }
            items.push(outcome?);
            recorded.extend(values);
            self.source.end_item();
            attempts = 0;
        }
        self.source.end_list();
        self.values = outer;
        if let Some(values) = &mut self.values {
            values.lists.push(recorded);
        }
        Ok(items)
    }
}

fn named<T>(name: &'static str, role: Role, bounds: Bounds<T>) -> Field {
    Field {
        name,
        role,
        ..bounds.field
    }
}

impl fmt::Debug for Format<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Format").field(&self.values).finish()
    }
}
