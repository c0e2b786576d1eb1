//! Groups of columns that cannot affect each other, solved apart.
//!
//! Bricks never change column, and an empty column stays empty. So where no bomb on either side of
//! a boundary can reach an occupied column on the other, no chain ever crosses it. The two sides
//! then share nothing but the supply of balls.

use std::ops::Range;

use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Wall};

use super::search::Line;

/// The groups of a settled wall, from the left. Empty columns between them belong to none.
pub(super) fn split(wall: &Wall) -> Vec<Range<usize>> {
    let occupied = |column: &usize| {
        wall.value(Cell {
            row: 0,
            column: *column,
        }) != 0
    };
    let mut groups: Vec<Range<usize>> = Vec::new();
    for column in (0..wall.width()).filter(occupied) {
        let reach = largest_value(wall, column..column + 1) - 1;
        let reached = (column.saturating_sub(reach)..=column + reach).filter(occupied);
        let (mut first, mut last) = reached.fold((column, column), |(first, last), other| {
            (first.min(other), last.max(other))
        });
        while let Some(joined) = groups.pop_if(|group| group.end > first) {
            (first, last) = (first.min(joined.start), last.max(joined.end - 1));
        }
        groups.push(first..last + 1);
    }
    groups
}

/// Whether solving the groups apart saves work. Columns of 1s cost the search nothing anyway.
pub(super) fn worth_splitting(wall: &Wall, groups: &[Range<usize>]) -> bool {
    groups
        .iter()
        .filter(|&group| largest_value(wall, group.clone()) > 1)
        .count()
        > 1
}

fn largest_value(wall: &Wall, columns: Range<usize>) -> usize {
    let cells = columns.flat_map(|column| (0..wall.height()).map(move |row| Cell { row, column }));
    cells.map(|cell| wall.value(cell).into()).max().unwrap_or(0)
}

/// Solves each group for every number of balls, and shares the balls out in the best way.
pub(super) fn solve_apart(
    game: &Game,
    groups: &[Range<usize>],
    solve: impl Fn(&Game) -> Line,
) -> Line {
    // `best[n]` is the best line of at most `n` balls over the groups so far.
    let mut best = vec![
        Line {
            remaining: 0,
            columns: Vec::new(),
            optimal: true
        };
        game.balls() + 1
    ];
    let mut optimal = true;
    for group in groups {
        let wall = cut_out(game.wall(), group);
        let mut lines: Vec<Line> = Vec::new();
        while lines.len() <= game.balls() && lines.last().is_none_or(|line| line.remaining > 0) {
            lines.push(solve(
                &Game::new(wall.clone(), lines.len()).expect("no more balls than the game"),
            ));
        }
        optimal &= lines.iter().all(|line| line.optimal);
        for balls in (0..best.len()).rev() {
            let shares = best[..=balls].iter().rev().zip(&lines);
            let (others, own) = shares
                .min_by_key(|(others, own)| others.remaining + own.remaining)
                .expect("no balls is a share");
            let mut line = others.clone();
            line.remaining += own.remaining;
            line.columns
                .extend(own.columns.iter().map(|column| group.start + column));
            best[balls] = line;
        }
    }
    let line = best.swap_remove(game.balls());
    Line {
        optimal: optimal || line.remaining == 0,
        ..line
    }
}

/// The group as a wall of its own, no taller than it needs, which may suit the faster layout.
fn cut_out(wall: &Wall, group: &Range<usize>) -> Wall {
    let height = wall
        .bricks()
        .filter(|cell| group.contains(&cell.column))
        .last()
        .map_or(1, |top| top.row + 1);
    Wall::from_fn(group.len(), height, |cell| {
        wall.value(Cell {
            column: group.start + cell.column,
            ..cell
        })
    })
    .expect("a part of a wall is a wall")
}

#[test]
fn a_group_ends_where_no_bomb_reaches_a_brick() {
    // The 2 in column 5 reaches only empty columns; the 3 reaches across one.
    let wall = Wall::from_rows(&[[2, 1, 2, 1, 0, 2, 0, 1, 1, 0, 3, 1]]).unwrap();
    assert_eq!(split(&wall), [0..4, 5..6, 7..8, 8..12]);
}
