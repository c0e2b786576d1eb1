//! A settled wall with balls in hand, and the moves that are worth trying on it.
//!
//! A ball that meets a 1 removes that brick and moves no other, and no chain depends on a 1. So
//! the ball can wait until just before the next ball in its column, or until the end; and if a
//! blast takes the 1 meanwhile, the ball is spare. Some best line is therefore a series of
//! *shots*, each a run of balls that digs through the 1s of one column and sets off its top bomb,
//! followed by spare balls, each of which removes at least one brick.

use gridfall_model::Cell;
use gridfall_model::bricks::Game;

use super::Line;
use crate::bits::length;
use crate::bricks::backend::Backend;
use crate::bricks::layout::{Blast, Layout, Planes};

#[derive(Clone)]
pub(in crate::bricks) struct Position<L> {
    pub(super) wall: Planes<L>,
    pub(super) width: usize,
    pub(super) bricks: usize,
    pub(super) balls: usize,
}

/// Where a shot's last ball lands, and how many balls the shot takes.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) cell: Cell,
    pub(super) balls: usize,
}

impl<L: Layout> Position<L> {
    #[inline(always)]
    pub(in crate::bricks) fn start(game: &Game) -> Position<L> {
        let (wall, width) = (L::pack(game.wall()), game.wall().width());
        let bricks = wall.bricks.count();
        Position {
            wall,
            width,
            bricks,
            balls: game.balls(),
        }
    }

    pub(in crate::bricks) fn is_settled(&self) -> bool {
        (0..self.width)
            .map(|column| self.wall.bricks.column(column))
            .all(|rows| rows & rows.wrapping_add(1) == 0)
    }

    /// The most bricks that are left if all the balls in hand are spare.
    #[inline(always)]
    pub(super) fn score(&self) -> usize {
        self.bricks.saturating_sub(self.balls)
    }

    /// The columns with a shot that the balls in hand can pay for.
    #[inline(always)]
    pub(super) fn columns_with_shots(&self) -> u64 {
        self.wall.columns_with_bomb_within(self.balls)
    }

    /// The shot in one of [`Position::columns_with_shots`].
    #[inline(always)]
    pub(super) fn aim(&self, column: usize) -> Aim {
        self.aim_at_top(&self.wall.bombs, column)
    }

    #[inline(always)]
    fn aim_at_top(&self, cells: &L, column: usize) -> Aim {
        let row = length(cells.column(column)) - 1;
        Aim {
            cell: Cell { row, column },
            balls: length(self.wall.bricks.column(column)) - row,
        }
    }

    #[inline(always)]
    pub(super) fn after(&self, balls: usize, blast: &Blast<L>, backend: impl Backend) -> Self {
        let mut next = self.clone();
        L::collapse(&mut next.wall, &blast.cells, blast.columns, backend);
        next.bricks -= blast.count;
        next.balls -= balls;
        next
    }

    /// Plays a shot in each of these columns and then the spare balls, and lists every ball.
    #[inline(always)]
    pub(super) fn play_out(&self, shots: &[u8], backend: impl Backend) -> Line {
        let mut position = self.clone();
        let mut columns = Vec::with_capacity(self.balls.min(self.bricks));
        let mut shots = shots.iter();
        while position.balls > 0 && position.bricks > 0 {
            let Aim { cell, balls } = match shots.next() {
                Some(&column) => position.aim(column.into()),
                None => {
                    let bricks = &position.wall.bricks;
                    position.aim_at_top(bricks, bricks.columns().trailing_zeros() as usize)
                }
            };
            columns.extend(std::iter::repeat_n(cell.column, balls));
            position = position.after(balls, &L::blast(&position.wall, cell, backend), backend);
        }
        Line {
            remaining: position.bricks,
            columns,
            optimal: position.bricks == 0,
        }
    }
}
