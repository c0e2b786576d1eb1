//! The kinds of board.
//!
//! The answer is only a sum, so most shapes surround what they test with lone blocks. Which of
//! those meet depends on every fall and turn.

mod parts;
mod rivals;

use gridfall_harness::{Grid, Rng, Shape, Size, Sizes, neighbours};

use super::cells::{BLACK, COLOURS, EMPTY, RAINBOW, pictured};
use super::known::LONGEST;
use super::rule::{choice_matters, rounds};
use parts::{any_point, blank, fill_with_lone_blocks, unlike};

/// About how many cells may be spent on choosing one board, so that small ones get the most tries.
const SEARCH_BUDGET: usize = 250;

/// Each has its name, its weight and its function, and is described in the messages, as
/// `shape-NAME`. In those functions a list for `pick` repeats what is to be common, and its numbers
/// are mostly percentages. They give variety, and the tests of strength say whether it is enough.
pub(super) const SHAPES: &[Shape] = &[
    Shape::board("noise", 5, noise),
    Shape::board("telling-tie", 6, decisive_tie).within(Sizes::boards(2..=8, 2..=8)),
    Shape::board("rivals", 6, rivals::apart).at_least(3, 3),
    Shape::board("shared-rainbows", 6, rivals::sharing).at_least(2, 2),
    Shape::board("halves", 4, rivals::halves).at_least(5, 5),
    Shape::board("far-anchors", 2, rivals::far_apart).at_least(7, 7),
    Shape::board("patches", 2, patches).at_least(2, 2),
    Shape::board("pairs", 2, pairs).at_least(2, 2),
    Shape::board("longest-game", 1, |rng, _| pictured(rng.pick(LONGEST))).at_least(20, 20),
    Shape::board("shelves", 2, shelves).at_least(3, 3),
    Shape::board("shafts", 2, shafts).at_least(3, 3),
    Shape::board("walled-rainbows", 2, walled_rainbows),
    Shape::board("giant", 2, giant),
    Shape::board("island", 2, island).at_least(7, 7),
];

fn noise(rng: &mut Rng, size: Size) -> Grid {
    let colours = rng.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 5]);
    let blacks = rng.pick(&[0, 5, 15, 15, 30]);
    let rainbows = rng.pick(&[0, 8, 15, 25, 40]);
    size.grid(|_| match rng.below(100) {
        roll if roll < blacks => BLACK,
        roll if roll < blacks + rainbows => RAINBOW,
        _ => rng.between(1, colours) as u8,
    })
}

/// Noise in which a tie changes the score, if some is found soon enough.
fn decisive_tie(rng: &mut Rng, size: Size) -> Grid {
    let has_one = |board: &Grid| {
        let rounds = rounds(board);
        rounds.iter().enumerate().any(|(index, round)| {
            let is_tied = round
                .runner_up
                .is_some_and(|other| other.size == round.winner.size);
            is_tied && choice_matters(&rounds[index..])
        })
    };
    let tries = (SEARCH_BUDGET / (size.width * size.height)).min(20);
    let found = (0..tries).map(|_| noise(rng, size)).find(has_one);
    found.unwrap_or_else(|| noise(rng, size))
}

/// Most blocks are like the one to their left or below.
fn patches(rng: &mut Rng, size: Size) -> Grid {
    let mut board = noise(rng, size);
    let alike = rng.pick(&[30, 50, 70]);
    for (x, y) in board.points() {
        let near = rng.pick(&[(x.saturating_sub(1), y), (x, y.saturating_sub(1))]);
        if rng.chance(alike) {
            board.set((x, y), board.get(near));
        }
    }
    board
}

/// Groups of two, for many rounds that are ties.
fn pairs(rng: &mut Rng, size: Size) -> Grid {
    let mut board = blank(size);
    let blacks = rng.pick(&[0, 0, 10, 25]);
    let upright = rng.pick(&[0, 50, 100, 100]);
    if upright == 100 && rng.chance(50) {
        // In lanes of their own width, no fall or turn can part them.
        for y in (2..size.height).step_by(3) {
            board.fill_row(0..=size.width, y, BLACK);
        }
    }
    for (x, y) in board.points() {
        if board.get((x, y)) != EMPTY {
            continue;
        }
        let other = if rng.chance(upright) {
            (x, y + 1)
        } else {
            (x + 1, y)
        };
        let mut pair = vec![(x, y), other];
        pair.retain(|&point| board.get(point) == EMPTY);
        let colour = unlike(&board, &pair, COLOURS, rng);
        let value = if rng.chance(blacks) { BLACK } else { colour };
        for point in pair {
            board.set(point, value);
        }
    }
    board
}

/// Black bars, level and upright, since the board turns.
fn shelves(rng: &mut Rng, size: Size) -> Grid {
    let mut board = noise(rng, size);
    for _ in 0..rng.between(1, size.width) {
        let (x, y) = any_point(rng, size);
        let length = rng.below(size.width);
        board.fill_row(x..=x + length, y, BLACK);
        board = board.turned();
    }
    board
}

/// Long, straight groups, after which blocks fall as far as they can.
fn shafts(rng: &mut Rng, size: Size) -> Grid {
    let mut board = blank(size);
    let last = size.width - 1;
    for _ in 0..rng.few(1, 4) {
        let x = rng.often_at_edge(0, last);
        let colour = rng.between(1, 3) as u8;
        let bottom = rng.few(0, 2);
        let top = last - rng.few(1, last);
        board.fill(x..=x + rng.few(0, 2), bottom..=top, colour);
        for _ in 0..rng.few(0, 4) {
            board = board.turned();
        }
    }
    fill_with_lone_blocks(&mut board, rng);
    board
}

/// Rainbows that no colour touches at first, among lone blocks. There may be no group at all.
fn walled_rainbows(rng: &mut Rng, size: Size) -> Grid {
    let mut board = blank(size);
    for _ in 0..rng.few(0, size.width) {
        let (x, y) = any_point(rng, size);
        let wide = rng.few(0, size.width);
        let high = rng.few(0, size.height);
        board.fill(x..=x + wide, y..=y + high, RAINBOW);
    }
    let doors = rng.pick(&[0, 0, 10]);
    for point in board.points() {
        let is_shore = neighbours(point)
            .iter()
            .any(|&near| board.get(near) == RAINBOW);
        if is_shore && board.get(point) == EMPTY && !rng.chance(doors) {
            board.set(point, BLACK);
        }
    }
    fill_with_lone_blocks(&mut board, rng);
    if rng.chance(60) {
        let (x, y) = any_point(rng, size);
        board.fill_row(x..=x + 1, y, 1);
    }
    board
}

/// One group over nearly the whole board, or winding through it.
fn giant(rng: &mut Rng, size: Size) -> Grid {
    let rainbows = rng.pick(&[0, 0, 50, 95, 99]);
    let others = rng.pick(&[0, 2, 10, 25]);
    let winds = rng.chance(30);
    let last = size.width - 1;
    let board = size.grid(|(x, y)| {
        let is_off = if winds {
            y % 2 == 1 && x != y / 2 % 2 * last
        } else {
            rng.chance(others)
        };
        match is_off {
            true => rng.pick(&[BLACK, 2, 2, 3, 3]),
            false if rng.chance(rainbows) => RAINBOW,
            false => 1,
        }
    });
    board.any_way_up(rng)
}

/// A small game somewhere on a black board: high rows and columns at little cost.
fn island(rng: &mut Rng, size: Size) -> Grid {
    let side = rng.between(3, 6);
    let game = decisive_tie(rng, Size::new(side, side, 0));
    let room = Size::new(size.width - side + 1, size.height - side + 1, 0);
    game.padded(size.width, size.height, any_point(rng, room))
}
