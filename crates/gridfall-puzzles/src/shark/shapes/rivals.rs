//! Groups that tie, or all but, at any size. Noise ties only small ones.

use gridfall_harness::{Grid, Point, Rng, Size, neighbours};

use super::parts::{any_point, blank, fill_with_lone_blocks};
use crate::shark::cells::{BLACK, EMPTY, RAINBOW};

/// Groups that do not touch.
pub(super) fn apart(rng: &mut Rng, size: Size) -> Grid {
    let starts = (0..rng.few(2, 4))
        .map(|_| vec![any_point(rng, size)])
        .collect();
    let wanted = amount(rng, size).max(2);
    contest(blank(size), starts, wanted, true, rng)
}

/// Groups round one lake of rainbows, which the winner takes from the rest.
pub(super) fn sharing(rng: &mut Rng, size: Size) -> Grid {
    let mut board = blank(size);
    let area = size.width * size.height;
    let mut lake = Rival::new(RAINBOW, vec![any_point(rng, size)]);
    let rainbows = amount(rng, size);
    // Some of the board must stay dry, for the groups.
    let dry = rng.between(area / 20, area / 4);
    for _ in 0..rainbows.min(area - dry) {
        lake.grow(&mut board, false, rng);
    }
    let mut shore = lake.border;
    shore.retain(|&point| board.get(point) == EMPTY);
    // The fewer places a group starts from, the more of it is still a group if it loses.
    let places = rng.pick(&[1, 2, shore.len()]).min(shore.len());
    let starts = (0..rng.few(2, 4)).map(|_| (0..places).map(|_| rng.pick(&shore)).collect());
    contest(board, starts.collect(), amount(rng, size), false, rng)
}

/// Two groups that each fill most of their half, and share the one rainbow in the wall between.
pub(super) fn halves(rng: &mut Rng, size: Size) -> Grid {
    let mut board = blank(size);
    let x = rng.below(size.width);
    let y = size.height / 2;
    board.fill_row(0..=size.width, y, BLACK);
    board.set((x, y), RAINBOW);
    let room = size.width * (size.height - y - 1);
    let starts = vec![vec![(x, y - 1)], vec![(x, y + 1)]];
    let wanted = room - rng.few(0, room / 2);
    contest(board, starts, wanted, false, rng).any_way_up(rng)
}

/// Two equal bars at the sides, the left one a row lower. It wins, however far right the other is.
pub(super) fn far_apart(rng: &mut Rng, size: Size) -> Grid {
    let mut board = blank(size);
    let last = size.width - 1;
    let length = rng.few(2, last);
    let bottom = rng.often_at_edge(0, last - length);
    let left = rng.few(0, 2);
    let right = last - rng.few(0, 2);
    board.fill_column(left, bottom..=bottom + length - 1, 1);
    board.fill_column(right, bottom + 1..=bottom + length, 2);
    fill_with_lone_blocks(&mut board, rng);
    board
}

/// A number of blocks: a few, or any that fits.
fn amount(rng: &mut Rng, size: Size) -> usize {
    let area = size.width * size.height;
    let most = rng.pick(&[3, 6, area / 3, area]);
    rng.between(1, most)
}

/// Grows a group of its own colour from each list of cells, all to one size, or now and then the
/// first to one block more.
fn contest(
    mut board: Grid,
    starts: Vec<Vec<Point>>,
    wanted: usize,
    keeps_apart: bool,
    rng: &mut Rng,
) -> Grid {
    let mut rivals: Vec<Rival> = (1..)
        .zip(starts)
        .map(|(colour, border)| Rival::new(colour, border))
        .collect();
    // They grow in turn until one has no room. Those before it give their last block back.
    let mut grow_each = || {
        rivals
            .iter_mut()
            .all(|rival| rival.grow(&mut board, keeps_apart, rng))
    };
    let blocks = (0..wanted).take_while(|_| grow_each()).count();
    for rival in &mut rivals {
        for point in rival.cells.drain(blocks..) {
            board.set(point, EMPTY);
        }
    }
    if rng.chance(30) {
        rivals[0].grow(&mut board, keeps_apart, rng);
    }

    // How many blocks of the first group, and of each other one, become rainbows.
    let most = blocks.saturating_sub(1);
    let some = rng.often_at_edge(0, most);
    let other = rng.often_at_edge(0, most);
    let [first, rest] = rng.pick(&[
        [0, 0],
        [some, some],
        [some, some],
        [some.saturating_sub(1), some],
        [some, other],
        [0, most],
    ]);
    let before = board.clone();
    let is_on_top = rng.chance(40);
    for (index, rival) in rivals.iter().enumerate() {
        let mut own = rival.own_cells(&before);
        for _ in 0..own.len().min(if index == 0 { first } else { rest }) {
            let last = own.len() - 1;
            let chosen = if is_on_top {
                last - rng.few(0, last)
            } else {
                rng.between(0, last)
            };
            board.set(own.remove(chosen), RAINBOW);
        }
    }
    surround(board, rivals.len(), blocks - first.max(rest), rng)
}

/// Fills the rest with lone blocks, which meet differently according to which rival goes first.
/// Fewer than `coloured` of a colour, and none of a rival's, may touch the rainbows.
fn surround(mut board: Grid, rivals: usize, coloured: usize, rng: &mut Rng) -> Grid {
    let before = board.clone();
    fill_with_lone_blocks(&mut board, rng);
    // For each value, how many more blocks of it may touch a rainbow.
    let mut allowed = [coloured.saturating_sub(1); RAINBOW as usize];
    allowed[1..=rivals].fill(0);
    for point in before.points().filter(|&point| before.get(point) == EMPTY) {
        if neighbours(point)
            .iter()
            .any(|&near| board.get(near) == RAINBOW)
        {
            match &mut allowed[usize::from(board.get(point))] {
                0 => board.set(point, BLACK),
                more => *more -= 1,
            }
        }
    }
    board
}

/// A group, or a lake of rainbows, while it grows.
struct Rival {
    value: u8,
    cells: Vec<Point>,
    /// Where it may grow next, if that is still free.
    border: Vec<Point>,
}

impl Rival {
    fn new(value: u8, border: Vec<Point>) -> Rival {
        Rival {
            value,
            cells: Vec::new(),
            border,
        }
    }

    /// Adds one block, if there is room.
    fn grow(&mut self, board: &mut Grid, keeps_apart: bool, rng: &mut Rng) -> bool {
        while !self.border.is_empty() {
            let point = self.border.swap_remove(rng.below(self.border.len()));
            if board.get(point) == EMPTY && !(keeps_apart && self.touches_another(point, board)) {
                board.set(point, self.value);
                self.cells.push(point);
                self.border.extend(neighbours(point));
                return true;
            }
        }
        false
    }

    /// The cells that can become rainbows without joining another group, the likeliest anchor last.
    fn own_cells(&self, board: &Grid) -> Vec<Point> {
        let mut cells = self.cells.clone();
        cells.retain(|&point| !self.touches_another(point, board));
        cells.sort_by_key(|&(x, y)| (y, board.width - x));
        cells
    }

    fn touches_another(&self, point: Point, board: &Grid) -> bool {
        let is_foreign = |near| ![BLACK, EMPTY, self.value].contains(&board.get(near));
        neighbours(point).into_iter().any(is_foreign)
    }
}
