//! Boards as plain numbers, so that reading, drawing and shrinking are written once.

/// A column and a row, counted from the left and from the floor.
pub type Point = (usize, usize);

/// A board of small numbers. Lower counts as simpler, and 0 is drawn as an empty cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grid {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// Rows from the floor up.
    pub cells: Vec<u8>,
}

impl Grid {
    /// A grid of zeros.
    pub fn new(width: usize, height: usize) -> Grid {
        let cells = vec![0; width * height];
        Grid {
            width,
            height,
            cells,
        }
    }

    /// A grid whose values are asked for from the floor up.
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(Point) -> u8) -> Grid {
        let mut grid = Grid::new(width, height);
        for (cell, point) in grid.points().enumerate() {
            grid.cells[cell] = value(point);
        }
        grid
    }

    /// A grid from its picture, the top row first. Short rows are filled up with zeros.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Grid {
        let lengths = rows.iter().map(|row| row.as_ref().len());
        Grid::from_fn(lengths.max().unwrap_or(0), rows.len(), |(x, y)| {
            let row = rows[rows.len() - 1 - y].as_ref();
            row.get(x).copied().unwrap_or(0)
        })
    }

    /// Its picture, the top row first, as in the text of an input.
    pub fn rows(&self) -> Vec<Vec<u8>> {
        let rows = self.cells.rchunks(self.width.max(1));
        rows.map(<[u8]>::to_vec).collect()
    }

    /// Every point, from the floor up.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Every point in the order of a text: the top row first.
    pub fn points_from_top(&self) -> impl Iterator<Item = Point> + use<> {
        let height = self.height;
        self.points().map(move |(x, y)| (x, height - 1 - y))
    }

    /// Whether a point is on the grid.
    #[inline]
    pub fn contains(&self, (x, y): Point) -> bool {
        x < self.width && y < self.height
    }

    /// The value at a point, which is 0 outside the grid.
    #[inline]
    pub fn get(&self, (x, y): Point) -> u8 {
        if self.contains((x, y)) {
            self.cells[y * self.width + x]
        } else {
            0
        }
    }

    /// Does nothing outside the grid, so that shapes are clipped to it.
    #[inline]
    pub fn set(&mut self, (x, y): Point, value: u8) {
        if self.contains((x, y)) {
            self.cells[y * self.width + x] = value;
        }
    }
}

/// The four points that share an edge with one: above, left, right, below. Those off the left or
/// the floor wrap round to numbers that no grid contains.
#[inline]
pub fn neighbours((x, y): Point) -> [Point; 4] {
    [
        (x, y.wrapping_add(1)),
        (x.wrapping_sub(1), y),
        (x.wrapping_add(1), y),
        (x, y.wrapping_sub(1)),
    ]
}
