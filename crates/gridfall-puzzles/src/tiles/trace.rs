//! What happens in one line of moves, and how it is drawn.

use std::cmp::Reverse;

use gridfall_harness::frames::{Change, Look, Mark, Motion, Piece};
use gridfall_harness::{Message, Trace, Values, message};
use gridfall_model::tiles::{Board, Direction, Join, Turn};
use gridfall_reference::tiles::Play;

use super::messages::MESSAGES;
use super::rule::{NAMES, value};

/// The colours of the tiles from 2 up, and then round again. Their numbers tell them apart.
const COLOURS: [u32; 12] = [
    0xcfd8e6, 0xa9d6e5, 0x89cfc0, 0xa5d68a, 0xe3df7a, 0xf5c86b, 0xf5a262, 0xf0836f, 0xe87ea1,
    0xc98be0, 0x9a94ee, 0x6fa8f0,
];
/// A move with more joins than this lists only its largest.
const MOST_DETAILS: usize = 3;

pub(super) fn look() -> Look {
    let piece = |exponent| Piece {
        colour: COLOURS[usize::from(exponent - 1) % COLOURS.len()],
        ..Piece::plain(exponent, value(exponent).to_string())
    };
    Look::new(
        piece,
        vec![
            (Mark::Moving, message!("key-slides")),
            (Mark::Changed, message!("key-joined")),
        ],
    )
}

/// Makes some moves, and gives the largest tile.
pub(super) fn record(case: &Values, moves: &[usize], trace: &mut Trace) -> String {
    let board = Board::from_grid(case.board().clone());
    let mut largest = board.largest();
    trace
        .step("start")
        .with("side", board.side())
        .with("tiles", board.count())
        .with("most", case.moves())
        .draw(|frame| frame.tally = Some(message!("largest", largest)));
    let mut play = Play::new(&board);
    for number in 0..case.moves() {
        // Headings count the moves that are not made, too.
        trace.turn("move");
        if let Some(&choice) = moves.get(number) {
            let turn = play.slide(Direction::ALL[choice]);
            largest = turn.largest;
            record_move(turn, board.side(), trace);
        }
    }
    let words: Vec<Message> = moves.iter().copied().map(in_words).collect();
    trace
        .step("end")
        .with("largest", largest)
        .with("count", moves.len())
        .with("moves", words)
        .with("unused", case.moves() - moves.len());
    largest.to_string()
}

/// The tiles that are about to slide, and then what has joined.
fn record_move(turn: Turn, side: usize, trace: &mut Trace) {
    let Turn {
        direction,
        slides,
        mut joins,
        largest,
        ..
    } = turn;
    let way = in_words(direction as usize);
    let Some(first) = slides.first() else {
        trace.step("idle").with("way", way);
        return;
    };
    joins.sort_by_key(|join| Reverse(join.value));
    let focus = Some(joins.first().map_or(first.to, |join| join.cell));
    trace
        .step("slide")
        .with("way", way)
        .with("tiles", slides.len())
        .draw(|frame| {
            frame.motions.extend(slides.iter().map(|slide| Motion {
                from: slide.from,
                to: slide.to,
            }));
            frame.changes.extend(joins.iter().map(|join| Change {
                cell: join.cell,
                value: join.value.ilog2() as u8,
            }));
            frame.focus = focus;
        });
    trace
        .step("joined")
        .with("pairs", joins.len())
        .draw(|frame| {
            for &Join { cell, value } in joins.iter().take(MOST_DETAILS) {
                let row = side - cell.row;
                frame.details.push(message!(
                    "join",
                    half = value / 2,
                    value,
                    row,
                    column = cell.column + 1
                ));
            }
            frame.tally = Some(message!("largest", largest));
            frame.focus = focus;
        });
}

fn in_words(choice: usize) -> Message {
    MESSAGES.message(NAMES[choice])
}
