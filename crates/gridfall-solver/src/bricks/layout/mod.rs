//! Walls packed into bits. A set of columns, or of rows within a column, is a `u64`.

mod cell_set;
mod compact;
mod strip;
mod wide;

use std::hash::Hash;

use gridfall_model::Cell;
use gridfall_model::bricks::Wall;

use super::backend::Backend;
pub(super) use cell_set::CellSet;
pub(super) use compact::Compact;
pub(super) use strip::Strip;
pub(super) use wide::Wide;

/// What the search needs of a packed wall.
pub(super) trait Layout: Clone + Eq + Hash + Send + Sync + 'static {
    /// A set of this wall's cells.
    type Cells: Copy + Send;

    const NO_CELLS: Self::Cells;

    fn pack(wall: &Wall) -> Self;

    /// Equal for walls with the same bombs in the same places.
    fn hash_of_bombs(&self) -> u64;

    /// How many bricks this wall has where `other` has none, if the two have the same bombs.
    fn ones_beyond(&self, other: &Self) -> Option<usize>;

    /// The rows of a column that hold a brick.
    fn bricks(&self, column: usize) -> u64;

    /// The rows of a column that hold a bomb: a brick of 2 or more, which reaches past itself.
    fn bombs(&self, column: usize) -> u64;

    fn occupied_columns(&self) -> u64;

    /// The columns of a settled wall that have a bomb among their top `depth` bricks.
    fn columns_with_bomb_within(&self, depth: usize) -> u64;

    /// How many cells the bomb at `cell` reaches in each direction.
    fn reach(&self, cell: Cell) -> usize;

    /// The chain that the brick at `cell` starts, together with the 1s above that brick.
    fn blast(&self, cell: Cell, backend: impl Backend) -> Blast<Self::Cells>;

    /// The rows of a column that are in `cells`.
    fn rows(cells: &Self::Cells, column: usize) -> u64;

    /// Removes `cells` from `columns`, and closes every gap in those columns.
    fn collapse(&mut self, cells: &Self::Cells, columns: u64, backend: impl Backend);
}

/// The bricks that one chain removes.
#[derive(Clone, Copy)]
pub(super) struct Blast<Cells> {
    pub(super) cells: Cells,
    /// The columns that lose a brick.
    pub(super) columns: u64,
    pub(super) count: usize,
}
