//! What pops in each step.

use gridfall_harness::{Message, message};
use gridfall_model::puyo::{Game, Group, Turn};
use gridfall_reference::puyo::Play;

use super::{MESSAGES, colour_name};

/// The rest of a longer chain is left to the replay.
const STEPS_TOLD: usize = 4;

pub(super) fn tell(game: &Game) -> Vec<Message> {
    let mut play = Play::new(game.field());
    let turns = Vec::from_iter(std::iter::from_fn(|| play.step()));
    let step = |(number, turn): (usize, &Turn)| {
        let (count, groups) = (turn.groups.len(), groups_in_words(turn));
        message!("play-step", number, count, groups)
    };
    let mut told = Vec::from_iter((1..=STEPS_TOLD).zip(&turns).map(step));
    told.push(match turns.len() {
        0 => message!("play-nothing"),
        1..=STEPS_TOLD => message!("play-ends"),
        steps => message!("play-goes-on", steps),
    });
    told
}

pub(super) fn groups_in_words(turn: &Turn) -> Vec<Message> {
    let in_words = |group: &Group| {
        let (colour, count) = (colour_name(group.colour), group.cells.len());
        message!("group", colour, count)
    };
    turn.groups.iter().map(in_words).collect()
}
