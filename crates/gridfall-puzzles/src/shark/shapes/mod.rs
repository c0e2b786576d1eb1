//! The kinds of board.
//!
//! The answer is only a sum, so most shapes surround what they test with lone blocks. Which of
//! those meet depends on every fall and turn.

mod rivals;

use gridfall_harness::{Dice, Grid, Point, Shape, Size, Sizes, neighbours};

use super::rule::{choice_matters, rounds};
use super::{BLACK, COLOURS, EMPTY, RAINBOW};

/// About how many cells may be spent on choosing one board.
const SEARCH_BUDGET: usize = 250;

#[rustfmt::skip]
pub(super) const SHAPES: &[Shape] = &[
    Shape::new("noise", Sizes::ANY, 5, noise),
    Shape::new("telling-tie", Sizes::boards(2..=8, 2..=8), 6, telling_tie),
    Shape::new("rivals", Sizes::at_least(3, 3), 6, rivals::apart),
    Shape::new("shared-rainbows", Sizes::at_least(2, 2), 6, rivals::sharing),
    Shape::new("halves", Sizes::at_least(5, 5), 4, rivals::halves),
    Shape::new("far-anchors", Sizes::at_least(7, 7), 2, rivals::far_apart),
    Shape::new("patches", Sizes::at_least(2, 2), 2, patches),
    Shape::new("pairs", Sizes::at_least(2, 2), 2, pairs),
    Shape::new("shelves", Sizes::at_least(3, 3), 2, shelves),
    Shape::new("shafts", Sizes::at_least(3, 3), 2, shafts),
    Shape::new("walled-rainbows", Sizes::ANY, 2, walled_rainbows),
    Shape::new("giant", Sizes::ANY, 2, giant),
    Shape::new("island", Sizes::at_least(7, 7), 2, island),
];

fn noise(dice: &mut Dice, size: Size) -> Grid {
    let mut block = any_block(dice);
    Grid::from_fn(size.width, size.height, |_| block(dice))
}

/// Noise in which a tie changes the score, if some is found soon enough.
fn telling_tie(dice: &mut Dice, size: Size) -> Grid {
    let has_one = |board: &Grid| {
        let rounds = rounds(board);
        rounds.iter().enumerate().any(|(index, round)| {
            let is_tied = round
                .runner_up
                .is_some_and(|it| it.size == round.winner.size);
            is_tied && choice_matters(&rounds[index..])
        })
    };
    let tries = (SEARCH_BUDGET / (size.width * size.height)).min(20);
    let found = (0..tries).map(|_| noise(dice, size)).find(has_one);
    found.unwrap_or_else(|| noise(dice, size))
}

/// Most blocks are like the one to their left or below.
fn patches(dice: &mut Dice, size: Size) -> Grid {
    let (mut board, alike) = (noise(dice, size), dice.pick(&[30, 50, 70]));
    for (x, y) in board.points() {
        let near = dice.pick(&[(x.saturating_sub(1), y), (x, y.saturating_sub(1))]);
        if dice.chance(alike) {
            board.set((x, y), board.get(near));
        }
    }
    board
}

/// Every round is a tie, and there are as many rounds as can be.
fn pairs(dice: &mut Dice, size: Size) -> Grid {
    let (mut board, blacks) = (blank(size), dice.pick(&[0, 0, 10, 25]));
    let upright = dice.pick(&[0, 50, 100, 100]);
    if upright == 100 && dice.chance(50) {
        // In lanes of their own width, no fall or turn can part them.
        (2..size.height)
            .step_by(3)
            .for_each(|y| board.fill(0..=size.width, y..=y, BLACK));
    }
    for (x, y) in board.points() {
        let other = if dice.chance(upright) {
            (x, y + 1)
        } else {
            (x + 1, y)
        };
        if board.get((x, y)) == EMPTY {
            let pair = [
                (x, y),
                if board.get(other) == EMPTY {
                    other
                } else {
                    (x, y)
                },
            ];
            let colour = if dice.chance(blacks) {
                BLACK
            } else {
                unlike(&board, &pair, COLOURS, dice)
            };
            pair.into_iter().for_each(|point| board.set(point, colour));
        }
    }
    board
}

/// Black bars, level and upright, since the board turns.
fn shelves(dice: &mut Dice, size: Size) -> Grid {
    let mut board = noise(dice, size);
    for _ in 0..dice.between(1, size.width) {
        let ((x, y), length) = (any_point(dice, size), dice.below(size.width));
        board.fill(x..=x + length, y..=y, BLACK);
        board = board.turned();
    }
    board
}

/// Long, straight groups, after which blocks fall as far as they can.
fn shafts(dice: &mut Dice, size: Size) -> Grid {
    let (mut board, last) = (blank(size), size.width - 1);
    for _ in 0..dice.few(1, 4) {
        let (x, colour) = (dice.size(&(0..=last)), dice.between(1, 3) as u8);
        let (bottom, top) = (dice.few(0, 2), last - dice.few(1, last));
        board.fill(x..=x + dice.few(0, 2), bottom..=top, colour);
        (0..dice.few(0, 4)).for_each(|_| board = board.turned());
    }
    fill_with_lone_blocks(&mut board, dice);
    board
}

/// Rainbows that no colour touches at first, among lone blocks. There may be no group at all.
fn walled_rainbows(dice: &mut Dice, size: Size) -> Grid {
    let mut board = blank(size);
    for _ in 0..dice.few(0, size.width) {
        let ((x, y), [wide, high]) = (
            any_point(dice, size),
            [(); 2].map(|()| dice.few(0, size.width)),
        );
        board.fill(x..=x + wide, y..=y + high, RAINBOW);
    }
    let doors = dice.pick(&[0, 0, 10]);
    for point in board.points() {
        let is_shore = neighbours(point).iter().any(|&it| board.get(it) == RAINBOW);
        if is_shore && board.get(point) == EMPTY && !dice.chance(doors) {
            board.set(point, BLACK);
        }
    }
    fill_with_lone_blocks(&mut board, dice);
    if dice.chance(60) {
        let (x, y) = any_point(dice, size);
        board.fill(x..=x + 1, y..=y, 1);
    }
    board
}

/// One group over nearly the whole board, or winding through it.
fn giant(dice: &mut Dice, size: Size) -> Grid {
    let (rainbows, others) = (dice.pick(&[0, 0, 50, 95]), dice.pick(&[0, 2, 10, 25]));
    let (winds, last) = (dice.chance(30), size.width - 1);
    let mut board = Grid::from_fn(size.width, size.height, |(x, y)| {
        let is_off = if winds {
            y % 2 == 1 && x != y / 2 % 2 * last
        } else {
            dice.chance(others)
        };
        match is_off {
            true => dice.pick(&[BLACK, 2, 2, 3, 3]),
            false if dice.chance(rainbows) => RAINBOW,
            false => 1,
        }
    });
    (0..dice.below(4)).for_each(|_| board = board.turned());
    board
}

/// A small game somewhere on a black board: high rows and columns at little cost.
fn island(dice: &mut Dice, size: Size) -> Grid {
    let side = dice.between(3, 6);
    let game = telling_tie(
        dice,
        Size {
            width: side,
            height: side,
            ..size
        },
    );
    let [left, bottom] = [(); 2].map(|()| dice.size(&(0..=size.width - side)));
    game.padded(size.width, size.height, (left, bottom))
}

fn blank(size: Size) -> Grid {
    Grid::from_fn(size.width, size.height, |_| EMPTY)
}

/// Often at an edge.
fn any_point(dice: &mut Dice, size: Size) -> Point {
    [size.width, size.height]
        .map(|side| dice.size(&(0..=side - 1)))
        .into()
}

/// Blocks in one of several mixes.
fn any_block(dice: &mut Dice) -> impl FnMut(&mut Dice) -> u8 + use<> {
    let colours = dice.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 5]);
    let (blacks, rainbows) = (
        dice.pick(&[0, 5, 15, 15, 30]),
        dice.pick(&[0, 8, 15, 25, 40]),
    );
    move |dice| match dice.below(100) {
        roll if roll < blacks => BLACK,
        roll if roll < blacks + rainbows => RAINBOW,
        _ => dice.between(1, colours) as u8,
    }
}

/// Fills the empty cells with black blocks, and with coloured ones that are unlike their neighbours.
fn fill_with_lone_blocks(board: &mut Grid, dice: &mut Dice) {
    let (colours, blacks) = (dice.between(3, COLOURS), dice.pick(&[0, 0, 10, 25, 50]));
    for point in board.points() {
        if board.get(point) == EMPTY {
            let colour = unlike(board, &[point], colours, dice);
            board.set(point, if dice.chance(blacks) { BLACK } else { colour });
        }
    }
}

/// One of so many colours that no neighbour of some cells has, or else black.
fn unlike(board: &Grid, cells: &[Point], colours: usize, dice: &mut Dice) -> u8 {
    let first = dice.below(colours);
    let mut colours = (0..colours).map(|step| ((first + step) % colours) as u8 + 1);
    let near = || cells.iter().flat_map(|&point| neighbours(point));
    let is_free = |&colour: &u8| near().all(|point| board.get(point) != colour);
    colours.find(is_free).unwrap_or(BLACK)
}
