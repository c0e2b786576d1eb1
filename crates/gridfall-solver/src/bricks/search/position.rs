//! A settled wall with balls in hand, and the moves that are worth trying on it.
//!
//! A ball that meets a 1 removes that brick and moves no other, and no chain depends on a 1. So
//! the ball can wait until just before the next ball in its column, or until the end; and if a
//! blast takes the 1 meanwhile, the ball is spare. Some best line is therefore a series of
//! *shots*, each a run of balls that digs through the 1s of one column and sets off its top bomb,
//! followed by spare balls, each of which removes at least one brick.

use gridfall_model::Cell;
use gridfall_model::bricks::{Flags, Game, Solution};

use crate::bits::length;
use crate::bricks::layout::{Blast, Layout, Planes};

#[derive(Clone)]
pub(crate) struct Position<L> {
    pub(super) wall: Planes<L>,
    pub(super) width: usize,
    pub(super) bricks: usize,
    pub(super) balls: usize,
}

pub(super) struct Shot<L> {
    /// The brick that its last ball meets.
    pub(super) cell: Cell,
    pub(super) balls: usize,
    pub(super) blast: Blast<L>,
}

impl<L: Layout> Position<L> {
    #[inline(always)]
    pub(crate) fn start(game: &Game) -> Position<L> {
        let wall = L::pack(game.wall());
        Position {
            width: game.wall().width(),
            bricks: wall.bricks.count(),
            balls: game.balls(),
            wall,
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        (self.wall.bricks.lowered(1) & !self.wall.bricks).is_empty()
    }

    /// The most bricks that are left if all the balls in hand are spare.
    #[inline(always)]
    pub(super) fn score(&self) -> usize {
        self.bricks.saturating_sub(self.balls)
    }

    /// The cells that so many balls in one column can reach, if they meet no bomb on the way.
    #[inline(always)]
    pub(super) fn within(&self, balls: usize) -> L {
        !self.wall.bricks.lowered(balls)
    }

    /// The shot in a column that has a bomb.
    #[inline(always)]
    pub(super) fn shot(&self, column: usize) -> Shot<L> {
        self.shot_at_top(&self.wall.bombs, column)
    }

    #[inline(always)]
    fn shot_at_top(&self, cells: &L, column: usize) -> Shot<L> {
        let row = length(cells.column(column)) - 1;
        let cell = Cell { row, column };
        Shot {
            cell,
            balls: length(self.wall.bricks.column(column)) - row,
            blast: L::blast(&self.wall, cell),
        }
    }

    #[inline(always)]
    pub(super) fn after(&self, shot: &Shot<L>) -> Self {
        let Shot { blast, balls, .. } = shot;
        let mut next = self.clone();
        L::collapse(&mut next.wall, &blast.cells, blast.columns);
        next.bricks -= blast.count;
        next.balls -= balls;
        next
    }

    /// Plays a shot in each of these columns and then the spare balls, and lists every ball.
    pub(super) fn play_out(&self, shots: &[u8]) -> Solution {
        let mut position = self.clone();
        let mut columns = Vec::with_capacity(self.balls.min(self.bricks));
        let mut shots = shots.iter();
        while position.balls > 0 && position.bricks > 0 {
            L::run(
                #[inline(always)]
                || {
                    let Planes { bricks, bombs, .. } = &position.wall;
                    let (targets, column) = match shots.next() {
                        Some(&column) => (bombs, column.into()),
                        None => (bricks, bricks.columns().trailing_zeros() as usize),
                    };
                    let shot = position.shot_at_top(targets, column);
                    columns.resize(columns.len() + shot.balls, column);
                    position = position.after(&shot);
                },
            );
        }
        let is_cleared = position.bricks == 0;
        Solution::new(position.bricks, columns, is_cleared, Flags::default())
    }
}
