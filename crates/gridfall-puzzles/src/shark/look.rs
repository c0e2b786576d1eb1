//! How a board is drawn. A replay takes 0 for an empty cell, so there every value is one higher.

use gridfall_harness::frames::{Look, Mark, Piece, Sign};
use gridfall_harness::{Grid, message};

use super::cells::{BLACK, RAINBOW};
use super::messages::MESSAGES;

/// The judge's five colours. Further ones use them again, and differ by their numbers.
const PAINTS: [u32; 5] = [0xef8a80, 0x6fcf9a, 0x7fb4f5, 0xc49af0, 0xf2cf4e];

/// A full board as a replay takes it.
pub(super) fn drawn(board: &Grid) -> Grid {
    Grid::from_fn(board.width, board.height, |point| board.get(point) + 1)
}

pub(super) fn look() -> Look {
    let legend = vec![
        (Mark::Chosen, message!("key-chosen")),
        (Mark::Candidate, message!("key-candidate")),
        (Mark::Anchor, message!("key-anchor")),
        (Mark::Removed, message!("key-removed")),
        (Mark::Moving, message!("key-falling")),
    ];
    Look {
        has_floor: true,
        ..Look::new(|value| piece(value - 1), legend)
    }
}

fn piece(value: u8) -> Piece {
    let (glyph, colour, sign, name) = match value {
        BLACK => ("-1", 0x30343c, Sign::Cross, message!("key-black")),
        RAINBOW => ("0", 0xf4f1ea, Sign::Rainbow, message!("key-rainbow")),
        _ => {
            let number = value - u8::from(value > RAINBOW);
            return Piece {
                colour: PAINTS[usize::from(number - 1) % PAINTS.len()],
                ..Piece::plain(value, number.to_string())
            };
        }
    };
    Piece {
        glyph: glyph.to_owned(),
        label: String::new(),
        colour,
        sign,
        name: Some(name),
    }
}
