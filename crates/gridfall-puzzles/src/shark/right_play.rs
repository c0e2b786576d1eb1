//! Which group each round takes, and why.

use std::cmp::Reverse;

use gridfall_harness::{Message, message};
use gridfall_model::shark::{Game, Group, Turn};
use gridfall_reference::shark::Play;

use super::MESSAGES;

/// The rest of a longer game is left to the replay.
const ROUNDS_TOLD: usize = 3;

pub(super) fn tell(game: &Game) -> Vec<Message> {
    let (mut play, side) = (Play::new(game.board()), game.board().side());
    let turns = Vec::from_iter(std::iter::from_fn(|| play.round()));
    let round = |(number, turn): (usize, &Turn)| {
        let ranked = ranked(turn);
        let (group, why) = (in_words(ranked[0], side), why_it_wins(&ranked));
        message!("play-round", number, group, why, score = turn.score)
    };
    let mut told = Vec::from_iter((1..=ROUNDS_TOLD).zip(&turns).map(round));
    told.push(match turns.len() {
        0 => message!("play-nothing"),
        1..=ROUNDS_TOLD => message!("play-ends"),
        rounds => message!("play-goes-on", rounds),
    });
    told
}

/// The groups of a round, the best first.
pub(super) fn ranked(turn: &Turn) -> Vec<&Group> {
    let mut groups = Vec::from_iter(&turn.groups);
    groups.sort_by_key(|it| {
        let (row, column) = (it.anchor.row, it.anchor.column);
        (Reverse((it.cells.len(), it.rainbows)), row, Reverse(column))
    });
    groups
}

/// The first rule that sets the best group apart from the next.
pub(super) fn why_it_wins(ranked: &[&Group]) -> Message {
    match ranked {
        [best, next, ..] if best.cells.len() != next.cells.len() => message!("wins-by-size"),
        [best, next, ..] if best.rainbows != next.rainbows => message!("wins-by-rainbows"),
        [best, next, ..] if best.anchor.row != next.anchor.row => message!("wins-by-row"),
        [_, _, ..] => message!("wins-by-column"),
        _ => message!("wins-alone"),
    }
}

/// Rows count from the top, as the judge's do.
pub(super) fn in_words(group: &Group, side: usize) -> Message {
    let (colour, blocks, rainbows) = (u32::from(group.colour), group.cells.len(), group.rainbows);
    let (row, column) = (side - group.anchor.row, group.anchor.column + 1);
    message!("group", colour, blocks, rainbows, row, column)
}
