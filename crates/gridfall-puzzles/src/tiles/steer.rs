//! What the best line of a board does. Wrong play is hidden by any other line that is as good, so
//! what counts most is what happens on a line that has few rivals.

use gridfall_harness::{Grid, Trace, Values};
use gridfall_model::tiles::Direction;

use super::rule::{highest, line, slide, value};
use crate::survey::{Lines, Move, Survey};

/// The most cells of all the boards that are followed from one move. On a side of 4 that is nearly
/// all that four moves can make.
const MOST_CELLS: usize = 2_500;
/// The longest stretch of forced moves of which every pattern is sought. There are 256 such.
const LONGEST_PATTERN: usize = 4;
/// With more rivals than this, one of them would hide most mistakes.
const FEW_RIVALS: usize = 3;

pub(super) fn record(case: &Values, trace: &mut Trace) {
    let mut grid = case.board().clone();
    let best = best_lines(&grid, case.moves());
    let choices = best.choices();
    // Moves to spare are rivals too, as they can go round what went wrong. And a move and its
    // opposite are as good as each other for the last join.
    let spare = case.moves() - choices.len();
    // The bounds keep the kinds of event few: beyond them, one more rival changes little.
    let rivals = (best.count.min(9).div_ceil(2) + spare.min(2)).min(5);
    trace.event(
        "line",
        &[
            rivals,
            choices.len(),
            best.score - usize::from(highest(&grid)),
        ],
    );
    let mut most_joins = 0;
    let mut previous = Direction::ALL.len();
    for (number, &choice) in choices.iter().enumerate() {
        let direction = Direction::ALL[choice];
        let next = slide(&grid, direction);
        let joins = grid.count() - next.count();
        if rivals <= FEW_RIVALS {
            let grows = highest(&next) > highest(&grid);
            trace.event(
                "move",
                &[rivals, number, previous, choice, joins.min(2), grows.into()],
            );
            record_joins(&grid, direction, rivals, trace);
        }
        most_joins = most_joins.max(joins);
        previous = choice;
        grid = next;
    }
    let mut repeats = 0;
    if spare == 0 {
        repeats = best.repeats();
        for length in 2..=LONGEST_PATTERN {
            for (moves, pattern) in best.moves.windows(length).zip(choices.windows(length)) {
                if moves.iter().all(Move::is_forced) {
                    trace.event("forced", pattern);
                }
            }
        }
    }
    if best.behind > 0 {
        // Whether a program cuts such a line depends on which move it tries first.
        trace.event(
            "behind",
            &[best.behind, best.moves[0].options as usize, rivals],
        );
    }
    trace
        .step("best")
        .with("moves", choices.len())
        .with("tile", best.score)
        .with("joins", most_joins)
        .with("behind", best.behind)
        .with("repeats", repeats);
}

fn best_lines(grid: &Grid, moves: usize) -> Lines {
    let survey = Survey {
        choices: Direction::ALL.len(),
        after: |grid, choice| Some(slide(grid, Direction::ALL[choice])).filter(|next| next != grid),
        score: |grid| highest(grid).into(),
        potential,
        boards_followed: (MOST_CELLS / grid.cells.len()).max(8),
    };
    survey.best_lines(grid, moves)
}

/// Few large tiles promise more than many small ones. A tile at most doubles in a move, so one that
/// is too small cannot become part of a better tile than the best.
fn potential(grid: &Grid, moves_left: usize, best: usize) -> Option<u128> {
    let useful = grid
        .cells
        .iter()
        .filter(|&&tile| usize::from(tile) + moves_left > best);
    let values = useful.map(|&tile| u128::from(value(tile)));
    (values.clone().sum::<u128>() >= 2 << best).then(|| values.map(|value| value * value).sum())
}

/// For each row or column with a join: where it is, and which of its first tiles are alike.
fn record_joins(grid: &Grid, direction: Direction, rivals: usize, trace: &mut Trace) {
    let last = grid.width - 1;
    let way = direction as usize;
    for index in 0..=last {
        let cells: Vec<u8> = line(grid.width, direction, index)
            .map(|at| grid.cells[at])
            .collect();
        let mut tiles = cells.clone();
        tiles.retain(|&tile| tile != 0);
        let Some(first) = tiles.windows(2).position(|pair| pair[0] == pair[1]) else {
            continue;
        };
        let tile = tiles[first];
        // 0 is no tile, 1 the pair's value, 2 that of its sum, and 3 any other.
        let kind_at = |at: usize| {
            tiles
                .get(at)
                .map_or(0, |other| 1 + usize::from(other.wrapping_sub(tile).min(2)))
        };
        let [before, third, fourth] = [first.wrapping_sub(1), first + 2, first + 3].map(kind_at);
        let has_gap = usize::from(!cells.windows(2).any(|pair| pair == [tile; 2]));
        let edge = usize::from(index == 0) + 2 * usize::from(index == last);
        let [near, far] = [0, last].map(|at| usize::from(cells[at] == tile));
        trace.event("join-among", &[rivals, way, before, third, fourth, has_gap]);
        trace.event("join-of", &[rivals, way, tile.into()]);
        trace.event("join-at", &[rivals, way, edge, near, far, has_gap]);
    }
}
