//! The list of frames that every kind of drawing works from.

use gridfall_model::Cell;

/// A game, ready to be drawn. It prints as plain frames, one below the other.
#[derive(Debug)]
pub struct Replay {
    pub(crate) puzzle: Puzzle,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The cells before the first move, in order: 0 for empty, 1 for a mineral, or a brick's value.
    pub(crate) start: Vec<u8>,
    /// The start, the frames of each move, and the end.
    pub(crate) frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Puzzle {
    Mineral,
    Bricks,
}

/// One moment of a game. What it marks as broken or falling has gone or landed in the next.
#[derive(Debug, Default)]
pub(crate) struct Frame {
    /// The move that it belongs to, such as "Throw 2 of 4". A new heading begins a new move.
    pub heading: String,
    pub caption: String,
    pub shot: Option<Shot>,
    pub broken: Vec<Cell>,
    pub falling: Vec<Falling>,
    /// Cells that have just landed and are held up by whatever is directly below them.
    pub stops: Vec<Cell>,
    /// Where to look when the board does not fit. Without one, the view stays where it was.
    pub focus: Option<Cell>,
}

impl Frame {
    /// A frame that shows the board and nothing on it.
    pub(crate) fn new(heading: &str, caption: String) -> Frame {
        Frame {
            heading: heading.to_owned(),
            caption,
            ..Frame::default()
        }
    }
}

/// The flight of a stick or a ball, from the edge of the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub from: Edge,
    /// The row of a stick, or the column of a ball.
    pub lane: usize,
    /// How many empty cells it crosses.
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Left,
    Right,
    Top,
}

/// A cell that is about to fall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Falling {
    pub cell: Cell,
    pub distance: usize,
}

impl Falling {
    pub(crate) fn landing(self) -> Cell {
        Cell {
            row: self.cell.row - self.distance,
            ..self.cell
        }
    }
}

/// Every cell of a board, in order.
pub(crate) fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell { row, column }))
}

/// "1 row" or "2 rows".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1 brick falls" or "2 bricks fall".
pub(crate) fn count_doing(number: usize, noun: &str, verb: &str) -> String {
    let ending = if number == 1 { "s" } else { "" };
    format!("{} {verb}{ending}", count(number, noun))
}
