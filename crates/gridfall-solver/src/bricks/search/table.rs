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

/// Enough that threads seldom meet, and that growing one shard needs little extra memory.
const SHARDS: usize = 64;
const WAYS: usize = 8;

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
    /// Apart from the buckets, so that only a likely match has to fetch one.
    walls: Vec<L>,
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
                walls: Vec::new(),
            })
        };
        // A wall may have four slots, and a shard that is growing is briefly there twice.
        let walls_per_shard = bytes / (SHARDS + 1) / (size_of::<L>() + 4 * size_of::<Visit>());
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
        if shard.walls.len() == shard.room() && shard.room() < self.walls_per_shard {
            shard.grow(self.walls_per_shard);
        }
        let Shard { buckets, walls } = &mut *shard;
        let (hash, balls) = ((hash >> 32) as u32, position.balls as u32);
        let bucket = bucket_for(buckets, hash);

        let covers = |seen: &Visit| {
            seen.hash == hash
                && seen.balls >= balls
                && seen.task <= task
                && (walls[seen.wall as usize].ones_beyond(&position.wall))
                    .is_some_and(|ones| seen.balls >= balls + ones as u32)
        };
        if bucket.iter().any(covers) {
            return true;
        }

        // The visit with the fewest balls saves the least work, so it is the one to go.
        let is_full = walls.len() == self.walls_per_shard;
        let slots = bucket.iter_mut().filter(|slot| slot.balls > 0 || !is_full);
        if let Some(slot) = slots.min_by_key(|slot| slot.balls) {
            if slot.balls == 0 {
                slot.wall = walls.len() as u32;
                walls.push(position.wall.clone());
            } else {
                walls[slot.wall as usize] = position.wall.clone();
            }
            *slot = Visit {
                hash,
                wall: slot.wall,
                task,
                balls,
            };
        }
        false
    }
}

impl<L> Shard<L> {
    /// How many walls the buckets take before they are half full.
    fn room(&self) -> usize {
        self.buckets.len() * WAYS / 2
    }

    #[cold]
    fn grow(&mut self, most_walls: usize) {
        let doubled = vec![Bucket::default(); 2 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, doubled);
        for visit in old.into_iter().flatten().filter(|visit| visit.balls > 0) {
            let mut slots = bucket_for(&mut self.buckets, visit.hash).iter_mut();
            *slots
                .find(|slot| slot.balls == 0)
                .expect("a bucket splits in two") = visit;
        }
        self.walls
            .reserve_exact(self.room().min(most_walls) - self.walls.len());
    }
}

#[inline(always)]
fn bucket_for(buckets: &mut [Bucket], hash: u32) -> &mut Bucket {
    &mut buckets[hash as usize & (buckets.len() - 1)]
}
