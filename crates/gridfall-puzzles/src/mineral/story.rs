//! The frames of a mineral game.

use gridfall_harness::frames::{
    Choices, Edge, Frame, Look, Mark, Motion, Piece, Replay, Shot, Sign,
};
use gridfall_harness::{Message, message};
use gridfall_model::Cell;
use gridfall_model::mineral::{Fall, Game, Side, Turn};
use gridfall_solver::mineral::Play;

use super::{IN_CAVE, MESSAGES, to_grid};

/// The most rows, and the most columns, that are drawn.
const MAX_SIDE: usize = 300;
/// The most throws that are drawn.
const MAX_THROWS: usize = 10_000;

/// Each throw: the stick and what it breaks, then what comes loose, then where that lands.
pub(super) fn story(game: &Game, choices: &Choices) -> Result<Replay, Message> {
    choices.refuse_other_cases()?;
    choices.refuse_moves()?;
    let cave = game.cave();
    let (width, height, throws) = (cave.width(), cave.height(), game.throws().len());
    if width.max(height) > MAX_SIDE {
        return Err(message!("story-too-large", width, height, most = MAX_SIDE));
    }
    if throws > MAX_THROWS {
        return Err(message!("story-too-long", throws, most = MAX_THROWS));
    }

    let minerals = cave.count();
    let opening = message!("story-start", width, height, minerals, throws);
    let mut frames = vec![Frame::start(opening)];
    let mut play = Play::new(cave);
    for (number, throw) in (1_usize..).zip(game.throws()) {
        let heading = message!("story-throw", number, throws);
        let turn = play.throw(throw).expect(IN_CAVE);
        frames.push(flight(&heading, &turn, width));
        if !turn.falls.is_empty() {
            frames.extend([loose(&heading, &turn), landing(&heading, &turn.falls)]);
        }
    }
    let minerals = play.cave().count();
    frames.push(Frame::end(message!("story-end", minerals)));
    Ok(Replay::new(look(), to_grid(cave), frames))
}

fn look() -> Look {
    Look {
        piece: |_| Piece {
            glyph: "x".to_owned(),
            label: String::new(),
            colour: 0x6483b4,
            sign: Sign::Plain,
            name: Some(message!("story-key-mineral")),
        },
        legend: vec![
            (Mark::Path, message!("story-key-stick")),
            (Mark::Removed, message!("story-key-broken")),
            (Mark::Moving, message!("story-key-loose")),
            (Mark::Arrived, message!("story-key-landed")),
            (Mark::Support, message!("story-key-stops")),
            (Mark::Vacated, message!("story-key-emptied")),
        ],
        is_dense: true,
        has_floor: true,
        counts_from_top: false,
    }
}

fn flight(heading: &Message, turn: &Turn, width: usize) -> Frame {
    let row = turn.throw.row;
    let (from, side, entry) = match turn.throw.side {
        Side::Left => (Edge::Left, message!("story-left"), 0),
        Side::Right => (Edge::Right, message!("story-right"), width - 1),
    };
    let (length, caption) = match turn.hit {
        Some(Cell { column, .. }) => (
            column.abs_diff(entry),
            message!("story-hit", side, height = row + 1, column = column + 1),
        ),
        None => (width, message!("story-miss", side, height = row + 1)),
    };
    Frame {
        shot: Some(Shot {
            from,
            lane: row,
            length,
        }),
        removed: turn.hit.into_iter().collect(),
        focus: turn.hit.or(Some(Cell { row, column: entry })),
        ..Frame::new(heading, caption)
    }
}

fn loose(heading: &Message, turn: &Turn) -> Frame {
    let motions = Vec::from_iter(turn.falls.iter().flat_map(|it| falling(it, &it.cells)));
    let caption = match (turn.falls.len(), motions.len()) {
        (1, minerals) => message!("story-loose", minerals),
        (clusters, minerals) => message!("story-many-loose", clusters, minerals),
    };
    let distance_from_hit = |cell: &Cell| {
        (turn.hit).map(|hit| hit.row.abs_diff(cell.row) + hit.column.abs_diff(cell.column))
    };
    Frame {
        focus: (motions.iter().map(|it| it.from)).min_by_key(distance_from_hit),
        motions,
        ..Frame::new(heading, caption)
    }
}

fn landing(heading: &Message, falls: &[Fall]) -> Frame {
    let stops = falls.iter().flat_map(|fall| falling(fall, &fall.stops));
    let stops = Vec::from_iter(stops.map(|motion| motion.to));
    let distances = falls.iter().map(|fall| fall.distance);
    let rows = distances.clone().max().unwrap_or(0);
    let least = distances.min().unwrap_or(0);
    let caption = match (falls.len(), stops.first()) {
        (1, Some(Cell { row: 0, .. })) => message!("story-onto-floor", rows),
        // The row below, counted from 1.
        (1, Some(&Cell { row, column })) => {
            message!("story-onto", rows, height = row, column = column + 1)
        }
        (clusters, _) if least == rows => message!("story-fall-alike", clusters, rows),
        (clusters, _) => message!("story-fall-apart", clusters, least, rows),
    };
    Frame {
        focus: stops.first().copied(),
        stops,
        ..Frame::new(heading, caption)
    }
}

fn falling(fall: &Fall, cells: &[Cell]) -> impl Iterator<Item = Motion> {
    cells.iter().map(|&cell| Motion::fall(cell, fall.distance))
}
