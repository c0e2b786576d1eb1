//! The frames of a puyo game.

use gridfall_harness::frames::{Choices, Frame, Group, Look, Mark, Motion, Piece, Replay, Sign};
use gridfall_harness::{Message, message};
use gridfall_model::puyo::{Colour, Game, Turn};
use gridfall_solver::puyo::Play;

use super::right_play::groups_in_words;
use super::{MESSAGES, colour_name, to_colour, to_grid};

/// How many groups are named on one line.
const GROUPS_A_LINE: usize = 6;

/// Each step of the chain: the groups that pop, and the fall.
pub(super) fn story(game: &Game, choices: &Choices) -> Result<Replay, Message> {
    choices.refuse_other_cases()?;
    choices.refuse_moves()?;
    let field = game.field();
    let mut play = Play::new(field);
    let turns = Vec::from_iter(std::iter::from_fn(|| play.step()));
    let (puyos, steps) = (field.count(), turns.len());

    let mut frames = vec![Frame::start(message!("story-start", puyos))];
    for (number, turn) in (1_usize..).zip(&turns) {
        let heading = message!("story-step", number, steps);
        frames.extend([popping(&heading, turn), falling(&heading, turn)]);
    }
    frames.push(Frame::end(message!("story-end", steps)));
    Ok(Replay::new(look(), to_grid(field), frames))
}

fn look() -> Look {
    Look {
        piece: |value| piece(to_colour(value).expect("an empty cell has no piece")),
        legend: vec![
            (Mark::Removed, message!("story-key-popping")),
            (Mark::Chosen, message!("story-key-group")),
            (Mark::Moving, message!("story-key-falling")),
            (Mark::Vacated, message!("story-key-emptied")),
        ],
        is_dense: false,
        has_floor: true,
        counts_from_top: false,
    }
}

fn piece(colour: Colour) -> Piece {
    let (paint, sign) = match colour {
        Colour::Red => (0xef6a62, Sign::Circle),
        Colour::Green => (0x5cc489, Sign::Triangle),
        Colour::Blue => (0x5b9cf0, Sign::Square),
        Colour::Purple => (0xb784e8, Sign::Diamond),
        Colour::Yellow => (0xf2cf4e, Sign::Star),
    };
    Piece {
        glyph: colour.letter().to_string(),
        label: colour.letter().to_string(),
        colour: paint,
        sign,
        name: Some(colour_name(colour)),
    }
}

fn popping(heading: &Message, turn: &Turn) -> Frame {
    let groups = Vec::from_iter(turn.groups.iter().map(|group| Group {
        cells: group.cells.clone(),
        anchor: None,
        tag: String::new(),
        is_chosen: true,
    }));
    let removed = Vec::from_iter(groups.iter().flat_map(|group| group.cells.clone()));
    let line = |groups: &[Message]| message!("story-groups", groups = groups.to_vec());
    let caption = message!("story-pop", count = groups.len());
    Frame {
        details: (groups_in_words(turn).chunks(GROUPS_A_LINE).map(line)).collect(),
        focus: removed.first().copied(),
        removed,
        groups,
        ..Frame::new(heading, caption)
    }
}

fn falling(heading: &Message, turn: &Turn) -> Frame {
    let motions = Vec::from_iter((turn.falls.iter()).map(|it| Motion::fall(it.cell, it.distance)));
    let caption = message!("story-fall", puyos = motions.len());
    Frame {
        focus: motions.first().map(|motion| motion.from),
        motions,
        ..Frame::new(heading, caption)
    }
}
