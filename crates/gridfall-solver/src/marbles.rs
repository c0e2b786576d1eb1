//! Marbles, by a breadth-first search of the two marbles' cells.
//!
//! A tilt along the same axis as the last one ends where it would have without that one. So the
//! axes take turns, and ten tilts reach at most 4,092 positions on a board of any size.

use gridfall_model::marbles::{BLUE, HOLE, MOST_TILTS, RED, WALL};
pub use gridfall_model::marbles::{Game, read};
use rustc_hash::{FxBuildHasher, FxHashSet};

/// Room for so many spares most boards of the judge's size any growing.
const USUAL_POSITIONS: usize = 100;

/// The fewest tilts that win, unless ten are not enough.
///
/// ```
/// use gridfall_solver::marbles;
///
/// let game = marbles::read(b"4 5\n#####\n#R.B#\n##O##\n#####\n")?.value;
/// assert_eq!(marbles::solve(&game), Some(2));
/// # Ok::<(), gridfall_solver::ReadError>(())
/// ```
pub fn solve(game: &Game) -> Option<usize> {
    // One more wall round the board, for a board that has none.
    let board = game.board();
    let stride = board.width + 1;
    let mut cells = vec![WALL; stride * (board.height + 2)];
    for (padded, row) in cells[stride..]
        .chunks_mut(stride)
        .zip(board.cells.chunks(board.width))
    {
        padded[..board.width].copy_from_slice(row);
    }
    let find = |piece| cells.iter().position(|&cell| cell == piece);
    let start = Position {
        red: find(RED)?,
        blue: find(BLUE)?,
    };

    // Each position, with the step between cells along the axis of its next tilt.
    let mut queue = Vec::with_capacity(USUAL_POSITIONS);
    queue.extend([(start, 1), (start, stride)]);
    let mut seen = FxHashSet::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
    seen.insert(start);
    let mut done = 0;
    for tilts in 1..=MOST_TILTS {
        let level = done..queue.len();
        done = level.end;
        for index in level {
            let (position, axis) = queue[index];
            for step in [axis as isize, -(axis as isize)] {
                let next = position.tilted(step, &cells);
                if cells[next.blue] == HOLE {
                    continue;
                }
                if cells[next.red] == HOLE {
                    return Some(tilts);
                }
                if seen.insert(next) {
                    queue.push((next, stride + 1 - axis));
                }
            }
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    red: usize,
    blue: usize,
}

impl Position {
    /// Each marble rolls as if it were alone. If they end on one cell, the one behind steps back.
    fn tilted(self, step: isize, cells: &[u8]) -> Position {
        let roll = |mut cell: usize| {
            while cells[cell] != HOLE && cells[cell.wrapping_add_signed(step)] != WALL {
                cell = cell.wrapping_add_signed(step);
            }
            cell
        };
        let mut red = roll(self.red);
        let mut blue = roll(self.blue);
        if red == blue && cells[red] != HOLE {
            let is_red_behind = (self.red < self.blue) == (step > 0);
            let behind = if is_red_behind { &mut red } else { &mut blue };
            *behind = behind.wrapping_add_signed(-step);
        }
        Position { red, blue }
    }
}
