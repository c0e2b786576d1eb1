//! The positions that the search has already been through.
//!
//! Settled walls with the same bombs in the same places differ only in the 1s on top of their
//! columns, and fewer of those never hurt. So if an earlier line reached the same bombs with as
//! many balls as we have, and one more for each 1 that it has and we lack, it can do whatever we
//! can, and the first best line does not pass through here.

use super::position::Position;
use super::table::Table;
use crate::bricks::layout::Layout;

pub(super) struct Visits<L>(pub(super) Table<L, Visit>);

pub(super) struct Visit {
    task: u32,
    balls: usize,
}

impl<L: Layout> Visits<L> {
    /// Says whether an earlier visit makes this one needless.
    #[inline(always)]
    pub(super) fn is_repeat(&self, position: &Position<L>, task: u32) -> bool {
        let bucket = self.0.lock(&position.wall);
        let balls = position.balls;
        for (wall, seen) in bucket.entries(balls) {
            if seen.task <= task
                && let Some(spare_balls) = seen.balls.checked_sub(balls)
                && let Some(ones) = wall.ones_beyond(&position.wall)
                && ones <= spare_balls
            {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub(super) fn record(&self, position: &Position<L>, task: u32) {
        let balls = position.balls;
        let mut bucket = self.0.lock(&position.wall);
        bucket.insert(&position.wall, balls, Visit { task, balls });
    }
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::{Compact, Planes, Portable, Wide};

    /// The top row of a wall whose bottom row is `1 2 1`, the balls in hand, and the task.
    type Arrival = ([u8; 3], usize, u32);

    /// Records the arrival too, unless it is a repeat.
    fn is_repeat<L: Layout>(table: &Visits<L>, (top, balls, task): Arrival) -> bool {
        let game = Game::new(Wall::from_rows(&[top, [1, 2, 1]]).unwrap(), balls);
        let position = Position::start(&game.unwrap());
        let is_repeat = table.is_repeat(&position, task);
        if !is_repeat {
            table.record(&position, task);
        }
        is_repeat
    }

    fn check<L: Layout>(colliding: bool) {
        let first = ([1, 3, 0], 5, 2);
        for (second, expected) in [
            (first, true),
            (([1, 3, 0], 4, 3), true),
            (([1, 3, 0], 6, 2), false),
            (([1, 3, 0], 5, 1), false),
            // One more 1 is no better, and one fewer is worth a ball.
            (([1, 3, 1], 5, 2), true),
            (([0, 3, 1], 5, 2), false),
            (([0, 3, 1], 4, 2), true),
            // Other bombs, or bombs of another value, are another position.
            (([2, 3, 0], 1, 2), false),
            (([1, 4, 0], 1, 2), false),
        ] {
            let table = Visits::<L>(Table::new(1 << 20, colliding));
            assert!(!is_repeat(&table, first));
            assert_eq!(is_repeat(&table, second), expected, "{second:?}");
        }
    }

    #[test]
    fn a_visit_covers_only_later_positions_that_are_no_better() {
        for colliding in [false, true] {
            check::<Compact<Portable>>(colliding);
            check::<Wide<Portable>>(colliding);
        }
    }

    #[test]
    fn a_table_keeps_what_it_has_room_for_and_no_more() {
        let arrivals = || {
            (0..512u16).map(|n| {
                (
                    [n / 64, n / 8 % 8, n % 8].map(|digit| digit as u8 + 2),
                    4,
                    1,
                )
            })
        };
        for (bytes, remembered) in [(1 << 20, 500..=512), (1 << 14, 1..=64), (0, 0..=0)] {
            let table = Visits::<Compact<Portable>>(Table::new(bytes, false));
            assert!(arrivals().all(|arrival| !is_repeat(&table, arrival)));
            assert!(table.0.len() * size_of::<Planes<Compact<Portable>>>() <= bytes);
            let repeats = arrivals()
                .rev()
                .filter(|&arrival| is_repeat(&table, arrival))
                .count();
            assert!(remembered.contains(&repeats), "{repeats} in {bytes} bytes");
        }
    }

    #[test]
    fn a_full_bucket_gives_up_the_visit_with_the_fewest_balls() {
        let table = Visits::<Compact<Portable>>(Table::new(1 << 20, true));
        let dear = ([9, 9, 9], 8, 1);
        assert!(!is_repeat(&table, dear));
        for n in 0..24 {
            let cheap = ([2 + n / 8, 2 + n % 8, 0], 4, 1);
            assert!(!is_repeat(&table, cheap));
            assert!(is_repeat(&table, cheap) && is_repeat(&table, dear));
        }
    }
}
