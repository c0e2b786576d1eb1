//! The transposition table: positions that the search has already entered.
//!
//! If an earlier line reached the same wall with at least as many balls, then whatever follows
//! here can follow there, so the first best line does not pass through here. Whole walls are
//! compared; the hash only chooses a slot. Losing an entry costs time, never an answer.

use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;

use rustc_hash::FxBuildHasher;

use super::lock;

/// Enough that threads seldom meet, and that growing one shard needs little extra memory.
const SHARDS: usize = 64;
const FIRST_SLOTS: usize = 16;
const GROWTH: usize = 4;

pub(super) struct Table<K> {
    shards: Vec<Mutex<Shard<K>>>,
    most_slots: usize,
}

/// Aligned so that two shards' locks never share a cache line.
#[repr(align(128))]
struct Shard<K> {
    slots: Vec<Option<Entry<K>>>,
    written: usize,
}

struct Entry<K> {
    wall: K,
    balls: u8,
    task: u32,
}

impl<K: Eq + Hash> Table<K> {
    /// A table that starts empty and grows to at most `bytes`, or to one slot a shard.
    pub(super) fn new(bytes: usize) -> Table<K> {
        let shards = (0..SHARDS).map(|_| {
            Mutex::new(Shard {
                slots: Vec::new(),
                written: 0,
            })
        });
        // One shard's worth is held back for the old slots of a shard that is growing.
        let most_slots = (bytes / (SHARDS + 1) / size_of::<Option<Entry<K>>>()).max(1);
        Table {
            shards: shards.collect(),
            most_slots,
        }
    }

    /// Records a visit, and says whether an earlier one makes it needless.
    #[inline(always)]
    pub(super) fn is_repeat(&self, wall: K, balls: usize, task: u32) -> bool {
        let hash = FxBuildHasher.hash_one(&wall);
        let mut shard = lock(&self.shards[hash as usize % SHARDS]);
        if shard.written >= shard.slots.len() / 2 && shard.slots.len() < self.most_slots {
            shard.grow(self.most_slots);
        }
        let slot = shard.slot(hash);
        let covers = |seen: &Entry<K>| {
            usize::from(seen.balls) >= balls && seen.task <= task && seen.wall == wall
        };
        if slot.as_ref().is_some_and(covers) {
            return true;
        }
        *slot = Some(Entry {
            wall,
            balls: balls as u8,
            task,
        });
        shard.written += 1;
        false
    }
}

impl<K: Hash> Shard<K> {
    #[inline(always)]
    fn slot(&mut self, hash: u64) -> &mut Option<Entry<K>> {
        let index = (u128::from(hash) * self.slots.len() as u128) >> 64;
        &mut self.slots[index as usize]
    }

    #[cold]
    fn grow(&mut self, most_slots: usize) {
        let size = (self.slots.len() * GROWTH).max(FIRST_SLOTS).min(most_slots);
        let old = std::mem::replace(&mut self.slots, (0..size).map(|_| None).collect());
        for entry in old.into_iter().flatten() {
            let hash = FxBuildHasher.hash_one(&entry.wall);
            *self.slot(hash) = Some(entry);
        }
    }
}
