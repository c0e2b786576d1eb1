//! Writes values as the judge would: single spaces, LF, and no space at the end of a line.

use super::bounds::Field;
use super::cells::{Cells, write_number};
use super::fit::Fitter;
use super::source::{FormatError, Layout, ValueSource};
use crate::grid::Grid;

/// Gives a format the recorded values of a game, and writes each down as it goes.
pub(super) struct Writer<'a> {
    /// Has the values.
    pub fitter: Fitter<'a>,
    pub text: &'a mut String,
    /// While a word is being written, its alphabet: each number is then one of its characters.
    pub word: Option<&'static str>,
}

impl Writer<'_> {
    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    /// Puts a space before a value, unless it starts its line.
    fn separate(&mut self) {
        if !self.is_at_line_start() {
            self.text.push(' ');
        }
    }
}

impl ValueSource for Writer<'_> {
    fn number(&mut self, field: &Field) -> Result<i64, FormatError> {
        let value = self.fitter.number(field)?;
        if let Some(alphabet) = self.word {
            self.text.extend(alphabet.chars().nth(value as usize));
        } else if field.is_written {
            self.separate();
            write_number(value, self.text);
        }
        Ok(value)
    }

    fn grid(&mut self, rows: usize, columns: usize, cells: &Cells) -> Result<Grid, FormatError> {
        let grid = self.fitter.grid(rows, columns, cells)?;
        self.text.push_str(&cells.text_of(&grid));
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
        self.fitter.begin_list(length, layout)
    }

    fn begin_item(&mut self, index: usize) {
        self.fitter.begin_item(index);
    }

    fn end_item(&mut self) {
        self.fitter.end_item();
    }

    fn end_list(&mut self) {
        self.word = None;
        self.fitter.end_list();
    }
}
