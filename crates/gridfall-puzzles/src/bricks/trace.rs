//! What happens in one play of a wall, and how it is drawn.

use gridfall_harness::frames::{Blast, Edge, Look, Mark, Motion, Piece, Shot};
use gridfall_harness::{Message, Trace, Values, message};
use gridfall_model::Cell;
use gridfall_model::bricks::{Brick, Turn, Wall};
use gridfall_reference::bricks::Play;

use super::messages::MESSAGES;

/// The colours of bricks of value 1 to 9.
const COLOURS: [u32; 9] = [
    0xb4bfd0, 0x9fd8d2, 0x74c9e3, 0x7fb4f5, 0x9aa5f7, 0xb79cf2, 0xd196ea, 0xe893d6, 0xf590b4,
];
/// A wave with more causes than this is left to the picture.
const MOST_DETAILS: usize = 3;

pub(super) fn look() -> Look {
    let piece = |value| Piece {
        colour: COLOURS[usize::from(value) - 1],
        ..Piece::plain(value, value.to_string())
    };
    Look::new(
        piece,
        vec![
            (Mark::Path, message!("key-ball")),
            (Mark::Removed, message!("key-set-off")),
            (Mark::Source, message!("key-source")),
            (Mark::Reach, message!("key-reach")),
            (Mark::Moving, message!("key-falling")),
            (Mark::Vacated, message!("key-emptied")),
        ],
    )
    .on_floor()
}

/// Drops a ball into each of some columns. Gives the bricks left, and what each ball did.
pub(super) fn record(case: &Values, columns: &[usize], trace: &mut Trace) -> (usize, Vec<Turn>) {
    let wall = case.board();
    let mut left = wall.count();
    trace
        .step("start")
        .with("width", wall.width)
        .with("height", wall.height)
        .with("bricks", left)
        .with("balls", case.moves());
    let mut play = Play::new(&Wall::from_grid(wall.clone()));
    let mut turns = Vec::new();
    for ball in 0..case.moves() {
        // Headings count the balls that are not used, too.
        trace.turn("ball");
        if let Some(turn) = columns
            .get(ball)
            .and_then(|&column| play.drop_ball(column).ok())
        {
            record_ball(&turn, wall.height, trace);
            left = turn.remaining;
            turns.push(turn);
        }
    }
    let names: Vec<String> = columns
        .iter()
        .map(|column| (column + 1).to_string())
        .collect();
    trace
        .step("end")
        .with("left", left)
        .with("count", columns.len())
        .with("columns", names.join(","))
        .with("balls", case.moves() - columns.len());
    (left, turns)
}

/// The ball's drop with the brick that it meets, and then all that follows.
fn record_ball(turn: &Turn, height: usize, trace: &mut Trace) {
    let column = turn.column;
    let shot = |length| {
        Some(Shot {
            from: Edge::Top,
            lane: column,
            length,
        })
    };
    let Some(&Brick { cell, value }) = turn.waves.iter().flatten().next() else {
        trace.step("miss").with("column", column + 1).draw(|frame| {
            frame.shot = shot(height);
            frame.focus = Some(Cell { row: 0, column });
        });
        return;
    };
    let chain = turn.waves.iter().flatten().count();
    trace
        .step("hit")
        .with("column", column + 1)
        .with("value", usize::from(value))
        .with("chain", chain)
        .draw(|frame| {
            frame.shot = shot(height - 1 - cell.row);
            frame.removed.push(cell);
        });
    for (number, wave) in turn.waves.iter().enumerate().skip(1) {
        trace
            .step("wave")
            .with("number", number)
            .with("bricks", wave.len())
            .draw(|frame| {
                frame.removed.extend(wave.iter().map(|brick| brick.cell));
                frame.focus = Some(wave[wave.len() / 2].cell);
                frame.blasts = blasts(&turn.waves[number - 1], &frame.removed);
                if frame.blasts.len() <= MOST_DETAILS {
                    frame
                        .details
                        .extend(frame.blasts.iter().map(blast_in_words));
                }
            });
    }
    record_falls(turn, trace);
}

fn record_falls(turn: &Turn, trace: &mut Trace) {
    let motions = Motion::falls(&turn.falls);
    let Some(&lowest) = motions.first() else {
        trace.step("no-fall").with("left", turn.remaining);
        return;
    };
    let bricks = motions.len();
    let distance = turn
        .falls
        .iter()
        .map(|fall| fall.distance)
        .fold(0, usize::max);
    trace
        .step("hang")
        .with("bricks", bricks)
        .with("distance", distance)
        .draw(|frame| {
            frame.motions = motions;
            frame.focus = Some(lowest.from);
        });
    trace
        .step("fallen")
        .with("bricks", bricks)
        .with("left", turn.remaining)
        .draw(|frame| frame.focus = Some(lowest.to));
}

/// Puts each brick of a wave down to the nearest of the wave before that reaches it.
fn blasts(causes: &[Brick], wave: &[Cell]) -> Vec<Blast> {
    let blast = |brick: &Brick| Blast {
        cell: brick.cell,
        reach: usize::from(brick.value) - 1,
        hits: Vec::new(),
    };
    let mut blasts: Vec<Blast> = causes.iter().map(blast).collect();
    for &cell in wave {
        let in_reach = blasts
            .iter_mut()
            .filter_map(|blast| Some((blast.distance_to(cell)?, blast)));
        if let Some((_, nearest)) = in_reach.min_by_key(|&(distance, _)| distance) {
            nearest.hits.push(cell);
        }
    }
    blasts.retain(|blast| !blast.hits.is_empty());
    blasts
}

fn blast_in_words(blast: &Blast) -> Message {
    let Blast { cell, reach, .. } = *blast;
    message!(
        "blast",
        value = reach + 1,
        height = cell.row + 1,
        column = cell.column + 1,
        reach,
        bricks = blast.hits.len()
    )
}
