use std::ops::Range;
use std::panic::resume_unwind;
use std::{fmt, thread};

use gridfall_model::mineral::{Cave, Game, Side, Throw};
use gridfall_solver::bricks::testing::Switches;

use crate::draft::Grid;
use crate::{Verdict, bricks, mineral};

/// Every board of one size, numbered, so that the work can be shared out.
#[derive(Clone, Copy, Debug)]
pub enum Space {
    /// Every cave of this width and height, loose or not, with each throw from each side.
    Caves(usize, usize),
    /// Every settled wall of this width and height, with values up to `value` and up to `balls`.
    Walls {
        /// The width and the height.
        size: (usize, usize),
        /// The largest value.
        value: u8,
        /// The most balls.
        balls: usize,
    },
}

impl Space {
    /// The number of boards.
    pub fn boards(self) -> u64 {
        match self {
            Space::Caves(width, height) => 1 << (width * height),
            Space::Walls { size, value, .. } => stacks(size.1, value).pow(size.0 as u32),
        }
    }

    /// Compares the engines on the boards with these numbers, on all cores.
    pub fn compare(self, boards: Range<u64>) -> Verdict {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let share = |core| {
            boards
                .clone()
                .skip(core)
                .step_by(cores)
                .try_for_each(|index| self.compare_one(index))
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..cores)
                .map(|core| scope.spawn(move || share(core)))
                .collect();
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    }

    fn compare_one(self, index: u64) -> Verdict {
        match self {
            Space::Caves(width, height) => compare_cave(&cave(width, height, index)),
            Space::Walls { size, value, balls } => {
                // The default, and the other switches in turn from wall to wall.
                let each = Switches::each();
                let switches = [each[0], each[1 + index as usize % (each.len() - 1)]];
                let wall = wall(size, value, index);
                (1..=balls).try_for_each(|balls| {
                    let game = bricks::to_game(&wall, balls);
                    bricks::oracles::compare(&game, &switches).map_err(|error| error.on(game))
                })
            }
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Space::Caves(width, height) => write!(f, "caves {width} wide and {height} high"),
            Space::Walls {
                size: (width, height),
                value,
                balls,
            } => {
                write!(
                    f,
                    "walls {width} wide and {height} high, values to {value}, balls to {balls}"
                )
            }
        }
    }
}

fn cave(width: usize, height: usize, bits: u64) -> Cave {
    mineral::to_cave(&Grid::from_fn(width, height, |(x, y)| {
        (bits >> (y * width + x) & 1) as u8
    }))
}

fn compare_cave(cave: &Cave) -> Verdict {
    (0..cave.height()).try_for_each(|row| {
        let game = Game::new(cave.clone(), [row]).expect("the row is in the cave");
        let side = Side::Right;
        mineral::oracles::compare(&game)
            .and_then(|()| mineral::oracles::compare_throws(cave, [Throw { row, side }]))
            .map_err(|error| error.on(game))
    })
}

/// How many settled columns there are.
fn stacks(height: usize, value: u8) -> u64 {
    (0..=height as u32)
        .map(|bricks| u64::from(value).pow(bricks))
        .sum()
}

/// A column is a number whose digits run from 1 to `value`, so that each stack has exactly one.
fn wall((width, height): (usize, usize), value: u8, mut index: u64) -> Grid {
    let (stacks, base) = (stacks(height, value), u64::from(value));
    let mut grid = Grid::new(width, height);
    for x in 0..width {
        let (mut stack, mut y) = (index % stacks, 0);
        while stack > 0 {
            grid.set((x, y), ((stack - 1) % base + 1) as u8);
            (stack, y) = ((stack - 1) / base, y + 1);
        }
        index /= stacks;
    }
    grid
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_settled_wall_has_exactly_one_number() {
        let (size, value, balls) = ((2, 3), 3, 1);
        let boards = Space::Walls { size, value, balls }.boards();
        let numbered: HashSet<Grid> = (0..boards).map(|index| wall(size, value, index)).collect();
        let settle = |bits: usize| {
            let mut grid = Grid::from_fn(2, 3, |(x, y)| (bits >> (4 * y + 2 * x) & 3) as u8);
            grid.close_gaps();
            grid
        };
        assert_eq!(numbered, (0..1 << 12).map(settle).collect());
        assert_eq!(numbered.len() as u64, boards);
    }
}
