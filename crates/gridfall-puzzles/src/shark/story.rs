//! The frames of a shark game.

use gridfall_harness::frames::{Choices, Frame, Group, Look, Mark, Motion, Piece, Replay, Sign};
use gridfall_harness::{Message, message};
use gridfall_model::shark::{Block, Fall, Game, Turn};
use gridfall_solver::shark::Play;

use super::right_play::{in_words, ranked, why_it_wins};
use super::{MESSAGES, to_block, to_grid};

/// The names of the best groups of a round. Any others are only counted.
const TAGS: [&str; 3] = ["A", "B", "C"];
/// The judge's five colours. Further ones use them again, and differ by their numbers.
const PAINTS: [u32; 5] = [0xef8a80, 0x6fcf9a, 0x7fb4f5, 0xc49af0, 0xf2cf4e];

/// Each round: the groups in the running, why one wins, its score, the fall, the turn and the fall.
pub(super) fn story(game: &Game, choices: &Choices) -> Result<Replay, Message> {
    choices.refuse_other_cases()?;
    choices.refuse_moves()?;
    let (mut play, side) = (Play::new(game.board()), game.board().side());
    let turns = Vec::from_iter(std::iter::from_fn(|| play.round()));
    let (rounds, mut total) = (turns.len(), 0);

    let opening = message!("story-start", side, colours = game.colours());
    let mut frames = vec![Frame::start(opening)];
    for (number, turn) in (1_usize..).zip(&turns) {
        let heading = &message!("story-round", number, rounds);
        total += turn.score;
        frames.extend([choice(heading, turn, side), removal(heading, turn, total)]);
        frames.extend(falling(heading, &turn.falls_before_rotation));
        frames.push(Frame {
            turns: true,
            ..Frame::new(heading, message!("story-turn"))
        });
        frames.extend(falling(heading, &turn.falls_after_rotation));
    }
    frames.push(Frame::end(message!("story-end", total)));

    // In a replay 0 is an empty cell, so every block moves up by one.
    let mut start = to_grid(game.board());
    start.cells.iter_mut().for_each(|value| *value += 1);
    Ok(Replay::new(look(), start, frames))
}

fn look() -> Look {
    Look {
        piece: |value| piece(to_block(value - 1)),
        legend: vec![
            (Mark::Chosen, message!("story-key-chosen")),
            (Mark::Candidate, message!("story-key-candidate")),
            (Mark::Anchor, message!("story-key-anchor")),
            (Mark::Removed, message!("story-key-removed")),
            (Mark::Moving, message!("story-key-falling")),
        ],
        is_dense: false,
        has_floor: true,
        counts_from_top: true,
    }
}

fn piece(block: Block) -> Piece {
    let (colour, sign, name) = match block {
        Block::Black => (0x30343c, Sign::Cross, Some(message!("story-black"))),
        Block::Rainbow => (0xf4f1ea, Sign::Rainbow, Some(message!("story-rainbow"))),
        Block::Colour(it) => (
            PAINTS[usize::from(it - 1) % PAINTS.len()],
            Sign::Plain,
            None,
        ),
    };
    let glyph = block.to_string();
    Piece {
        label: name.as_ref().map_or(glyph.clone(), |_| String::new()),
        glyph,
        colour,
        sign,
        name,
    }
}

fn choice(heading: &Message, turn: &Turn, side: usize) -> Frame {
    let ranked = ranked(turn);
    let best = || TAGS.into_iter().zip(&ranked);
    let line =
        |(tag, group): (&str, &&_)| message!("story-group", tag, group = in_words(group, side));
    let count = ranked.len().saturating_sub(TAGS.len());
    let others = (count > 0).then(|| message!("story-others", count));
    let groups = best().map(|(tag, group)| Group {
        cells: group.cells.clone(),
        anchor: Some(group.anchor),
        tag: tag.to_owned(),
        is_chosen: tag == TAGS[0],
    });
    Frame {
        details: best().map(line).chain(others).collect(),
        groups: groups.collect(),
        focus: Some(ranked[0].anchor),
        ..Frame::new(
            heading,
            message!("story-choice", why = why_it_wins(&ranked)),
        )
    }
}

fn removal(heading: &Message, turn: &Turn, total: usize) -> Frame {
    let removed = turn.groups[turn.chosen].cells.clone();
    let caption = message!("story-removal", blocks = removed.len(), score = turn.score);
    Frame {
        removed,
        tally: Some(message!("story-score", total)),
        ..Frame::new(heading, caption)
    }
}

fn falling(heading: &Message, falls: &[Fall]) -> Option<Frame> {
    let motions = Vec::from_iter(falls.iter().map(|it| Motion::fall(it.cell, it.distance)));
    Some(Frame {
        focus: Some(motions.first()?.from),
        motions,
        ..Frame::new(heading, message!("story-fall", blocks = falls.len()))
    })
}
