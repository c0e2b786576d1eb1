//! How a cave is drawn.

use gridfall_harness::frames::{Look, Mark, Piece, Sign};
use gridfall_harness::message;

use super::messages::MESSAGES;

pub(super) fn look() -> Look {
    Look {
        piece: |_| Piece {
            glyph: "x".to_owned(),
            label: String::new(),
            colour: 0x6483b4,
            sign: Sign::Plain,
            name: Some(message!("legend-mineral")),
        },
        legend: vec![
            (Mark::Path, message!("legend-stick")),
            (Mark::Removed, message!("legend-broken")),
            (Mark::Moving, message!("legend-loose")),
            (Mark::Arrived, message!("legend-landed")),
            (Mark::Support, message!("legend-stops")),
            (Mark::Vacated, message!("legend-emptied")),
        ],
        is_dense: true,
        has_floor: true,
        counts_from_top: false,
    }
}
