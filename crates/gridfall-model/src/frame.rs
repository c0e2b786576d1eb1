//! One moment of a game. Rows count from 0 at the bottom, as in the model.

use crate::bricks::Fall;
use crate::cell::Cell;
use crate::grid::Grid;
use crate::words::Message;

/// One moment of a game.
///
/// Its effects show in the next frame. They happen in this order: `removed`, `motions`, `changes`,
/// `turns`. All else only marks this frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The move that it belongs to, such as "Throw 2 of 4". A different heading begins a new move.
    pub heading: Message,
    /// What happens, to follow "heading: " in a line of about 80 columns. No capital or full stop.
    pub caption: Message,
    /// A few short lines that explain the caption, such as one for each candidate group.
    pub details: Vec<Message>,
    /// A running total, such as "score 25". It stays up until a later frame gives another.
    pub tally: Option<Message>,

    /// Pieces that are about to vanish.
    pub removed: Vec<Cell>,
    /// Pieces that are about to fall or slide, all at once. One may end where another starts. If
    /// two end on one cell, or one ends on a piece that stays, `changes` says what they become.
    pub motions: Vec<Motion>,
    /// Cells that get a new value once the motions are over.
    pub changes: Vec<Change>,
    /// Whether the board, which must be square, is about to make a quarter turn anticlockwise.
    pub turns: bool,

    /// Something that flies in from an edge.
    pub shot: Option<Shot>,
    /// The pieces that cause this frame's removals.
    pub blasts: Vec<Blast>,
    /// Sets of cells to outline. They may overlap.
    pub groups: Vec<Group>,
    /// Pieces that have just landed on something. What stopped each is marked: the cell directly
    /// below it, or the floor.
    pub stops: Vec<Cell>,
    /// Where to look when the board does not fit. Without one, the view stays where it was.
    pub focus: Option<Cell>,
}

impl Frame {
    /// A frame that shows the board and nothing on it.
    pub fn new(heading: &Message, caption: Message) -> Frame {
        Frame {
            heading: heading.clone(),
            caption,
            ..Frame::default()
        }
    }

    /// Changes this frame's board into the next frame's.
    pub fn apply(&self, board: &mut Grid) {
        // All are lifted before any is put down, as one may land where another was.
        let starts = self.motions.iter().map(|motion| motion.from);
        let lifted: Vec<u8> = starts.clone().map(|cell| board.get(cell.point())).collect();
        for cell in starts.chain(self.removed.iter().copied()) {
            board.set(cell.point(), 0);
        }
        for (motion, value) in self.motions.iter().zip(lifted) {
            board.set(motion.to.point(), value);
        }
        for change in &self.changes {
            board.set(change.cell.point(), change.value);
        }
        if self.turns {
            *board = board.turned();
        }
    }
}

/// A piece's way along its row or its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Where it is in this frame.
    pub from: Cell,
    /// Where it is in the next.
    pub to: Cell,
}

impl Motion {
    /// A fall of so many rows.
    pub fn fall(from: Cell, distance: usize) -> Motion {
        let row = from.row - distance;
        let to = Cell { row, ..from };
        Motion { from, to }
    }

    /// The falls of single pieces.
    pub fn falls(falls: &[Fall]) -> Vec<Motion> {
        let motion = |fall: &Fall| Motion::fall(fall.cell, fall.distance);
        falls.iter().map(motion).collect()
    }
}

/// A cell's new value, such as that of two pieces that have joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell, after the frame's motions.
    pub cell: Cell,
    /// Its value from the next frame on.
    pub value: u8,
}

/// The flight of a stick or a ball, from an edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Where it comes in. What comes from the top is drawn as a ball, and otherwise as an arrow.
    pub from: Edge,
    /// Its row or, from the top, its column.
    pub lane: usize,
    /// How many empty cells it crosses.
    pub length: usize,
}

/// An edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// Beside column 0.
    Left,
    /// Beside the last column.
    Right,
    /// Above the highest row.
    Top,
}

/// A piece that an earlier frame of this move removed, and that now hits others. It is drawn again
/// with its value, the cross that it reaches, and an arrow to each that it hits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    /// Where it was.
    pub cell: Cell,
    /// How many cells it reaches up, down, left and right.
    pub reach: usize,
    /// Those of the frame's `removed` that this blast caused.
    pub hits: Vec<Cell>,
}

impl Blast {
    /// How far a cell is from it, if it reaches that cell.
    pub fn distance_to(&self, cell: Cell) -> Option<usize> {
        let rows = self.cell.row.abs_diff(cell.row);
        let columns = self.cell.column.abs_diff(cell.column);
        (rows.min(columns) == 0 && rows + columns <= self.reach).then_some(rows + columns)
    }
}

/// Cells with one outline round them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Its cells, in any order.
    pub cells: Vec<Cell>,
    /// The one of them that stands for it, which gets a pin.
    pub anchor: Option<Cell>,
    /// One or two characters for the pin, such as `A`, by which the frame's details can name it.
    pub tag: String,
    /// Whether it has won, and is outlined boldly. Otherwise it is only a candidate.
    pub is_chosen: bool,
}

impl Group {
    /// A bold outline, with no pin.
    pub fn chosen(cells: Vec<Cell>) -> Group {
        Group {
            cells,
            anchor: None,
            tag: String::new(),
            is_chosen: true,
        }
    }
}
