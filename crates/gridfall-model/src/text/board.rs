//! The rows of a grid, each on a line of its own.

use super::error::ReadErrorKind::{PastLimit, RowLength, UnknownCell};
use super::error::{ReadResult, Rejection};
use super::number::spelling_hint;
use super::span::Span;
use crate::format::cells::Cells;
use crate::grid::Grid;
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// A grid that a text should hold.
#[derive(Clone, Copy)]
pub(crate) struct GridText<'a> {
    /// The text from its first row on.
    pub(super) top: Span<'a>,
    /// The text after its last row, once that has been read.
    pub(super) below: Option<Span<'a>>,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) cells: Cells,
    pub(super) size_names: SizeNames,
}

/// The names of the numbers that state a grid's size. A grid of a fixed size has none.
#[derive(Clone, Copy, Default)]
pub(super) struct SizeNames {
    pub(super) rows: Option<&'static str>,
    pub(super) columns: Option<&'static str>,
}

impl<'a> GridText<'a> {
    /// Takes all rows off the `rest` of the text.
    pub(super) fn read(&self, rest: &mut Span<'a>) -> ReadResult<Grid> {
        let cells = match self.read_clean_digits(rest) {
            Some(cells) => cells,
            None => self.read_rows(rest)?,
        };
        Ok(Grid {
            width: self.columns,
            height: self.rows,
            cells,
        })
    }

    fn read_rows(&self, rest: &mut Span<'a>) -> ReadResult<Vec<u8>> {
        let size = self.rows.saturating_mul(self.columns);
        let mut cells = Vec::with_capacity(size.min(rest.bytes().len()));
        while cells.len() < size {
            self.read_row(cells.len() / self.columns, rest, &mut cells)?;
        }
        // A text starts with the top row, and a grid with the floor.
        let rows: Vec<&[u8]> = cells.rchunks(self.columns.max(1)).collect();
        Ok(rows.concat())
    }

    /// The fast path for a grid in the judge's own spelling: digits with one space between each
    /// two, and every row ended alike.
    fn read_clean_digits(&self, rest: &mut Span<'a>) -> Option<Vec<u8>> {
        if !self.cells.are_digits() || self.rows == 0 {
            return None;
        }
        let mut text = *rest;
        text.seek("");
        let length = self.columns.checked_mul(2)?.checked_sub(1)?;
        let (first_row, after) = text.bytes().split_at_checked(length)?;
        let endings: [&[u8]; 4] = [b"\n", b" \n", b"\r\n", b" \r\n"];
        let ending = endings.iter().find(|ending| after.starts_with(ending))?;
        let stride = length + ending.len();
        let lines = text.bytes().get(..self.rows.checked_mul(stride)?)?;

        // Every row must look like the first. These loops have no branch, so they use vectors.
        let (least, most) = self.cells.readable().into_inner();
        let spread = most.checked_sub(least)?;
        // All the digits of values come out alike, and every other byte as itself alone.
        let kind = |byte: &u8| byte.wrapping_sub(b'0' + least).max(spread);
        let mut strays = 0;
        for (index, byte) in first_row.iter().enumerate() {
            strays |= kind(byte) ^ [spread, kind(&b' ')][index % 2];
        }
        for (above, byte) in lines.iter().zip(&lines[stride..]) {
            strays |= kind(above) ^ kind(byte);
        }
        if strays != 0 {
            return None;
        }
        let mut cells = vec![0; self.rows * self.columns];
        for (row, line) in cells.rchunks_mut(self.columns).zip(lines.chunks(stride)) {
            for (cell, [digit, _]) in row.iter_mut().zip(line.as_chunks().0) {
                *cell = digit - b'0';
            }
        }
        text.take(lines.len() - ending.len());
        *rest = text;
        Some(cells)
    }

    /// Takes off the row at `index` from the top, however it is spelt, and adds it to `values`.
    pub(crate) fn read_row(
        &self,
        index: usize,
        rest: &mut Span<'a>,
        values: &mut Vec<u8>,
    ) -> ReadResult<()> {
        let name = || message!("read-row", row = index + 1, rows = self.rows);
        let from_row = *rest;
        let outcome = match rest.take_line(self.cells.alphabet()) {
            Some(line) => self.read_cells(line, name, values),
            None => Err(Rejection::ended(*rest, name())),
        };
        outcome.map_err(|rejection| rejection.with_hint(self.shape_hint(index, from_row)))
    }

    fn read_cells(
        &self,
        line: Span<'a>,
        name: impl Fn() -> Message,
        values: &mut Vec<u8>,
    ) -> ReadResult<()> {
        let mut count = 0;
        let mut last = line;
        for cell in self.cells.split(line) {
            let Some(value) = self.cells.value(cell) else {
                return Err(self.unknown_cell(line, cell, name()));
            };
            if count <= self.columns {
                values.push(value);
                last = cell;
            }
            count += 1;
        }
        if count == self.columns {
            return Ok(());
        }
        let is_short = count < self.columns;
        let at = if is_short { last.after() } else { last };
        let what = message!("read-cells", count = self.columns);
        let expected = message!("read-in-row", what, row = name());
        Err(Rejection::expected(RowLength, at, expected, count))
    }

    #[cold]
    fn unknown_cell(&self, line: Span<'a>, cell: Span<'a>, row: Message) -> Box<Rejection> {
        let kind = match self.cells.is_past_limit(cell) {
            true => PastLimit,
            false => UnknownCell,
        };
        let is_run = cell.is_digits() && cell.bytes().len() > 1;
        // Some digits of the row have spaces between them, and these have none.
        let is_mixed = is_run && self.cells.are_digits() && line.tokens().count() < self.columns;
        let expected = message!("read-in-row", what = self.cells.describe(), row);
        Rejection::quoting(kind, cell, expected)
            .or_hint(spelling_hint(cell))
            .or_hint(is_mixed.then(|| message!("read-mixed-spacing")))
    }

    /// The hint for something `at` the line right below the board, if that is one more row.
    pub(super) fn extra_row_hint(&self, at: Span<'_>) -> Option<Message> {
        let alphabet = self.cells.alphabet();
        let line = self.below?.take_line(alphabet)?;
        // An appended answer is as wide as a row of one number.
        let is_row = (self.columns > 1 || !alphabet.is_empty())
            && (line.start..=line.end()).contains(&at.start)
            && self.cells.width_of(line) == Some(self.columns);
        is_row.then(|| message!("read-another-row", rows = self.rows))
    }

    /// Compares the board that is drawn with the one that should be, whose row at `index` is not
    /// what `from_row` starts with.
    fn shape_hint(&self, index: usize, from_row: Span<'a>) -> Option<Message> {
        if self.is_unspaced() {
            return Some(message!("read-unspaced"));
        }
        let (rows, columns) = match index {
            0 => drawn_size(self.top, &self.cells)?,
            _ => (index, self.columns),
        };
        if let (Some(height), Some(width)) = (self.size_names.rows, self.size_names.columns)
            && self.rows != self.columns
            && columns == self.rows
            // The header of a next case can pass for a row of numbers.
            && (rows == self.columns || rows > self.columns && self.cells.are_digits())
        {
            return Some(message!("read-swapped", height, width));
        }
        // What ends the drawing may be only a row with a slip in it.
        let below = from_row.lines(self.cells.alphabet()).nth(rows - index);
        let is_row = |line| {
            let width = self.cells.split(line).count();
            width > 1 && (width == self.columns || self.cells.is_mostly_cells(line))
        };
        if below.is_some_and(is_row) {
            return None;
        }
        if self.size_names.rows.is_none() && columns == self.columns {
            return Some(message!("read-all-rows", rows = self.rows));
        }
        let drawn = message!("read-size", rows, columns);
        let stated = message!("read-size", rows = self.rows, columns = self.columns);
        Some(message!("read-other-size", drawn, stated))
    }

    /// Whether numbers that may have several digits seem to be run together.
    fn is_unspaced(&self) -> bool {
        let is_run = |line: Span<'_>| {
            let digits = line.chars().filter(char::is_ascii_digit).count();
            line.tokens().count() == 1 && digits >= self.columns
        };
        let needs_spaces = self.cells.alphabet().is_empty() && !self.cells.are_digits();
        let runs = self.top.lines("").take_while(|&line| is_run(line));
        needs_spaces && self.columns > 1 && runs.count() >= self.rows
    }
}

/// The rows and columns of the rectangle of cells that a text begins with.
pub(super) fn drawn_size(top: Span<'_>, cells: &Cells) -> Option<(usize, usize)> {
    let mut widths = top.lines(cells.alphabet()).map(|line| cells.width_of(line));
    let columns = widths.next()??;
    let rows = 1 + widths.take_while(|&width| width == Some(columns)).count();
    Some((rows, columns))
}
