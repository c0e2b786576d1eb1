//! Boards that are built around one line of moves, so that every step of it is needed.
//!
//! The line is played on tiles that have no values yet, and joins whichever neighbours it likes.
//! One tile, the *hero*, is to become the answer.

use gridfall_harness::{Grid, Rng, Size};
use gridfall_model::tiles::Direction;

use super::constraints::{Constraints, Tile};
use crate::tiles::rule::line;

/// The best tile takes all the moves, or nearly.
pub(super) fn just_enough(rng: &mut Rng, size: Size) -> Grid {
    let spare = rng.pick(&[0, 0, 0, 1, size.moves / 2]);
    build(rng, size.width, size.moves.saturating_sub(spare))
}

/// It would take one move more than there are.
pub(super) fn one_short(rng: &mut Rng, size: Size) -> Grid {
    build(rng, size.width, size.moves + 1)
}

/// A cell is changed, so that only wrong play may still get through.
pub(super) fn broken(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = build(rng, size.width, size.moves);
    let first = rng.below(grid.cells.len());
    let second = rng.below(grid.cells.len());
    if rng.chance(50) {
        grid.cells.swap(first, second);
    } else {
        grid.cells[first] = grid.cells[second].saturating_sub(rng.below(2) as u8);
    }
    grid
}

/// A board on which a random line of so many moves makes the hero the highest tile.
fn build(rng: &mut Rng, side: usize, moves: usize) -> Grid {
    let mut constraints = Constraints::default();
    // With few tiles besides the hero's, no other line finds a way. That matters most in a long
    // game.
    let few = 100 * rng.between(moves + 1, 2 * moves + 2) / (side * side);
    let density = rng.pick(&[few, few, few, 60, 85, 100]);
    let start: Vec<Option<Tile>> = (0..side * side)
        .map(|at| (at == 0 || rng.chance(density)).then(|| constraints.new_tile()))
        .collect();
    let mut hero = rng.below(start.iter().flatten().count());
    // Some lines keep to one direction for longer than chance would.
    let habit = rng.pick(&[0, 0, 40, 80]);
    // How often, in percent, the hero joins in a move, and how often any other pair does.
    let eagerness = rng.pick(&[50, 80, 100, 100]);
    let others_join = rng.pick(&[0, 10, 30, 70]);
    let mut direction = rng.pick(&Direction::ALL);
    let mut board = start.clone();
    for left in (0..moves).rev() {
        let joins = left == 0 || rng.chance(eagerness);
        let suitable = suitable_directions(&board, side, hero, joins);
        if !(suitable.contains(&direction) && rng.chance(habit)) {
            direction = rng.pick(&suitable);
        }
        let mut next = vec![None; board.len()];
        for index in 0..side {
            let places = line(side, direction, index);
            let tiles: Vec<Tile> = places.clone().filter_map(|at| board[at]).collect();
            let hero_at = tiles.iter().position(|&tile| joins && tile == hero);
            // The first tile of the hero's pair.
            let chosen = hero_at.map(|at| {
                at.saturating_sub(rng.below(2))
                    .min(tiles.len().saturating_sub(2))
            });
            let wants = |at: usize| {
                if tiles[at..=at + 1].contains(&hero) {
                    chosen == Some(at)
                } else {
                    chosen != Some(at + 1) && rng.chance(others_join)
                }
            };
            for (at, tile) in places.zip(constraints.slide(&tiles, wants)) {
                next[at] = Some(tile);
            }
        }
        (hero, _) = constraints.end_of(hero);
        board = next;
    }
    let values = constraints.values(hero, rng);
    Grid::from_fn(side, side, |(x, y)| {
        start[y * side + x].map_or(0, |tile| values[tile])
    })
}

/// Those in which the hero meets another tile, or else those in which it moves, if there are any.
fn suitable_directions(
    board: &[Option<Tile>],
    side: usize,
    hero: Tile,
    joins: bool,
) -> Vec<Direction> {
    let place = board
        .iter()
        .position(|&tile| tile == Some(hero))
        .unwrap_or(0);
    let mut suitable = Direction::ALL.to_vec();
    suitable.retain(|&direction| {
        let is_level = matches!(direction, Direction::Left | Direction::Right);
        let index = if is_level { place / side } else { place % side };
        let places = line(side, direction, index);
        if joins {
            places.filter_map(|at| board[at]).count() > 1
        } else {
            places
                .take_while(|&at| at != place)
                .any(|at| board[at].is_none())
        }
    });
    if suitable.is_empty() {
        Direction::ALL.into()
    } else {
        suitable
    }
}
