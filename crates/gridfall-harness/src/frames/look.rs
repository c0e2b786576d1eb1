//! How a puzzle's cells are drawn.

use gridfall_model::Message;
use serde::Serialize;

/// Colours that are told apart on light and on dark backgrounds.
const PALETTE: [u32; 8] = [
    0x7fb4f5, 0xef6a62, 0x5cc489, 0xf2cf4e, 0xb784e8, 0x74c9e3, 0xf590b4, 0xb4bfd0,
];

/// How a puzzle's cells are drawn, and what its marks are called.
#[derive(Clone, Debug)]
pub struct Look {
    /// The piece for a value. It is never asked for 0, the empty cell.
    pub piece: fn(u8) -> Piece,
    /// The marks that this puzzle uses, each with a word or two for it, in the legend's order.
    /// **A mark that is left out is not drawn**, though its effect still happens.
    pub legend: Vec<(Mark, Message)>,
    /// Whether a cell of text is one character, which a mark replaces. That suits a large board
    /// with one kind of piece. Otherwise marks stand on either side of the glyph, as in `*2*`.
    pub is_dense: bool,
    /// Whether pieces fall, so that a floor is drawn.
    pub has_floor: bool,
    /// Whether row 1 is the top one. Otherwise it is the bottom one. Captions must count alike.
    pub counts_from_top: bool,
}

impl Look {
    /// A board with no floor, whose rows count from the top.
    pub fn new(piece: fn(u8) -> Piece, legend: Vec<(Mark, Message)>) -> Look {
        Look {
            piece,
            legend,
            is_dense: false,
            has_floor: false,
            counts_from_top: true,
        }
    }

    /// The same with a floor, from which the rows count.
    pub fn on_floor(self) -> Look {
        Look {
            has_floor: true,
            counts_from_top: false,
            ..self
        }
    }
}

/// What one value looks like. Two values must differ in more than colour: in glyph, and in label
/// or sign.
#[derive(Clone, Debug)]
pub struct Piece {
    /// How it is written in text, in ASCII: mostly as in the input, such as `R`, `-1` or `131072`.
    /// Every cell is as wide as the widest glyph of the game.
    pub glyph: String,
    /// What is written on it on a page, in type that is made to fit. It may be empty.
    pub label: String,
    /// Its colour as `0xRRGGBB`, for both light and dark backgrounds. The ink on it is black or
    /// white, whichever reads better.
    pub colour: u32,
    /// What is drawn on it on a page, behind any label.
    pub sign: Sign,
    /// What the legend calls it, if it needs a name there: "rainbow" does, a number does not.
    pub name: Option<Message>,
}

impl Piece {
    /// A value that is written as this glyph, in a colour of its own.
    pub fn plain(value: u8, glyph: String) -> Piece {
        Piece {
            label: glyph.clone(),
            glyph,
            colour: PALETTE[usize::from(value.saturating_sub(1)) % PALETTE.len()],
            sign: Sign::Plain,
            name: None,
        }
    }
}

/// A figure or a pattern on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is what its name says")]
pub enum Sign {
    Plain,
    Circle,
    Triangle,
    Square,
    Diamond,
    Star,
    Cross,
    Rainbow,
}

/// What is happening to a cell. Of two marks on one cell, text shows the later in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// It was emptied earlier in this move, since any turn of the board.
    Vacated,
    /// The frame before moved it here.
    Arrived,
    /// It is among the `changes` of the frame before.
    Changed,
    /// The `shot` crosses it.
    Path,
    /// One of the `blasts` reaches it.
    Reach,
    /// It is the source of one of the `blasts`.
    Source,
    /// It is in one of the `groups`, which is not chosen.
    Candidate,
    /// It is in a chosen one.
    Chosen,
    /// It is the anchor of one.
    Anchor,
    /// It starts one of the `motions`.
    Moving,
    /// It is below one of the `stops`.
    Support,
    /// It is among the `removed`.
    Removed,
}
