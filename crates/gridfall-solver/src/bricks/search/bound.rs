//! A lower bound on the bricks that any line leaves.
//!
//! Bricks never change column, and a bomb explodes once. Wherever it has fallen to by then, it
//! removes at most one brick from each other column in its reach, and from its own column itself
//! and its reach both ways. Whatever a column holds beyond the sum of that can go only to a direct
//! hit, one brick for each ball.

use gridfall_model::Cell;
use gridfall_model::limits::MAX_WALL_SIDE;

use super::Position;
use crate::bits::{length, ones};
use crate::bricks::layout::Layout;

#[inline(always)]
pub(super) fn fewest_possible(position: &Position<impl Layout>) -> usize {
    let Position {
        wall, width, balls, ..
    } = position;
    let mut excess = [0i16; MAX_WALL_SIDE];
    // The bombs whose reach begins at each column, less those whose reach has just ended.
    let mut entering = [0i16; MAX_WALL_SIDE + 1];
    for column in 0..*width {
        excess[column] = length(wall.bricks(column)) as i16;
        for row in ones(wall.bombs(column)) {
            let reach = wall.reach(Cell { row, column });
            excess[column] -= 2 * reach as i16;
            entering[column.saturating_sub(reach)] += 1;
            entering[(column + reach + 1).min(*width)] -= 1;
        }
    }
    let (mut in_reach, mut beyond_bombs) = (0, 0);
    for column in 0..*width {
        in_reach += entering[column];
        beyond_bombs += (excess[column] - in_reach).max(0) as usize;
    }
    beyond_bombs.saturating_sub(*balls)
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::Wide;

    /// For a wall of 1s with some bombs, each given by its row, its column and its value.
    fn bound(width: usize, height: usize, bombs: &[(usize, usize, u8)], balls: usize) -> usize {
        let mut wall = Wall::from_fn(width, height, |_| 1).unwrap();
        for &(row, column, value) in bombs {
            wall.set(Cell { row, column }, value).unwrap();
        }
        fewest_possible(&Position::<Wide>::start(&Game::new(wall, balls).unwrap()))
    }

    #[test]
    fn every_bomb_is_granted_its_whole_cross_and_every_ball_a_brick() {
        assert_eq!(bound(1, 12, &[(5, 0, 4)], 2), 12 - 7 - 2);
        assert_eq!(bound(64, 1, &[(0, 5, 3), (0, 63, 2)], 2), 64 - 5 - 2 - 2);
        assert_eq!(bound(9, 9, &[(4, 4, 4)], 1), 81 - 13 - 1);
        assert_eq!(bound(3, 3, &[(1, 1, 9)], 5), 0);
    }
}
