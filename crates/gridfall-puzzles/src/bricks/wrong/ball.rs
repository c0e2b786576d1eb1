//! How a wrong program drops one ball.

use gridfall_harness::{Grid, Point};

use super::Flaw;

const MOST_WAVES: usize = 15;
const QUEUE_SIZE: usize = 100;

type Direction = (isize, isize);

const UP: Direction = (0, 1);
const DOWN: Direction = (0, -1);
const LEFT: Direction = (-1, 0);
const RIGHT: Direction = (1, 0);

/// The order in which a program with a queue goes through the directions.
pub(super) type Order = [Direction; 4];

/// Some usual ones. Of any two directions, each comes first in one of them.
pub(super) const ORDERS: [Order; 4] = [
    [UP, DOWN, LEFT, RIGHT],
    [RIGHT, LEFT, DOWN, UP],
    [RIGHT, DOWN, LEFT, UP],
    [UP, RIGHT, DOWN, LEFT],
];

/// A brick that has been taken off the wall, and has yet to blast.
#[derive(Clone, Copy)]
struct Lit {
    at: Point,
    value: u8,
    wave: usize,
}

pub(super) fn top_brick(wall: &Grid, x: usize) -> Option<Point> {
    (0..wall.height)
        .rev()
        .map(|y| (x, y))
        .find(|&point| wall.get(point) != 0)
}

/// The wall after the brick `at` is set off, or `None` if the program crashes.
pub(super) fn set_off(wall: &Grid, at: Point, flaw: Flaw, order: Order) -> Option<Grid> {
    let mut wall = wall.clone();
    match flaw {
        Flaw::RecursiveStopsAtGap => blast_up_to_gaps(&mut wall, at, [UP, DOWN, LEFT, RIGHT]),
        Flaw::SidewaysStopsAtGap => blast_up_to_gaps(&mut wall, at, [LEFT, RIGHT, UP, DOWN]),
        Flaw::ClockwiseStopsAtGap => blast_up_to_gaps(&mut wall, at, [UP, RIGHT, DOWN, LEFT]),
        Flaw::RightFirstStopsAtGap => blast_up_to_gaps(&mut wall, at, [RIGHT, DOWN, LEFT, UP]),
        _ => run_chain(&mut wall, at, flaw, order)?,
    }
    let_fall(&mut wall, at.0, flaw);
    Some(wall)
}

fn blast_up_to_gaps(wall: &mut Grid, at: Point, directions: Order) {
    let value = wall.get(at);
    wall.set(at, 0);
    for direction in directions {
        let mut point = at;
        for _ in 1..value {
            point = step(point, direction);
            if wall.get(point) == 0 {
                break;
            }
            blast_up_to_gaps(wall, point, directions);
        }
    }
}

fn step((x, y): Point, (right, up): Direction) -> Point {
    (x.wrapping_add_signed(right), y.wrapping_add_signed(up))
}

fn run_chain(wall: &mut Grid, at: Point, flaw: Flaw, order: Order) -> Option<()> {
    let (value, wave) = (wall.get(at), 1);
    let mut queue = vec![Lit { at, value, wave }];
    wall.set(at, 0);
    let mut next = 0;
    while next < queue.len() {
        next += 1;
        for direction in order {
            blast(wall, next - 1, direction, flaw, &mut queue);
        }
        if flaw == Flaw::FallsDuringChain {
            wall.close_gaps();
        }
    }
    (flaw != Flaw::QueueTooSmall || queue.len() <= QUEUE_SIZE).then_some(())
}

/// The blast of `queue[index]` in one direction.
fn blast(wall: &mut Grid, index: usize, direction: Direction, flaw: Flaw, queue: &mut Vec<Lit>) {
    let brick = queue[index];
    let (mut x, mut y) = brick.at;
    for _ in 0..reach(wall, brick, direction, flaw) {
        if flaw == Flaw::WrapsRound && direction == LEFT && x == 0 {
            x = wall.width;
        }
        (x, y) = step((x, y), direction);
        if !wall.contains((x, y)) || is_out_of_bounds(wall, (x, y), flaw) {
            return;
        }
        let value = wall.get((x, y));
        if value != 0 {
            wall.set((x, y), 0);
            queue.push(Lit {
                at: (x, y),
                value: if flaw == Flaw::FirstValueReused {
                    brick.value
                } else {
                    value
                },
                wave: brick.wave + 1,
            });
        }
        // Programs differ in when a brick that has been set off becomes a gap.
        let is_gap = |lit: &[Lit]| value == 0 && lit.iter().all(|it| it.at != (x, y));
        let stops = match flaw {
            Flaw::StopsAtGap => value == 0,
            Flaw::StopsAtSpentBrick => is_gap(&queue[index..]),
            Flaw::StopsAtOldGap => is_gap(queue),
            Flaw::StopsAtLargeBrick => value > 1,
            _ => false,
        };
        if stops {
            return;
        }
    }
}

fn reach(wall: &Grid, brick: Lit, direction: Direction, flaw: Flaw) -> u8 {
    match (flaw, direction) {
        (Flaw::NoBlastUp, UP)
        | (Flaw::NoBlastDown, DOWN)
        | (Flaw::NoBlastLeft, LEFT)
        | (Flaw::NoBlastRight, RIGHT) => 0,
        (Flaw::NoChain, _) if brick.wave > 1 => 0,
        (Flaw::ChainCapped, _) if brick.wave >= MOST_WAVES => 0,
        (Flaw::ReachCapped, _) => brick.value.min(8) - 1,
        (Flaw::ReachOneShort, _) => brick.value.saturating_sub(2),
        (Flaw::ReachCappedByWidth, _) => brick.value.min(wall.width as u8) - 1,
        (Flaw::ReachCappedByHeight, _) => brick.value.min(wall.height as u8) - 1,
        (Flaw::ReachTooLong, _) => brick.value,
        _ => brick.value - 1,
    }
}

fn is_out_of_bounds(wall: &Grid, (x, y): Point, flaw: Flaw) -> bool {
    // Programs count rows from the top.
    let row = wall.height - 1 - y;
    match flaw {
        Flaw::RowCheckedAgainstWidth => row >= wall.width,
        Flaw::ColumnCheckedAgainstHeight => x >= wall.height,
        Flaw::TopRowSpared => row == 0,
        _ => false,
    }
}

fn let_fall(wall: &mut Grid, hit_column: usize, flaw: Flaw) {
    match flaw {
        Flaw::NoGravity => {}
        Flaw::OnlyHitColumnFalls => wall.close_gaps_in(hit_column),
        Flaw::FallsOneRow => {
            for above in wall.width..wall.cells.len() {
                if wall.cells[above - wall.width] == 0 {
                    wall.cells.swap(above, above - wall.width);
                }
            }
        }
        Flaw::FallWipes => wall.cells.fill(0),
        Flaw::FallLosesBricks => {
            for above in wall.width..wall.cells.len() {
                if wall.cells[above - wall.width] == 0 {
                    wall.cells[above] = 0;
                }
            }
        }
        Flaw::TopRowStays => {
            let top_row = wall.cells.split_off(wall.cells.len() - wall.width);
            wall.close_gaps();
            wall.cells.extend(top_row);
        }
        Flaw::FallReverses => {
            *wall = Grid::from_fn(wall.width, wall.height, |(x, y)| {
                wall.get((x, wall.height - 1 - y))
            });
            wall.close_gaps();
        }
        _ => wall.close_gaps(),
    }
}
