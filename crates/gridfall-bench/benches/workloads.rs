//! Seeded games of the kinds that the comparison with the baselines uses.
#![allow(dead_code, reason = "each benchmark uses some of them")]

use fastrand::Rng;
use gridfall_solver::{Cell, bricks, mineral, puyo, shark, tiles};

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

/// Columns from floor to roof with gaps between them. Every throw drops one by a row.
pub(crate) fn bars(side: usize) -> mineral::Game {
    let cave = mineral::Cave::from_fn(side, side, |cell| cell.column.is_multiple_of(2));
    mineral::Game::new(cave.unwrap(), vec![0; side * side / 10]).unwrap()
}

/// Pillars three cells thick from floor to roof, and throws at random heights near the floor.
pub(crate) fn pillars(side: usize) -> mineral::Game {
    let mut rng = Rng::with_seed(1);
    let cave = mineral::Cave::from_fn(side, side, |cell| cell.column % 5 < 3);
    let rows = (0..side * side / 20).map(|_| rng.usize(..side / 50));
    mineral::Game::new(cave.unwrap(), rows).unwrap()
}

/// One strand that winds through the cave on two feet. Again and again a stick opens the ring that
/// it makes with the floor, and a single cell falls and closes it.
pub(crate) fn latch(side: usize) -> mineral::Game {
    let last = (side - 3) / 4 * 4 + 2;
    let ledges: Vec<usize> = (5..side - 3).step_by(3).collect();
    let is_solid = |Cell { row, column }| match column {
        0 => row <= 2 || ledges.contains(&row) || ledges.contains(&(row - 1)),
        1 => row == 2 || ledges.contains(&row),
        _ if column > last => false,
        _ if column.is_multiple_of(2) => row < side - 1 && (row >= 2 || column == last),
        _ => row == if column % 4 == 3 { side - 2 } else { 2 },
    };
    let cave = mineral::Cave::from_fn(side, side, is_solid).unwrap();
    let rows = ledges
        .iter()
        .flat_map(|&ledge| [2, side - 1, ledge, side - 1]);
    mineral::Game::new(cave, rows).unwrap()
}

/// The upper half of a porous cave on a stalk. One throw in ten cuts the stalk, and the others chip
/// the piece, so that it falls with what has come to lie on it.
pub(crate) fn chipped_roof(side: usize) -> mineral::Game {
    let mut rng = Rng::with_seed(1);
    let [(_, porous), ..] = caves(side, 0);
    let is_solid = |Cell { row, column }| match row.checked_sub(side / 2) {
        Some(0) => true,
        Some(above) => porous.cave().has_mineral(Cell {
            row: above - 1,
            column,
        }),
        None => column == side / 3,
    };
    let cave = mineral::Cave::from_fn(side, side, is_solid).unwrap();
    let row = |throw: usize| {
        if throw.is_multiple_of(10) {
            0
        } else {
            rng.usize(side / 2..side)
        }
    };
    mineral::Game::new(cave, (0..4 * side).map(row)).unwrap()
}

/// Full 2048 boards, with all ten values equally likely.
pub(crate) fn uniform_tiles(side: usize, count: usize, moves: usize) -> Vec<tiles::Game> {
    let mut rng = Rng::with_seed(1);
    let mut board = || tiles::Board::from_fn(side, |_| 2 << rng.u8(..10)).unwrap();
    (0..count)
        .map(|_| tiles::Game::new(board(), moves).unwrap())
        .collect()
}

/// A 2048 board of 20x20 with a 1024 in each corner, among tiles of up to 128.
pub(crate) fn far_giants(moves: usize) -> tiles::Game {
    let mut rng = Rng::with_seed(1);
    let value = |Cell { row, column }| match (row, column) {
        (0 | 19, 0 | 19) => 1024,
        _ => 2 << rng.u8(..7),
    };
    tiles::Game::new(tiles::Board::from_fn(20, value).unwrap(), moves).unwrap()
}

/// A full field of four colours.
pub(crate) fn full_field() -> puyo::Game {
    let mut rng = Rng::with_seed(1);
    puyo::Game::new(puyo::Field::from_fn(|_| {
        Some(puyo::Colour::ALL[rng.usize(..4)])
    }))
}

/// A board of the judge's largest size, with all seven kinds of block equally likely.
pub(crate) fn shark_board() -> shark::Game {
    let mut rng = Rng::with_seed(1);
    let rows = [[0; 20]; 20].map(|row| row.map(|_| rng.i8(-1..=5)));
    shark::Game::new(shark::Board::from_rows(&rows).unwrap(), 5).unwrap()
}
