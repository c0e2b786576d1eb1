//! Seeded games of the kinds that the comparison with the baselines uses.

use fastrand::Rng;
use gridfall_solver::{Cell, bricks, mineral, tiles};

/// How often each value from 1 up is drawn. With uniform values one ball clears almost any wall.
pub(crate) const WALL_KINDS: [(&str, &[usize]); 3] = [
    ("sparse", &[85, 9, 4, 1, 1]),
    ("mixed", &[70, 15, 7, 3, 1, 1, 1, 1, 1]),
    ("twos", &[55, 45]),
];

/// Nearly full walls of the judge's largest size.
pub(crate) fn walls(weights: &[usize], count: usize, balls: usize) -> Vec<bricks::Game> {
    let mut rng = Rng::with_seed(1);
    let bag: Vec<u8> = (1..)
        .zip(weights)
        .flat_map(|(value, &times)| vec![value; times])
        .collect();
    let mut game = || {
        let heights: [usize; 12] = std::array::from_fn(|_| rng.usize(11..=15));
        let value = |cell: Cell| {
            if cell.row < heights[cell.column] {
                bag[rng.usize(..bag.len())]
            } else {
                0
            }
        };
        bricks::Game::new(bricks::Wall::from_fn(12, 15, value).unwrap(), balls).unwrap()
    };
    (0..count).map(|_| game()).collect()
}

/// A full wall of 1s and 2s by turns, where every column has a cheap move.
pub(crate) fn checkered(balls: usize) -> bricks::Game {
    let value = |cell: Cell| [1, 2][(cell.row + cell.column) % 2];
    bricks::Game::new(bricks::Wall::from_fn(12, 15, value).unwrap(), balls).unwrap()
}

pub(crate) fn caves(side: usize, throws: usize) -> [(&'static str, mineral::Game); 3] {
    let mut rng = Rng::with_seed(1);
    let cave =
        |fill: &mut dyn FnMut(Cell) -> bool| mineral::Cave::from_fn(side, side, fill).unwrap();
    let noise = cave(&mut |_| rng.u8(..100) < 65);
    let loose = mineral::Play::new(&noise).loose();
    let porous = cave(&mut |cell| noise.has_mineral(cell) && !loose.has_mineral(cell));
    let slab = cave(&mut |cell| cell.row >= side / 2 || cell.column == side / 3);
    let rows: Vec<usize> = (0..throws).map(|_| rng.usize(..side)).collect();
    [
        ("porous", porous, rows.clone()),
        ("solid", cave(&mut |_| true), rows),
        // Every throw cuts the stalk, and half the cave falls.
        ("slab", slab, vec![0; side / 2]),
    ]
    .map(|(name, cave, rows)| (name, mineral::Game::new(cave, rows).unwrap()))
}

/// Rows of stalks under a roof. Every hit opens a long loop and cuts nothing.
pub(crate) fn comb(side: usize) -> mineral::Game {
    let cave = mineral::Cave::from_fn(side, side, |cell| {
        cell.row == side - 1 || cell.column.is_multiple_of(2)
    });
    mineral::Game::new(cave.unwrap(), vec![side / 2; side / 2 - 1]).unwrap()
}

/// A quarter of the cells, each a loose cluster, and one throw.
pub(crate) fn hail(side: usize) -> mineral::Game {
    let cave = mineral::Cave::from_fn(side, side, |cell| cell.row % 2 == 1 && cell.column % 2 == 1);
    mineral::Game::new(cave.unwrap(), [0]).unwrap()
}

/// A full 2048 board of 20x20, with all ten values equally likely.
pub(crate) fn uniform_tiles(moves: usize) -> tiles::Game {
    let mut rng = Rng::with_seed(1);
    let board = tiles::Board::from_fn(20, |_| 2 << rng.u8(..10));
    tiles::Game::new(board.unwrap(), moves).unwrap()
}
