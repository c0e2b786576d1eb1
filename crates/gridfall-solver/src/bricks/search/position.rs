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
use crate::bricks::layout::{Blast, Chain, Layout, Planes};

#[derive(Clone)]
pub(crate) struct Position<L> {
    pub(super) wall: Planes<L>,
    pub(super) width: usize,
    pub(super) bricks: usize,
    pub(super) balls: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Shot<L> {
    /// The brick that its last ball meets.
    pub(super) cell: Cell,
    pub(super) balls: usize,
    pub(super) blast: Blast<L>,
}

impl<L: Layout> Shot<L> {
    /// The bricks that it takes of those that the balls of `other` meet.
    #[inline(always)]
    pub(super) fn takes_from(&self, other: &Shot<L>) -> L {
        self.blast.cells & L::shaft(other.cell)
    }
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

    #[inline(always)]
    pub(super) fn top_bomb(&self, column: usize) -> Cell {
        top(&self.wall.bombs, column)
    }

    /// The shot in a column that has a bomb.
    #[inline(always)]
    pub(super) fn shot(&self, column: usize) -> Shot<L> {
        let cell = self.top_bomb(column);
        self.shot_at(cell, L::blast(&self.wall, cell))
    }

    /// The same, from its chain, which has ended.
    #[inline(always)]
    pub(super) fn shot_with(&self, column: usize, chain: &Chain<L>) -> Shot<L> {
        self.shot_at(
            self.top_bomb(column),
            Blast::of(chain.hit & self.wall.bricks),
        )
    }

    #[inline(always)]
    fn shot_at(&self, cell: Cell, blast: Blast<L>) -> Shot<L> {
        let balls = length(self.wall.bricks.column(cell.column)) - cell.row;
        Shot { cell, balls, blast }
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
        self.play(shots.iter().map(|&column| column.into()), |wall| wall.bombs)
    }

    /// The same for single balls.
    pub(super) fn play_out_balls(&self, balls: &[usize]) -> Solution {
        self.play(balls.iter().copied(), |wall| wall.bricks)
    }

    /// In each column of `line` it digs down to the highest of the `targets`.
    fn play(
        &self,
        mut line: impl Iterator<Item = usize>,
        targets: impl Fn(&Planes<L>) -> L,
    ) -> Solution {
        let mut position = self.clone();
        let mut columns = Vec::with_capacity(self.balls.min(self.bricks));
        while position.balls > 0 && position.bricks > 0 {
            L::run(
                #[inline(always)]
                || {
                    let wall = &position.wall;
                    let cell = match line.next() {
                        Some(column) => top(&targets(wall), column),
                        None => top(
                            &wall.bricks,
                            wall.bricks.columns().trailing_zeros() as usize,
                        ),
                    };
                    let shot = position.shot_at(cell, L::blast(wall, cell));
                    columns.resize(columns.len() + shot.balls, cell.column);
                    position = position.after(&shot);
                },
            );
        }
        let is_cleared = position.bricks == 0;
        Solution::new(position.bricks, columns, is_cleared, Flags::default())
    }
}

/// The highest of the cells in a column, which has one.
#[inline(always)]
fn top(cells: &impl Layout, column: usize) -> Cell {
    let row = length(cells.column(column)) - 1;
    Cell { row, column }
}
