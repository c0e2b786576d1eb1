//! What the best line of a board does. Wrong play is hidden by any other line that is as good, so
//! what counts most is what happens on a line that has few rivals.

use std::cmp::Reverse;
use std::collections::HashMap;

use gridfall_harness::{Case, Grid, Reach};
use gridfall_model::tiles::Direction;

use super::rule::{highest, line, slide};
use super::{HIGHEST, value};

/// The most cells of all the boards that are followed from one move. Past that only the most
/// promising are, so the line that is found is a good one and may not be the best.
const MOST_CELLS: usize = 2_500;

/// A board that some lines of one length lead to.
struct Reached {
    grid: Grid,
    /// The first of those lines, and how many there are.
    moves: Vec<Direction>,
    lines: usize,
}

/// A shortest line to the highest tile, and how many such lines there are.
pub(super) fn best_line(grid: &Grid, most_moves: usize) -> (Vec<Direction>, usize) {
    let mut level = vec![Reached {
        grid: grid.clone(),
        moves: Vec::new(),
        lines: 1,
    }];
    let (mut best, mut found) = (highest(grid), (Vec::new(), 1));
    for _ in 0..most_moves {
        level = next_level(&level);
        let top = level.iter().map(|it| highest(&it.grid)).max().unwrap_or(0);
        if top > best {
            let winners = Vec::from_iter(level.iter().filter(|it| highest(&it.grid) == top));
            let lines = winners
                .iter()
                .fold(0, |sum, it| it.lines.saturating_add(sum));
            (best, found) = (top, (winners[0].moves.clone(), lines));
        }
        let promise = |it: &Reached| {
            it.grid
                .cells
                .iter()
                .map(|&e| u128::from(value(e)).pow(2))
                .sum::<u128>()
        };
        let room = (MOST_CELLS / grid.cells.len()).max(4);
        if level.len() > room {
            level.sort_by_cached_key(|it| Reverse(promise(it)));
            level.truncate(room);
        }
    }
    found
}

fn next_level(level: &[Reached]) -> Vec<Reached> {
    let (mut next, mut places) = (Vec::new(), HashMap::new());
    for from in level {
        for direction in Direction::ALL {
            let grid = slide(&from.grid, direction);
            if grid == from.grid {
                continue;
            }
            let place = *places.entry(grid).or_insert_with_key(|grid| {
                next.push(Reached {
                    grid: grid.clone(),
                    moves: [&from.moves[..], &[direction]].concat(),
                    lines: 0,
                });
                next.len() - 1
            });
            next[place].lines = from.lines.saturating_add(next[place].lines);
        }
    }
    next
}

pub(super) fn reach(case: &Case) -> Reach {
    let (start, side) = (&case.grid, case.grid.width);
    let (moves, lines) = best_line(start, case.moves.len());
    // A move and its opposite are as good as each other for the last join.
    // Moves to spare are a rival too: they can go round what went wrong.
    let rivals = (lines.min(9).div_ceil(2) + (case.moves.len() - moves.len()).min(2)).min(5);
    let is_full_length = moves.len() == case.moves.len();
    let mut reach = Reach::default();
    let (mut grid, mut joins) = (start.clone(), Vec::new());
    for (number, &direction) in moves.iter().enumerate() {
        let next = slide(&grid, direction);
        joins.push(grid.count() - next.count());
        if rivals <= 3 {
            let before = number.checked_sub(1).map_or(4, |it| moves[it] as usize);
            let kind = [
                joins[number].min(2),
                usize::from(highest(&next) > highest(&grid)),
            ];
            reach.add_pattern(&[
                0,
                rivals,
                number,
                before,
                direction as usize,
                kind[0],
                kind[1],
            ]);
            add_lines(&mut reach, &grid, direction, rivals);
        }
        grid = next;
    }
    let (first, last) = (highest(start), highest(&grid));
    for three in moves.windows(3).filter(|_| rivals <= 3) {
        reach.add_pattern(&[5, three[0] as usize, three[1] as usize, three[2] as usize]);
    }
    reach.add_pattern(&[1, rivals, moves.len(), usize::from(last - first)]);
    reach.add_pattern(&[2, usize::from(last), usize::from(last > first)]);
    let is_jammed = Direction::ALL.iter().all(|&it| slide(start, it) == *start);
    reach.events = vec![
        ("a jammed board", is_jammed && side > 1 && first > 0),
        ("no better tile", moves.is_empty()),
        ("a line of every move", is_full_length && !moves.is_empty()),
        ("only two best lines", lines <= 2 && moves.len() > 2),
        ("a move that joins nothing", joins.contains(&0)),
        (
            "one move twice in a row",
            moves.windows(2).any(|it| it[0] == it[1]),
        ),
        ("an answer above 2048", last > HIGHEST + 1),
        ("an answer above 32767", last >= 15),
        ("1 row", side == 1),
        ("20 rows", side == 20),
        ("33 rows", side >= 33),
        ("a tile above 1024", first > HIGHEST),
        ("no tile", first == 0),
    ];
    let most_joins = joins.iter().copied().max().unwrap_or(0);
    reach.measures = vec![moves.len(), usize::from(last), most_joins];
    reach
}

/// For each row or column with a join: where it is, and which of its first tiles are alike.
fn add_lines(reach: &mut Reach, grid: &Grid, direction: Direction, rivals: usize) {
    for index in 0..grid.width {
        let cells = Vec::from_iter(line(grid.width, direction, index).map(|at| grid.cells[at]));
        let tiles = Vec::from_iter(cells.iter().copied().filter(|&tile| tile != 0));
        let Some(pair) = tiles.windows(2).position(|it| it[0] == it[1]) else {
            continue;
        };
        let like_pair = |at: usize| match tiles.get(at).map(|it| it.wrapping_sub(tiles[pair])) {
            None => 0,
            Some(above @ (0 | 1)) => 1 + usize::from(above),
            Some(_) => 3,
        };
        let around = [pair.wrapping_sub(1), pair + 2, pair + 3].map(like_pair);
        let has_gap = !cells.windows(2).any(|it| it == [tiles[pair]; 2]);
        let edge = usize::from(index == 0) + 2 * usize::from(index + 1 == grid.width);
        let ends = [0, grid.width - 1].map(|at| usize::from(cells[at] == tiles[pair]));
        let way = direction as usize;
        reach.add_pattern(&[
            3,
            rivals,
            way,
            around[0],
            around[1],
            around[2],
            has_gap.into(),
        ]);
        reach.add_pattern(&[6, rivals, way, tiles[pair].into()]);
        reach.add_pattern(&[4, rivals, way, edge, ends[0], ends[1], has_gap.into()]);
    }
}
