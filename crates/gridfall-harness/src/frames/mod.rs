//! A game as a list of frames: the data that plain text, the viewer and the pages all draw.
//!
//! A puzzle's story plays a game once and writes down what happened. Whatever draws it knows no
//! rule: it takes away, moves and changes the cells that a [`Frame`] names, in the puzzle's [`Look`].
//!
//! **A frame shows the board before its own effects**, with the cells that they concern marked. The
//! next frame shows the result. So a removal and a fall take three frames: one that has `removed`,
//! one that has `motions`, and one that shows the landing and may have no effect at all.

mod choices;
mod frame;
mod look;

pub use choices::{Choices, Menu};
pub use frame::{Blast, Change, Edge, Frame, Group, Motion, Shot};
pub use gridfall_model::Cell;
pub use look::{Look, Mark, Piece, Sign};

use crate::{Catalogue, Grid, catalogue};

static MESSAGES: Catalogue = catalogue!("messages");

/// One case, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Replay {
    /// How its cells are drawn.
    pub look: Look,
    /// The board before the first move. 0 is an empty cell; the look says what the others are.
    pub start: Grid,
    /// One play from that board or, with the user's own moves, theirs and then the best. A page
    /// shows two side by side, move for move.
    pub lines: Vec<Line>,
    /// How many cases the input has.
    pub cases: usize,
    /// The moves that a user may choose from, if the puzzle has choices.
    pub menu: Option<Menu>,
}

impl Replay {
    /// The replay of an input that is one game, with no choices in it.
    pub fn new(look: Look, start: Grid, frames: Vec<Frame>) -> Replay {
        let mover = Mover::Nobody;
        Replay {
            look,
            start,
            lines: vec![Line { mover, frames }],
            cases: 1,
            menu: None,
        }
    }

    /// The board that a line ends on. A story's test can hold it against the engine's.
    pub fn end(&self, line: &Line) -> Grid {
        let mut board = self.start.clone();
        line.frames.iter().for_each(|frame| frame.apply(&mut board));
        board
    }
}

/// One way in which a game goes.
#[derive(Clone, Debug)]
pub struct Line {
    /// Who chose its moves.
    pub mover: Mover,
    /// [`Frame::start`], the frames of each move, and [`Frame::end`].
    pub frames: Vec<Frame>,
}

/// Who chose the moves of a [`Line`]. It is named above the board, so no caption has to say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The input or the rules fix them.
    Nobody,
    /// They are [`Choices::moves`].
    User,
    /// A search that ran to its end.
    Best,
    /// A search that ran out of its budget, so there may be a better line.
    BestFound,
}

impl Mover {
    /// A search, which has or has not proved that its line is best.
    pub fn search(optimal: bool) -> Mover {
        if optimal {
            Mover::Best
        } else {
            Mover::BestFound
        }
    }
}
