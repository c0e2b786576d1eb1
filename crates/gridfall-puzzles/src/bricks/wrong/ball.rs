//! How a wrong program drops one ball.

use gridfall_harness::{Grid, Point};

use super::flaw::{Direction, Flaw, LEFT, Order};

/// The bounds that the messages of `chain-cut-short` and `queue-too-small` state.
const MOST_WAVES: usize = 15;
const QUEUE_SIZE: usize = 100;

/// A brick that has been taken off the wall, and has yet to blast.
#[derive(Clone, Copy)]
struct Lit {
    at: Point,
    value: u8,
    wave: usize,
}

/// The wall after the brick `at` is set off, or `None` if the program crashes.
pub(super) fn set_off(wall: &Grid, at: Point, flaw: Flaw, order: Order) -> Option<Grid> {
    let mut wall = wall.clone();
    match flaw {
        Flaw::RecursiveStopsAtGap(order) => blast_up_to_gaps(&mut wall, at, order),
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
    let value = wall.get(at);
    let mut queue = vec![Lit { at, value, wave: 1 }];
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
        let is_gap = |lit: &[Lit]| value == 0 && lit.iter().all(|brick| brick.at != (x, y));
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

/// How many cells a brick's blast goes in one direction.
fn reach(wall: &Grid, brick: Lit, direction: Direction, flaw: Flaw) -> u8 {
    match flaw {
        Flaw::NoBlast(missing) if direction == missing => 0,
        Flaw::NoChain if brick.wave > 1 => 0,
        Flaw::ChainCapped if brick.wave >= MOST_WAVES => 0,
        Flaw::ReachCapped => brick.value.min(8) - 1,
        Flaw::ReachOneShort => brick.value.saturating_sub(2),
        Flaw::ReachCappedByWidth => brick.value.min(wall.width as u8) - 1,
        Flaw::ReachCappedByHeight => brick.value.min(wall.height as u8) - 1,
        Flaw::ReachTooLong => brick.value,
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
        Flaw::FallsOneRow | Flaw::FallLosesBricks => {
            for above in wall.width..wall.cells.len() {
                let below = above - wall.width;
                if wall.cells[below] == 0 {
                    if flaw == Flaw::FallsOneRow {
                        wall.cells[below] = wall.cells[above];
                    }
                    wall.cells[above] = 0;
                }
            }
        }
        Flaw::FallWipes => wall.cells.fill(0),
        Flaw::TopRowStays => {
            let top_row = wall.cells.split_off(wall.cells.len() - wall.width);
            wall.close_gaps();
            wall.cells.extend(top_row);
        }
        Flaw::FallReverses => {
            *wall = wall.turned().turned().mirrored();
            wall.close_gaps();
        }
        _ => wall.close_gaps(),
    }
}
