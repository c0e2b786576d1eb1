//! What happens in a chain, and how it is drawn.

use gridfall_harness::frames::{Group, Look, Mark, Motion, Piece, Sign};
use gridfall_harness::{Catalogue, Message, Trace, catalogue, message};
use gridfall_model::puyo::{Colour, Field, Game, Turn};
use gridfall_reference::puyo::Play;

pub(super) static MESSAGES: Catalogue = catalogue!("messages");

/// Plays a game on the reference, and gives its steps.
pub(super) fn play(game: &Game, trace: &mut Trace) -> usize {
    trace.step("start").with("puyos", game.field().count());
    let mut play = Play::new(game.field());
    let mut turns = Vec::new();
    while let Some(turn) = play.step() {
        trace.turn("step");
        record_turn(&turn, trace);
        record_events(&turn, &turns, trace);
        turns.push(turn);
    }
    trace
        .step("end")
        .with("steps", turns.len())
        .with("left", play.field().count());
    turns.len()
}

fn record_turn(turn: &Turn, trace: &mut Trace) {
    let mut words = Vec::new();
    let mut largest = 0;
    for group in &turn.groups {
        let count = group.cells.len();
        words.push(message!("group", colour = colour_name(group.colour), count));
        largest = largest.max(count);
    }
    trace
        .step("pop")
        .with("count", words.len())
        .with("largest", largest)
        .with("groups", words)
        .draw(|frame| {
            for group in &turn.groups {
                frame.removed.extend(&group.cells);
                frame.groups.push(Group::chosen(group.cells.clone()));
            }
        });
    trace
        .step("fall")
        .with("puyos", turn.falls.len())
        .draw(|frame| frame.motions = Motion::falls(&turn.falls));
}

/// Wrong play shows in the answer mostly through the steps that follow it. So a fall counts only
/// if its puyo pops in the next step, and a group only if it is alone: with several groups in a
/// step, missing one may not change the answer.
fn record_events(turn: &Turn, earlier: &[Turn], trace: &mut Trace) {
    if let Some(Turn { groups, falls, .. }) = earlier.last() {
        for fall in falls {
            let landing = Motion::fall(fall.cell, fall.distance).to;
            if turn
                .groups
                .iter()
                .any(|group| group.cells.contains(&landing))
            {
                trace.event("fall-in-column", &[landing.column, fall.distance]);
                trace.event("fall-from-row", &[fall.cell.row, fall.distance]);
            }
        }
        trace.event("pop-before-another", &[groups.len(), groups[0].cells.len()]);
    }
    if let [group] = &turn.groups[..] {
        let mut places = Vec::new();
        for cell in &group.cells {
            trace.event(
                "lone-group-at",
                &[cell.row, cell.column, earlier.len().min(2)],
            );
            places.push(cell.row * Field::WIDTH + cell.column);
        }
        // Four cells have 19 outlines, and each is tried in every place.
        if places.len() == 4 {
            trace.event("lone-four", &places);
        }
        if let [first, a, b, c, d] = places[..] {
            trace.event("lone-five", &[a, b, c, d].map(|place| place - first));
        }
    }
}

pub(super) fn look() -> Look {
    Look::new(
        piece,
        vec![
            (Mark::Removed, message!("key-popping")),
            (Mark::Chosen, message!("key-group")),
            (Mark::Moving, message!("key-falling")),
            (Mark::Vacated, message!("key-emptied")),
        ],
    )
    .on_floor()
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

fn colour_name(colour: Colour) -> Message {
    MESSAGES.message(format!("colour-{}", colour.letter()))
}
