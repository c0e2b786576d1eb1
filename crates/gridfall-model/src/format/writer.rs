//! Writes values as the judge would: single spaces, LF, and no space at the end of a line.

use super::bounds::Field;
use super::cells::{Cells, Spelling, write_number};
use super::fit::Fitter;
use super::source::{FormatError, Layout, ValueSource};
use crate::grid::Grid;

/// A source that writes down all that it gives.
pub(super) struct Writer<'a> {
    pub(super) values: Fitter<'a>,
    pub(super) text: &'a mut String,
    /// The alphabet of the word that is going on.
    pub(super) word: Option<&'static str>,
}

impl Writer<'_> {
    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    fn separate(&mut self) {
        if !self.is_at_line_start() {
            self.text.push(' ');
        }
    }
}

impl ValueSource for Writer<'_> {
    fn number(&mut self, field: &Field) -> Result<i64, FormatError> {
        let value = self.values.number(field)?;
        if let Some(alphabet) = self.word {
            self.text.extend(alphabet.chars().nth(value as usize));
        } else if field.is_written {
            self.separate();
            write_number(value, self.text);
        }
        Ok(value)
    }

    fn grid(&mut self, rows: usize, columns: usize, cells: &Cells) -> Result<Grid, FormatError> {
        let grid = self.values.grid(rows, columns, cells)?;
        let is_spaced = matches!(cells.spelling, Spelling::Numbers(_));
        for row in grid.cells.rchunks(columns.max(1)) {
            for &value in row {
                if is_spaced {
                    self.separate();
                }
                cells.write(value, self.text);
            }
            self.text.push('\n');
        }
        Ok(grid)
    }

    fn end_line(&mut self) -> Result<(), FormatError> {
        if !self.is_at_line_start() {
            self.text.push('\n');
        }
        Ok(())
    }

    fn begin_list(&mut self, length: usize, layout: Layout) -> Result<(), FormatError> {
        match layout {
            Layout::Word(alphabet) => {
                self.separate();
                self.word = Some(alphabet);
            }
            // A program that reads by lines expects one for an empty list too.
            Layout::Spaced if length == 0 && self.is_at_line_start() => self.text.push('\n'),
            Layout::Spaced | Layout::Lines => {}
        }
        self.values.begin_list(length, layout)
    }

    fn begin_item(&mut self, index: usize) {
        self.values.begin_item(index);
    }

    fn end_item(&mut self) -> Result<(), FormatError> {
        self.values.end_item()
    }

    fn end_list(&mut self) {
        self.word = None;
        self.values.end_list();
    }
}
