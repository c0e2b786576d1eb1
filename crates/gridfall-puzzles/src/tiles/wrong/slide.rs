//! How a wrong program makes one move.

use gridfall_harness::Grid;
use gridfall_model::tiles::Direction;

use crate::tiles::rule::line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SlideFlaw {
    /// `2 2 4` gives 8.
    SumJoinsNext,
    /// `4 2 2` gives 8.
    SumJoinsLast,
    /// Both do.
    SumsCascade,
    FromWrongEnd,
    GapKeepsApart,
    GapStays,
    OneJoin,
    JoinsPastTile,
    Still,
}

pub(super) fn slide(grid: &Grid, direction: Direction, flaw: SlideFlaw) -> Grid {
    let mut next = Grid::new(grid.width, grid.height);
    let mut cells = Vec::new();
    for index in 0..grid.width {
        let places = line(grid.width, direction, index);
        cells.splice(.., places.clone().map(|at| grid.cells[at]));
        slide_line(&mut cells, flaw);
        places
            .zip(&cells)
            .for_each(|(at, &tile)| next.cells[at] = tile);
    }
    next
}

/// Closes the gaps, joins, and closes them again. The line may come back shorter.
fn slide_line(cells: &mut Vec<u8>, flaw: SlideFlaw) {
    let close = |cells: &mut Vec<u8>| cells.retain(|&tile| tile != 0);
    match flaw {
        SlideFlaw::Still => return,
        SlideFlaw::GapKeepsApart => {}
        _ => close(cells),
    }
    match flaw {
        SlideFlaw::SumJoinsNext | SlideFlaw::SumJoinsLast | SlideFlaw::SumsCascade => {
            join_sums_too(cells, flaw);
        }
        SlideFlaw::FromWrongEnd => {
            cells.reverse();
            join_pairs(cells, flaw);
            cells.reverse();
        }
        _ => join_pairs(cells, flaw),
    }
    if flaw != SlideFlaw::GapStays {
        close(cells);
    }
}

fn join_pairs(cells: &mut [u8], flaw: SlideFlaw) {
    for at in 0..cells.len() {
        let reach = if flaw == SlideFlaw::JoinsPastTile {
            cells.len()
        } else {
            1
        };
        let mut later = (at + 1..cells.len()).take(reach);
        if let Some(other) = later.find(|&it| cells[at] != 0 && cells[it] == cells[at]) {
            (cells[at], cells[other]) = (cells[at] + 1, 0);
            if flaw == SlideFlaw::OneJoin {
                return;
            }
        }
    }
}

fn join_sums_too(cells: &mut Vec<u8>, flaw: SlideFlaw) {
    let (mut at, mut is_sum) = (0, false);
    while at + 1 < cells.len() {
        if cells[at] != cells[at + 1] || is_sum && flaw == SlideFlaw::SumJoinsLast {
            (at, is_sum) = (at + 1, false);
            continue;
        }
        cells[at] += 1;
        cells.remove(at + 1);
        is_sum = true;
        while flaw != SlideFlaw::SumJoinsNext && at > 0 && cells[at - 1] == cells[at] {
            cells.remove(at);
            at -= 1;
            cells[at] += 1;
        }
    }
}
