//! What happens in a chain.

use gridfall_harness::frames::{self, Motion};
use gridfall_harness::{Message, Trace, message};
use gridfall_model::puyo::{Field, Game, Group, Turn};
use gridfall_reference::puyo::Play;

use super::look::colour_name;
use super::messages::MESSAGES;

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
    let left = play.field().count();
    trace
        .step("end")
        .with("steps", turns.len())
        .with("left", left);
    turns.len()
}

fn record_turn(turn: &Turn, trace: &mut Trace) {
    let in_words = |group: &Group| {
        message!(
            "group",
            colour = colour_name(group.colour),
            count = group.cells.len()
        )
    };
    let sizes = turn.groups.iter().map(|group| group.cells.len());
    let groups: Vec<Message> = turn.groups.iter().map(in_words).collect();
    trace
        .step("pop")
        .with("count", turn.groups.len())
        .with("largest", sizes.max().unwrap_or(0))
        .with("groups", groups)
        .draw(|frame| {
            for group in &turn.groups {
                frame.removed.extend(&group.cells);
                frame
                    .groups
                    .push(frames::Group::chosen(group.cells.clone()));
            }
            frame.focus = frame.removed.first().copied();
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
    if let [Group { cells, .. }] = &turn.groups[..] {
        for cell in cells {
            trace.event(
                "lone-group-at",
                &[cell.row, cell.column, earlier.len().min(2)],
            );
        }
        // Four cells have 19 outlines, and each is tried in every place.
        let places: Vec<usize> = cells
            .iter()
            .map(|cell| cell.row * Field::WIDTH + cell.column)
            .collect();
        match places.len() {
            4 => trace.event("lone-four", &places),
            5 => trace.event(
                "lone-five",
                &[0, 1, 2, 3, 4].map(|cell| places[cell] - places[0]),
            ),
            _ => {}
        }
    }
}
