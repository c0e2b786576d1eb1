//! A replay's captions, read as a report's "what should have happened".

use gridfall_model::frame::Frame;
use gridfall_model::{Message, Values, message};

use super::choices::Choices;
use crate::judge::Judge;
use crate::messages::MESSAGES;

/// So many turns, and so many steps of each, fill a paragraph. The rest is left to the replay.
const TURNS_TOLD: usize = 3;
const STEPS_TOLD: usize = 2;
const STEPS_TOLD_IF_BLAMED: usize = 8;

/// The turn at which a program's answer goes wrong, where the input gives the moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blame {
    /// The turn, from 0.
    pub index: usize,
    /// Whether the program was seen to be right after each earlier turn.
    pub is_first: bool,
}

impl Judge {
    /// What should happen in a legal case on which a program fails, in a few sentences.
    pub fn right_play(&self, case: &Values, blame: Option<Blame>) -> Vec<Message> {
        let Ok(replay) = self.replay_case(case, &Choices::default()) else {
            return Vec::new();
        };
        let frames = &replay.lines[0].frames;
        let turns: Vec<&[Frame]> = frames.chunk_by(|a, b| a.heading == b.heading).collect();
        let [_start, played @ .., end] = &turns[..] else {
            return Vec::new();
        };
        if replay.menu.is_some() {
            return vec![message!("play-best", play = end[0].caption.clone())];
        }
        if let Some(Blame { index, is_first }) = blame
            && let Some(turn) = played.get(index)
        {
            let when = if is_first {
                message!("first-wrong-at")
            } else {
                message!("wrong-by")
            };
            return vec![when, tell(turn, STEPS_TOLD_IF_BLAMED)];
        }
        let first = played.iter().take(TURNS_TOLD);
        let mut told: Vec<Message> = first.map(|turn| tell(turn, STEPS_TOLD)).collect();
        if played.len() > TURNS_TOLD {
            told.push(message!("play-goes-on"));
        }
        told.push(tell(end, 1));
        told
    }
}

/// The first captions of a turn, as one sentence.
fn tell(turn: &[Frame], most: usize) -> Message {
    let mut play = turn[0].caption.clone();
    for frame in turn.iter().take(most).skip(1) {
        play = message!("play-then", first = play, second = frame.caption.clone());
    }
    message!("play-turn", heading = turn[0].heading.clone(), play)
}
