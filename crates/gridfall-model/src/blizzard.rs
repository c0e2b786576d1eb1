//! Blizzard: beads lie along a spiral, casts strike some, and runs of four burst.

use crate::format::{self, Bounds, Format, FormatError};
use crate::grid::{Grid, Point};
use crate::limits::{MAX_CASTS, MAX_SPIRAL_SIDE};
use crate::text::{Parsed, ReadError};
pub use crate::tiles::Direction;

/// The directions that the text numbers from 1.
#[doc(hidden)]
pub const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// A board and the casts to make on it. [`read`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Grid,
    casts: Vec<Cast>,
}

/// A strike at the cells next to the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    /// The side of the centre on which they lie.
    pub direction: Direction,
    /// How many they are. All of them are on the board.
    pub distance: usize,
}

impl Game {
    /// A square with an odd side. A cell is 0, or a bead of kind 1 to 3.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// The casts, in order.
    pub fn casts(&self) -> &[Cast] {
        &self.casts
    }
}

/// The cells of a board with this odd side, from the one left of the centre to the top left corner.
pub fn spiral(side: usize) -> Vec<Point> {
    let centre = side / 2;
    let mut points = Vec::new();
    for ring in 1..=centre {
        let low = centre - ring;
        let high = centre + ring;
        points.extend((low..high).rev().map(|y| (low, y)));
        points.extend((low + 1..=high).map(|x| (x, low)));
        points.extend((low + 1..=high).map(|y| (high, y)));
        points.extend((low..high).rev().map(|x| (x, high)));
    }
    points
}

/// The format of a game.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let sides = Bounds::from(3..=49).step_by(2);
    let side = format.side("N", sides.readable(1..=MAX_SPIRAL_SIDE))?;
    let counts = Bounds::from(1..=100).readable(0..=MAX_CASTS);
    let count = format.count("M", counts.rule("cast-count"))?;
    let board = format.grid(side, side, 0..=3)?;

    let centre = side / 2;
    let line = || -> Vec<u8> { spiral(side).iter().map(|&point| board.get(point)).collect() };
    format.promise("bead-in-centre", || board.get((centre, centre)) == 0);
    format.promise("gap", || line().is_sorted_by_key(|&bead| bead == 0));
    format.promise("long-run", || {
        let is_long = |four: &[u8]| four[0] != 0 && four == [four[0]; 4];
        !line().windows(4).any(is_long)
    });

    let casts = format.lines(count, |format| {
        let direction = DIRECTIONS[format.number::<usize>("d", 1..=4)? - 1];
        let distance = format.number("s", 1..=centre)?;
        Ok(Cast {
            direction,
            distance,
        })
    })?;
    Ok(Game { board, casts })
}

/// Reads the judge's input: `N M`, then N rows of N beads, then M casts `d s`.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for the judge.
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    format::read_game(bytes, input)
}
