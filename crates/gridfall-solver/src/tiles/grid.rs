use gridfall_model::tiles::Board;

/// How many columns a band has: one vector of bytes.
pub(super) const LANES: usize = 32;

/// One row of one band.
pub(super) type Row = [u8; LANES];

/// A square of exponents: 0 for an empty cell, and `e` for a tile of 2 to the power `e`.
///
/// It is cut into bands of [`LANES`] columns, so that all the columns of a band can slide at once.
/// The lanes past the last column are always empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Grid {
    side: usize,
    /// The rows of the first band, then those of the next.
    rows: Vec<Row>,
}

impl Grid {
    pub(super) fn empty(side: usize) -> Grid {
        let rows = vec![[0; LANES]; side * side.div_ceil(LANES)];
        Grid { side, rows }
    }

    pub(super) fn of(board: &Board) -> Grid {
        let mut grid = Grid::empty(board.side());
        for row in 0..board.side() {
            for (band, cells) in grid.bands_mut().zip(board.row_exponents(row).chunks(LANES)) {
                band[row][..cells.len()].copy_from_slice(cells);
            }
        }
        grid
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn bands(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunks(self.side)
    }

    pub(super) fn bands_mut(&mut self) -> impl Iterator<Item = &mut [Row]> {
        self.rows.chunks_mut(self.side)
    }

    pub(super) fn get(&self, row: usize, column: usize) -> u8 {
        self.rows[column / LANES * self.side + row][column % LANES]
    }

    /// Every cell, and the empty lanes with them.
    pub(super) fn bytes(&self) -> &[u8] {
        self.rows.as_flattened()
    }

    /// The exponent of every tile.
    pub(super) fn tiles(&self) -> impl Iterator<Item = u8> {
        let width = self.side.min(LANES);
        let cells = self.rows.iter().flat_map(move |row| &row[..width]);
        cells.copied().filter(|&exponent| exponent != 0)
    }

    /// The exponent of the largest tile, or 0 if there is none.
    pub(super) fn largest(&self) -> u8 {
        self.tiles().max().unwrap_or(0)
    }
}

/// The number that a cell with this exponent shows.
pub(super) fn value(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}
