//! How a field is drawn.

use gridfall_harness::frames::{Look, Mark, Piece, Sign};
use gridfall_harness::{Message, message};
use gridfall_model::puyo::Colour;

use super::messages::MESSAGES;

pub(super) fn look() -> Look {
    Look {
        legend: vec![
            (Mark::Removed, message!("key-popping")),
            (Mark::Chosen, message!("key-group")),
            (Mark::Moving, message!("key-falling")),
            (Mark::Vacated, message!("key-emptied")),
        ],
        has_floor: true,
        counts_from_top: false,
        ..Look::plain(piece)
    }
}

fn piece(value: u8) -> Piece {
    let puyo = Colour::ALL[usize::from(value) - 1];
    let (colour, sign) = match puyo {
        Colour::Red => (0xef6a62, Sign::Circle),
        Colour::Green => (0x5cc489, Sign::Triangle),
        Colour::Blue => (0x5b9cf0, Sign::Square),
        Colour::Purple => (0xb784e8, Sign::Diamond),
        Colour::Yellow => (0xf2cf4e, Sign::Star),
    };
    Piece {
        colour,
        sign,
        name: Some(colour_name(puyo)),
        ..Piece::plain(value, puyo.letter().to_string())
    }
}

pub(super) fn colour_name(colour: Colour) -> Message {
    MESSAGES.message(format!("colour-{}", colour.letter()))
}
