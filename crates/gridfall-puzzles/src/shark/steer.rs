//! What generators steer by.
//!
//! Tied groups that are taken in the wrong order mostly score the same, so a close choice counts
//! only where the other one would change the score.

use std::cmp::Reverse;

use gridfall_harness::{Grid, Point, Trace, Values};

use super::cells::{RAINBOW, is_coloured};
use super::rule::{Group, Round, choice_matters, rounds, score};

/// With more rounds than this to come, any other choice is taken to change the score.
const ROUNDS_REPLAYED: usize = 5;
/// The first rounds are the ones that a shape has built. After them one long game is like another.
const ROUNDS_STUDIED: usize = 8;

pub(super) fn record(case: &Values, trace: &mut Trace) {
    let rounds = rounds(case.board());
    let most = |measure: fn(&Round) -> usize| rounds.iter().map(measure).fold(0, usize::max);
    // Each has a step of its own, or every combination of them would count as new.
    for (name, value) in [
        ("rounds", rounds.len()),
        ("score", score(&rounds)),
        ("groups", most(|round| round.groups)),
        ("blocks", most(|round| round.winner.size)),
        ("rainbows", most(|round| round.winner.rainbows)),
        ("fall-before-turn", most(|round| round.falls[0])),
        ("fall-after-turn", most(|round| round.falls[1])),
    ] {
        trace.step("most").with(name, value);
    }
    for (index, round) in rounds.iter().enumerate().take(ROUNDS_STUDIED) {
        if let Some(other) = round.runner_up
            && round.winner.size <= other.size + 1
            && (rounds.len() - index > ROUNDS_REPLAYED || choice_matters(&rounds[index..]))
        {
            record_contest(&round.board, round.winner, other, trace);
        }
    }
    // Programs give up too early in many ways, such as when few coloured blocks are left.
    if let Some(Round { board, winner, .. }) = rounds.last() {
        let coloured = board
            .cells
            .iter()
            .filter(|&&value| is_coloured(value))
            .count();
        trace.event(
            "last-round",
            &[
                coloured.min(4),
                winner.size.min(3),
                winner.rainbows.min(2),
                rounds.len().min(8),
            ],
        );
    }
}

/// A round in which the runner-up has at most one block fewer, and would score otherwise.
fn record_contest(board: &Grid, winner: Group, other: Group, trace: &mut Trace) {
    let (x, y) = winner.anchor;
    let (other_x, other_y) = other.anchor;
    let decider = match winner.size - other.size {
        0 if winner.rainbows != other.rainbows => "by-rainbows",
        0 if y != other_y => "by-row",
        0 => "by-column",
        _ => "by-one-block",
    };
    let cells = winner.cells(board);
    let other_cells = other.cells(board);
    let is_shared = cells
        .iter()
        .any(|&point| board.get(point) == RAINBOW && other_cells.contains(&point))
        .into();
    // Which of the two a scan meets first, by rows and by colours.
    let by_rows = usize::from(y >= other_y) + usize::from(y > other_y);
    let by_colours = usize::from(board.get(winner.anchor) > board.get(other.anchor));
    // The first number keeps these three apart.
    trace.event(decider, &[0, bit_length(winner.size), is_shared, by_rows]);
    trace.event(
        decider,
        &[
            1,
            bit_length(winner.rainbows),
            bit_length(other.rainbows),
            by_rows,
        ],
    );
    trace.event(decider, &[2, by_colours, by_rows]);
    if winner.size == other.size {
        trace.step("tie").with("blocks", winner.size);
    }
    if matches!(decider, "by-row" | "by-column") {
        trace.event(
            "anchors-apart",
            &[(other_y - y).min(2), other_x.saturating_sub(x)],
        );
        let mut upsets = vec![is_shared];
        for (own, other) in false_anchors(board, &cells)
            .into_iter()
            .zip(false_anchors(board, &other_cells))
        {
            upsets.push(usize::from(own <= other));
        }
        trace.event("false-anchors", &upsets);
    }
}

/// The other cells that could be taken for the anchor of a group, whose true one comes first.
fn false_anchors(board: &Grid, cells: &[Point]) -> [Option<impl Ord + use<>>; 5] {
    let as_read = |&(x, y): &Point| (Reverse(y), x);
    let top = Reverse(cells[0].1);
    let coloured = cells
        .iter()
        .filter(|&&point| board.get(point) != RAINBOW)
        .map(as_read);
    let leftmost = coloured.clone().min_by_key(|&(row, column)| (column, row));
    [
        cells.iter().map(as_read).min(),
        coloured.clone().max(),
        leftmost,
        leftmost.map(|(_, column)| (top, column)),
        coloured.filter(|&(row, _)| row == top).max(),
    ]
}

/// How many bits a number needs.
fn bit_length(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}
