//! The transposition table: positions that the search has already entered.
//!
//! Settled walls with the same bombs in the same places differ only in the 1s on top of their
//! columns, and fewer of those never hurt. So if an earlier line reached the same bombs with as
//! many balls as we have, and one more for each 1 that it has and we lack, it can do whatever we
//! can, and the first best line does not pass through here.
//!
//! Whole walls are compared; the hash only says where to look. Losing an entry costs time, never
//! an answer.

use std::sync::Mutex;

use super::{Position, lock};
use crate::bricks::layout::Layout;

/// Enough that threads seldom meet.
const SHARDS: usize = 64;
const WAYS: usize = 8;
const PAGE: usize = 64;

type Bucket = [Visit; WAYS];

pub(super) struct Table<L> {
    shards: Vec<Mutex<Shard<L>>>,
    walls_per_shard: usize,
    hash_mask: u64,
}

/// Aligned so that two shards' locks never share a cache line.
#[repr(align(128))]
struct Shard<L> {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    /// The walls. They are apart from the buckets, so that only a likely match has to fetch one,
    /// and in pages, so that growing never copies them.
    pages: Vec<Vec<L>>,
    walls: usize,
}

/// A slot with no balls is free.
#[derive(Clone, Copy, Default)]
struct Visit {
    hash: u32,
    wall: u32,
    task: u32,
    balls: u32,
}

impl<L: Layout> Table<L> {
    /// A table that starts empty and grows to at most `bytes`. With `colliding`, every wall has
    /// the same hash.
    pub(super) fn new(bytes: usize, colliding: bool) -> Table<L> {
        let shard = || {
            Mutex::new(Shard {
                buckets: vec![Bucket::default()],
                pages: Vec::new(),
                walls: 0,
            })
        };
        // A wall has up to two slots, and the smaller buckets of the past may take as much again.
        let walls_per_shard = bytes / SHARDS / (size_of::<L>() + 4 * size_of::<Visit>());
        Table {
            shards: std::iter::repeat_with(shard).take(SHARDS).collect(),
            walls_per_shard: walls_per_shard.min(u32::MAX as usize),
            hash_mask: if colliding { 0 } else { u64::MAX },
        }
    }

    /// Says whether an earlier visit makes this one needless, and records it if not.
    #[inline(always)]
    pub(super) fn is_repeat(&self, position: &Position<L>, task: u32) -> bool {
        let hash = position.wall.hash_of_bombs() & self.hash_mask;
        let mut shard = lock(&self.shards[hash as usize % SHARDS]);
        let visit = Visit {
            hash: (hash >> 32) as u32,
            wall: 0,
            task,
            balls: position.balls as u32,
        };
        let is_repeat = shard.covers(visit, &position.wall);
        if !is_repeat {
            shard.record(visit, &position.wall, self.walls_per_shard);
        }
        is_repeat
    }
}

impl<L: Layout> Shard<L> {
    #[inline(always)]
    fn bucket_of(&self, visit: Visit) -> usize {
        visit.hash as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    fn covers(&self, visit: Visit, wall: &L) -> bool {
        for seen in &self.buckets[self.bucket_of(visit)] {
            if seen.hash == visit.hash
                && seen.task <= visit.task
                && let Some(spare_balls) = seen.balls.checked_sub(visit.balls)
                && let Some(ones) = self.pages[seen.wall as usize / PAGE][seen.wall as usize % PAGE]
                    .ones_beyond(wall)
                && ones <= spare_balls as usize
            {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn record(&mut self, visit: Visit, wall: &L, most_walls: usize) {
        let slots = self.buckets.len() * WAYS;
        if self.walls >= slots / 2 && slots < most_walls {
            self.double_buckets();
        }
        // The visit with the fewest balls saves the least work, so it is the one to go.
        let (bucket, has_room) = (self.bucket_of(visit), self.walls < most_walls);
        let usable = self.buckets[bucket]
            .iter_mut()
            .filter(|slot| slot.balls > 0 || has_room);
        let Some(slot) = usable.min_by_key(|slot| slot.balls) else {
            return;
        };
        if slot.balls > 0 {
            self.pages[slot.wall as usize / PAGE][slot.wall as usize % PAGE] = wall.clone();
        } else {
            if self.walls.is_multiple_of(PAGE) {
                self.pages.push(Vec::with_capacity(PAGE));
            }
            self.pages[self.walls / PAGE].push(wall.clone());
            slot.wall = self.walls as u32;
            self.walls += 1;
        }
        *slot = Visit {
            wall: slot.wall,
            ..visit
        };
    }

    #[cold]
    fn double_buckets(&mut self) {
        let doubled = vec![Bucket::default(); 2 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, doubled);
        for visit in old.into_iter().flatten().filter(|visit| visit.balls > 0) {
            let bucket = self.bucket_of(visit);
            let free = self.buckets[bucket].iter_mut().find(|slot| slot.balls == 0);
            *free.expect("a bucket splits in two") = visit;
        }
    }
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::{Compact, Wide};

    /// The top row of a wall whose bottom row is `1 2 1`, the balls in hand, and the task.
    type Arrival = ([u8; 3], usize, u32);

    fn is_repeat<L: Layout>(table: &Table<L>, (top, balls, task): Arrival) -> bool {
        let game = Game::new(Wall::from_rows(&[top, [1, 2, 1]]).unwrap(), balls);
        table.is_repeat(&Position::start(&game.unwrap()), task)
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
            let table = Table::<L>::new(1 << 20, colliding);
            assert!(!is_repeat(&table, first));
            assert_eq!(is_repeat(&table, second), expected, "{second:?}");
        }
    }

    #[test]
    fn a_visit_covers_only_later_positions_that_are_no_better() {
        for colliding in [false, true] {
            check::<Compact>(colliding);
            check::<Wide>(colliding);
        }
    }

    #[test]
    fn a_table_keeps_what_it_has_room_for_and_no_more() {
        let arrivals =
            || (0..512u16).map(|n| ([n / 64, n / 8 % 8, n % 8].map(|it| it as u8 + 2), 4, 1));
        for (bytes, remembered) in [(1 << 20, 500..=512), (1 << 14, 1..=64), (0, 0..=0)] {
            let table = Table::<Compact>::new(bytes, false);
            assert!(arrivals().all(|arrival| !is_repeat(&table, arrival)));
            let kept: usize = table.shards.iter().map(|shard| lock(shard).walls).sum();
            assert!(kept * size_of::<Compact>() <= bytes);
            let repeats = arrivals()
                .rev()
                .filter(|&arrival| is_repeat(&table, arrival))
                .count();
            assert!(remembered.contains(&repeats), "{repeats} in {bytes} bytes");
        }
    }

    #[test]
    fn a_full_bucket_gives_up_the_visit_with_the_fewest_balls() {
        let table = Table::<Compact>::new(1 << 20, true);
        let dear = ([9, 9, 9], 8, 1);
        assert!(!is_repeat(&table, dear));
        for n in 0..3 * WAYS as u8 {
            let cheap = ([2 + n / 8, 2 + n % 8, 0], 4, 1);
            assert!(!is_repeat(&table, cheap));
            assert!(is_repeat(&table, cheap) && is_repeat(&table, dear));
        }
    }
}
