//! Lists of blocks, each as the numbers `t x y` of its line.

use gridfall_harness::{Rng, Shape, Size, Sizes, Values};

pub(super) const SHAPES: &[Shape] = &[
    Shape::of_values("uniform", 4, uniform),
    Shape::NOISE,
    Shape::of_values("open-lane", 3, open_lane),
    Shape::of_values("opening", 12, opening).within(Sizes::ANY.with_moves(1..=30)),
    Shape::of_values("repeated", 1, repeated),
];

/// A shortest game for each thing that can happen in the green well, the shortest first. A block
/// is the digits `ty`. `tests.rs` makes the list.
const OPENINGS: &str = include_str!("openings.txt");

/// The same block for the other well.
pub(super) fn exchanged([kind, row, column]: [usize; 3]) -> [usize; 3] {
    [[1, 3, 2][kind - 1], column, row]
}

fn any_block(kinds: &[usize], rng: &mut Rng) -> [usize; 3] {
    let kind = rng.pick(kinds);
    let row = rng.below(if kind == 3 { 3 } else { 4 });
    let column = rng.below(if kind == 2 { 3 } else { 4 });
    [kind, row, column]
}

fn uniform(rng: &mut Rng, size: Size) -> Values {
    Values::default().with_list((0..size.moves).map(|_| any_block(&[1, 2, 3], rng)))
}

/// Some chains come once in millions of random blocks. This plays one in either well, and goes on at
/// random, since a block that has stopped in a wrong place shows only later.
fn opening(rng: &mut Rng, size: Size) -> Values {
    let fits = |game: &&str| game.split(' ').count() <= size.moves;
    let games: Vec<&str> = OPENINGS.lines().take_while(fits).collect();
    // Noise soon finds the short ones, so the later of two is taken.
    let game = games[rng.below(games.len()).max(rng.below(games.len()))];
    let is_mirrored = rng.chance(50);
    let mut blocks = Vec::new();
    for digits in game.split(' ').flat_map(str::parse::<usize>) {
        let [kind, row, _] = any_block(&[digits / 10], rng);
        let lane = digits % 10;
        let mirrored = if kind == 2 { 2 - lane } else { 3 - lane };
        blocks.push([kind, row, if is_mirrored { mirrored } else { lane }]);
    }
    blocks.resize_with(size.moves, || any_block(&[1, 2, 3], rng));
    if rng.chance(50) {
        blocks = blocks.into_iter().map(exchanged).collect();
    }
    Values::default().with_list(blocks)
}

/// Blocks mostly go where the fewest tiles have gone, but one lane of each well is left open until
/// the others are deep. That fills several lines at once, and leaves overhangs to slide.
fn open_lane(rng: &mut Rng, size: Size) -> Values {
    let kinds = rng.pick(&[&[1, 2, 3][..], &[2, 3], &[1, 2, 2], &[1, 3, 3]]);
    // The tiles of each column and of each row. The open ones start as if they had some.
    let mut columns = [0; 4];
    let mut rows = [0; 4];
    let mut blocks = Vec::new();
    for index in 0..size.moves {
        // About so many blocks fill a well.
        if index % 10 == 0 {
            columns = [0; 4];
            rows = [0; 4];
            columns[rng.below(4)] = rng.below(5);
            rows[rng.below(4)] = rng.below(5);
        }
        let mut choices: Vec<[usize; 3]> = (0..6).map(|_| any_block(kinds, rng)).collect();
        choices.sort_by_key(|&[_, row, column]| rows[row] + columns[column]);
        let [kind, row, column] = choices[0];
        rows[row] += 1;
        columns[column] += 1;
        if kind > 1 {
            rows[row + usize::from(kind == 3)] += 1;
            columns[column + usize::from(kind == 2)] += 1;
        }
        blocks.push(choices[0]);
    }
    Values::default().with_list(blocks)
}

fn repeated(rng: &mut Rng, size: Size) -> Values {
    let round: Vec<_> = (0..rng.few(1, 12))
        .map(|_| any_block(&[1, 2, 3], rng))
        .collect();
    Values::default().with_list(round.into_iter().cycle().take(size.moves))
}
