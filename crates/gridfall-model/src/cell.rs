/// A place on a board. Cells are ordered from the floor up, and within a row from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// 0 is the bottom row.
    pub row: usize,
    /// 0 is the leftmost column.
    pub column: usize,
}

impl Cell {
    /// The cell at a point of a [`Grid`](crate::Grid).
    #[inline]
    pub fn at((column, row): (usize, usize)) -> Cell {
        Cell { row, column }
    }

    /// Its point on a [`Grid`](crate::Grid).
    #[inline]
    pub fn point(self) -> (usize, usize) {
        (self.column, self.row)
    }

    /// Every cell of a board of this size, in order.
    pub(crate) fn all(width: usize, height: usize) -> impl Iterator<Item = Cell> {
        (0..height).flat_map(move |row| (0..width).map(move |column| Cell { row, column }))
    }
}
