//! What happens in a chain, from the turns of either engine.

use gridfall_harness::frames::{self, Motion};
use gridfall_harness::{Message, Trace, message};
use gridfall_model::puyo::{Field, Game, Group, Turn};

use super::look::colour_name;
use super::messages::MESSAGES;

/// Plays a game, and gives its steps. `step` gives the next turn and the field that it leaves.
pub(super) fn record(
    game: &Game,
    trace: &mut Trace,
    mut step: impl FnMut() -> Option<(Turn, Field)>,
) -> usize {
    trace.step("start").with("puyos", game.field().count());
    let mut steps = 0;
    let mut previous: Option<Turn> = None;
    let mut field = game.field().clone();
    while let Some((turn, next)) = step() {
        if trace.is_on() {
            trace.turn("step");
            record_turn(&turn, &field, trace);
            record_events(&turn, previous.as_ref(), steps, trace);
        }
        steps += 1;
        previous = Some(turn);
        field = next;
    }
    trace
        .step("end")
        .with("steps", steps)
        .with("left", field.count())
        .board(|| field.grid().clone());
    steps
}

fn record_turn(turn: &Turn, field: &Field, trace: &mut Trace) {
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
        .board(|| field.grid().clone())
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
fn record_events(turn: &Turn, previous: Option<&Turn>, index: usize, trace: &mut Trace) {
    if let Some(Turn { groups, falls, .. }) = previous {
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
            trace.event("lone-group-at", &[cell.row, cell.column, index.min(2)]);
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
