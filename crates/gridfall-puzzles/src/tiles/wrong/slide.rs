//! How a wrong program makes one move. A cell holds an exponent, so adding 1 doubles its tile.

use gridfall_harness::Grid;
use gridfall_model::tiles::Direction;

use super::flaw::Flaw;
use crate::tiles::rule::line;

/// The board after a move. With a flaw that is not one of sliding, the move is correct.
pub(super) fn slide(grid: &Grid, direction: Direction, flaw: Flaw) -> Grid {
    let mut next = Grid::new(grid.width, grid.height);
    let mut cells = Vec::new();
    for index in 0..grid.width {
        let places = line(grid.width, direction, index);
        cells.clear();
        cells.extend(places.clone().map(|at| grid.cells[at]));
        slide_line(&mut cells, flaw);
        for (at, &tile) in places.zip(&cells) {
            next.cells[at] = tile;
        }
    }
    next
}

/// Closes the gaps, joins, and closes them again. The line may come back shorter.
fn slide_line(cells: &mut Vec<u8>, flaw: Flaw) {
    let close = |cells: &mut Vec<u8>| cells.retain(|&tile| tile != 0);
    match flaw {
        Flaw::Still => return,
        Flaw::GapKeepsApart => {}
        _ => close(cells),
    }
    match flaw {
        Flaw::SumJoinsNext | Flaw::SumJoinsLast | Flaw::SumsCascade => {
            join_sums_too(cells, flaw);
        }
        Flaw::FromWrongEnd => {
            cells.reverse();
            join_pairs(cells, flaw);
            cells.reverse();
        }
        _ => join_pairs(cells, flaw),
    }
    if flaw != Flaw::GapStays {
        close(cells);
    }
}

fn join_pairs(cells: &mut [u8], flaw: Flaw) {
    for at in 0..cells.len() {
        // A right program looks for a partner only in the next cell.
        let looked_at = if flaw == Flaw::JoinsPastTile {
            cells.len()
        } else {
            1
        };
        let mut later = (at + 1..cells.len()).take(looked_at);
        if let Some(other) = later.find(|&other| cells[at] != 0 && cells[other] == cells[at]) {
            cells[at] += 1;
            cells[other] = 0;
            if flaw == Flaw::OneJoin {
                return;
            }
        }
    }
}

/// Joins as a program does that lets a new tile join again in the same move.
fn join_sums_too(cells: &mut Vec<u8>, flaw: Flaw) {
    let mut at = 0;
    let mut is_sum = false;
    while at + 1 < cells.len() {
        if cells[at] != cells[at + 1] || is_sum && flaw == Flaw::SumJoinsLast {
            at += 1;
            is_sum = false;
            continue;
        }
        cells[at] += 1;
        cells.remove(at + 1);
        is_sum = true;
        while flaw != Flaw::SumJoinsNext && at > 0 && cells[at - 1] == cells[at] {
            cells.remove(at);
            at -= 1;
            cells[at] += 1;
        }
    }
}
