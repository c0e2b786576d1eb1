//! What makes an input one that the judge would not give.

use super::bounds::Field;
use super::cells::Cells;
use crate::grid::{Grid, Point};

/// A limit or a promise that a readable game breaks.
#[derive(Clone, Debug)]
pub enum Breach {
    /// A number that the judge does not give.
    Limit(Field, i64),
    /// The promise of this name.
    Promise(&'static str),
    /// The promise of this name, which these cells of this grid break. They are in the order of
    /// the text.
    Cells(&'static str, Vec<Point>, Grid, Cells),
}
