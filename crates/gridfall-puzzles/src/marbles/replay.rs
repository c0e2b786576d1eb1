//! The tilts that a replay shows, and how it draws them.

use gridfall_harness::frames::{Look, Mark, Piece, Sign};
use gridfall_harness::{Message, Trace, message};
use gridfall_model::marbles::{ALPHABET, Direction, Game, HOLE, MOST_TILTS, RED, WALL};
use gridfall_reference::marbles as reference;

use super::messages::MESSAGES;
use super::shapes::HORIZON;
use super::wrong::answer;

pub(super) const NAMES: [&str; 4] = ["left", "right", "up", "down"];

/// A shortest win, or no move if there is none.
pub(super) fn best(game: &Game) -> Vec<usize> {
    let win = reference::shortest_win(game, MOST_TILTS, &mut Trace::off());
    win.into_iter()
        .flatten()
        .map(|tilt| tilt as usize)
        .collect()
}

/// Records some moves, and gives the answer that they would make.
pub(super) fn follow(game: &Game, moves: &[usize], trace: &mut Trace) -> String {
    let tilts: Vec<Direction> = moves.iter().map(|&way| Direction::ALL[way]).collect();
    let won = reference::follow(game, &tilts, trace);
    let outcome = match won {
        Some(count) => {
            let words = moves[..count]
                .iter()
                .map(|&way| MESSAGES.message(NAMES[way]));
            message!("won", count, moves = words.collect::<Vec<Message>>())
        }
        None if !moves.is_empty() => message!("not-won"),
        // With no tilts to show, say why.
        None => match reference::shortest_win(game, HORIZON, &mut Trace::off()) {
            Some(win) if win.len() <= MOST_TILTS => message!("not-won"),
            Some(win) => message!("won-too-late", count = win.len()),
            None => message!("never-won"),
        },
    };
    trace.step("end").with("outcome", outcome);
    answer(won).to_string()
}

pub(super) fn look() -> Look {
    Look::new(piece, vec![(Mark::Moving, message!("key-rolls"))])
}

fn piece(value: u8) -> Piece {
    let (colour, sign, name) = match value {
        WALL => (0x8a93a3, Sign::Plain, message!("key-wall")),
        HOLE => (0x30343c, Sign::Plain, message!("key-hole")),
        RED => (0xef6a62, Sign::Circle, message!("key-red")),
        _ => (0x5b9cf0, Sign::Diamond, message!("key-blue")),
    };
    let place = usize::from(value);
    Piece {
        colour,
        sign,
        name: Some(name),
        ..Piece::plain(value, ALPHABET[place..=place].to_owned())
    }
}
