//! What can be told of a format without an input.

use super::bounds::{Field, Role};
use super::cells::Cells;
use super::source::{FormatError, Layout, ValueSource};
use crate::grid::Grid;

/// The sizes and the cells of a format, outside its lists.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Its numbers that are sizes, in order. Bounds that depend on an earlier size are those of
    /// the smallest game.
    pub sizes: Vec<Field>,
    /// The cells of its board, and the columns and rows of the smallest.
    pub board: Option<(Cells, usize, usize)>,
    /// Whether no size comes before the board.
    pub is_board_fixed: bool,
    /// Whether it has a list.
    pub has_list: bool,
    depth: usize,
}

impl Outline {
    /// The first size that has one of these roles.
    pub fn size(&self, roles: &[Role]) -> Option<&Field> {
        self.sizes.iter().find(|field| roles.contains(&field.role))
    }
}

/// It gives the least of everything, and notes what it is asked for.
impl ValueSource for Outline {
    fn number(&mut self, field: &Field) -> Result<i64, FormatError> {
        if self.depth == 0 && field.role != Role::Value {
            self.sizes.push(*field);
        }
        Ok(field.legal.0)
    }

    fn grid(&mut self, rows: usize, columns: usize, cells: &Cells) -> Result<Grid, FormatError> {
        if self.depth == 0 && self.board.is_none() {
            self.board = Some((*cells, columns, rows));
            self.is_board_fixed = self.sizes.is_empty();
        }
        Ok(Grid::from_fn(columns, rows, |_| cells.least))
    }

    fn begin_list(&mut self, _: usize, _: Layout) -> Result<(), FormatError> {
        self.has_list = true;
        self.depth += 1;
        Ok(())
    }

    fn end_list(&mut self) {
        self.depth -= 1;
    }
}
