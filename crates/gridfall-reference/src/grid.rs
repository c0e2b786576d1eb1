//! Two rules that several puzzles have.

use gridfall_model::bricks::Fall;

use crate::Cell;

/// The cells that can be reached from `start` across edges, through cells that `belong`.
pub(crate) fn connected(
    start: Cell,
    width: usize,
    height: usize,
    belongs: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let mut seen = vec![vec![false; width]; height];
    let mut cells = Vec::new();
    let mut to_visit = vec![(start.row, start.column)];
    while let Some((row, column)) = to_visit.pop() {
        if seen[row][column] || !belongs(Cell { row, column }) {
            continue;
        }
        seen[row][column] = true;
        cells.push(Cell { row, column });
        if row > 0 {
            to_visit.push((row - 1, column));
        }
        if row + 1 < height {
            to_visit.push((row + 1, column));
        }
        if column > 0 {
            to_visit.push((row, column - 1));
        }
        if column + 1 < width {
            to_visit.push((row, column + 1));
        }
    }
    cells
}

/// From the floor up, each piece that `can_fall` sinks while the cell below it is empty.
pub(crate) fn let_fall<T: Copy>(
    grid: &mut [Vec<Option<T>>],
    can_fall: impl Fn(T) -> bool,
) -> Vec<Fall> {
    let mut falls = Vec::new();
    for start in 0..grid.len() {
        for column in 0..grid[start].len() {
            if !grid[start][column].is_some_and(&can_fall) {
                continue;
            }
            let mut row = start;
            while row > 0 && grid[row - 1][column].is_none() {
                grid[row - 1][column] = grid[row][column].take();
                row -= 1;
            }
            if row < start {
                falls.push(Fall {
                    cell: Cell { row: start, column },
                    distance: start - row,
                });
            }
        }
    }
    falls
}
