//! What happens in a game, from the turns of either engine.

use std::cmp::Reverse;

use gridfall_harness::frames::{self, Motion};
use gridfall_harness::{Message, Trace, message};
use gridfall_model::shark::{Fall, Game, Group, Turn};

use super::look::drawn;
use super::messages::MESSAGES;

/// The names of the best groups of a round. Any others are only counted.
const TAGS: [&str; 3] = ["A", "B", "C"];

/// Plays a game, and gives its score. Each round is the groups in the running, why one wins, its
/// score, the fall, the turn and the fall.
pub(super) fn record(
    game: &Game,
    trace: &mut Trace,
    mut round: impl FnMut() -> Option<Turn>,
) -> usize {
    let board = game.board().grid();
    trace
        .step("start")
        .with("side", board.width)
        .with("colours", game.colours())
        .board(|| drawn(board));
    let mut total = 0;
    while let Some(turn) = round() {
        trace.turn("round");
        total += turn.score;
        if !trace.is_on() {
            continue;
        }
        record_choice(&turn, board.height, trace);
        let group = &turn.groups[turn.chosen];
        trace
            .step("remove")
            .with("group", in_words(message!("winner"), group, board.height))
            .with("blocks", group.cells.len())
            .with("score", turn.score)
            .draw(|frame| {
                frame.removed.extend(&group.cells);
                frame.tally = Some(message!("score", total));
            });
        record_falls(&turn.falls_before_rotation, trace);
        trace.step("turn").draw(|frame| frame.turns = true);
        record_falls(&turn.falls_after_rotation, trace);
    }
    trace.step("end").with("total", total);
    total
}

fn record_choice(turn: &Turn, side: usize, trace: &mut Trace) {
    let mut ranked: Vec<&Group> = turn.groups.iter().collect();
    ranked.sort_by_key(|group| {
        (
            Reverse((group.cells.len(), group.rainbows)),
            group.anchor.row,
            Reverse(group.anchor.column),
        )
    });
    let why = match ranked[..] {
        [best, next, ..] if best.cells.len() != next.cells.len() => message!("wins-by-size"),
        [best, next, ..] if best.rainbows != next.rainbows => message!("wins-by-rainbows"),
        [best, next, ..] if best.anchor.row != next.anchor.row => message!("wins-by-row"),
        [_, _, ..] => message!("wins-by-column"),
        _ => message!("wins-alone"),
    };
    trace.step("choose").with("why", why).draw(|frame| {
        for (tag, group) in TAGS.into_iter().zip(&ranked) {
            frame
                .details
                .push(in_words(message!("group", tag), group, side));
            frame.groups.push(frames::Group {
                cells: group.cells.clone(),
                anchor: Some(group.anchor),
                tag: tag.to_owned(),
                is_chosen: tag == TAGS[0],
            });
        }
        if ranked.len() > TAGS.len() {
            frame
                .details
                .push(message!("other-groups", count = ranked.len() - TAGS.len()));
        }
        frame.focus = Some(ranked[0].anchor);
    });
}

/// Fills in a message about a group. Rows count from the top, as the judge's do.
fn in_words(words: Message, group: &Group, side: usize) -> Message {
    words
        .with("colour", group.colour)
        .with("blocks", group.cells.len())
        .with("rainbows", group.rainbows)
        .with("row", side - group.anchor.row)
        .with("column", group.anchor.column + 1)
}

fn record_falls(falls: &[Fall], trace: &mut Trace) {
    if let Some(first) = falls.first() {
        trace
            .step("fall")
            .with("blocks", falls.len())
            .draw(|frame| {
                frame.motions = Motion::falls(falls);
                frame.focus = Some(first.cell);
            });
    }
}
