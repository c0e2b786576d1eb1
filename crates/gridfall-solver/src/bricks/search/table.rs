//! A hash table of walls that threads share, and that grows up to a limit.
//!
//! Walls with the same bombs share a bucket, so that one can speak for another. The hash only says
//! where to look: callers compare whole walls. Losing an entry costs time, never an answer.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::bits::ones;
use crate::bricks::layout::{Layout, Planes};

/// Enough that threads seldom meet.
const SHARDS: usize = 64;
/// Walls with the same bombs compete for this many slots, which fill two cache lines at most.
const WAYS: usize = 8;
/// Entries to a page. A shard which is hardly used should take little, but on a second thread each
/// new page can cost a system call.
const PAGE: usize = 64;

type Entry<L, V> = (Planes<L>, V);

pub(super) struct Table<L, V> {
    shards: Vec<Mutex<Shard<L, V>>>,
    entries_per_shard: usize,
    hash_mask: u64,
}

/// Aligned so that two shards' locks never share a cache line.
#[repr(align(128))]
struct Shard<L, V> {
    /// A power of two of them, once the shard is in use.
    buckets: Vec<[Slot; WAYS]>,
    /// The entries. They are apart from the buckets, so that only a likely match has to fetch one,
    /// and in pages, so that growing never copies them.
    pages: Vec<Vec<Entry<L, V>>>,
    entries: usize,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    entry: u32,
    /// The most balls that the wall has been met with. A slot with none is free.
    balls: u32,
}

/// The place for the walls with certain bombs, locked.
pub(super) struct Bucket<'a, L, V> {
    shard: MutexGuard<'a, Shard<L, V>>,
    hash: u32,
    most_entries: usize,
}

impl<L: Layout, V> Table<L, V> {
    /// A table that starts empty and grows to at most `bytes`. With `colliding`, every wall has
    /// the same hash.
    pub(super) fn new(bytes: usize, colliding: bool) -> Table<L, V> {
        let shard = || {
            Mutex::new(Shard {
                buckets: Vec::new(),
                pages: Vec::new(),
                entries: 0,
            })
        };
        // An entry has up to two slots, and the smaller buckets of the past may take as much again.
        let entry_bytes = size_of::<Entry<L, V>>() + 4 * size_of::<Slot>();
        Table {
            shards: std::iter::repeat_with(shard).take(SHARDS).collect(),
            entries_per_shard: (bytes / SHARDS / entry_bytes).min(u32::MAX as usize),
            hash_mask: if colliding { 0 } else { u64::MAX },
        }
    }

    #[inline(always)]
    pub(super) fn lock(&self, wall: &Planes<L>) -> Bucket<'_, L, V> {
        let hash = wall.hash_of_bombs() & self.hash_mask;
        // A panic on another thread reaches the caller through the pool, so poison adds nothing.
        let locked = self.shards[hash as usize % SHARDS].lock();
        let mut shard = locked.unwrap_or_else(PoisonError::into_inner);
        let slots = shard.buckets.len() * WAYS;
        if shard.entries >= slots / 2 && slots < self.entries_per_shard.max(1) {
            shard.double_buckets();
        }
        Bucket {
            shard,
            hash: (hash >> 32) as u32,
            most_entries: self.entries_per_shard,
        }
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.shards
            .iter()
            .map(|shard| shard.lock().unwrap().entries)
            .sum()
    }
}

impl<L: Layout, V> Bucket<'_, L, V> {
    /// The entries that are likely to have these bombs, of those met with at least `balls`.
    #[inline(always)]
    pub(super) fn entries(&self, balls: usize) -> impl Iterator<Item = &Entry<L, V>> {
        let slots = &self.shard.buckets[self.shard.bucket_of(self.hash)];
        ones(matches(slots, self.hash, balls)).map(|way| {
            let entry = slots[way].entry as usize;
            &self.shard.pages[entry / PAGE][entry % PAGE]
        })
    }

    /// The value for this very wall, which is now met with `balls`.
    #[inline(always)]
    pub(super) fn find(&mut self, wall: &Planes<L>, balls: usize) -> Option<&mut V> {
        let bucket = self.shard.bucket_of(self.hash);
        let Shard { buckets, pages, .. } = &mut *self.shard;
        for way in ones(matches(&buckets[bucket], self.hash, 1)) {
            let slot = &mut buckets[bucket][way];
            let page = slot.entry as usize / PAGE;
            let index = slot.entry as usize % PAGE;
            let seen = &pages[page][index].0;
            if (seen.bricks ^ wall.bricks).is_empty() && seen.ones_beyond(wall).is_some() {
                slot.balls = slot.balls.max(balls as u32);
                return Some(&mut pages[page][index].1);
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, wall: &Planes<L>, balls: usize, value: V) {
        let shard = &mut *self.shard;
        let bucket = shard.bucket_of(self.hash);
        let has_room = shard.entries < self.most_entries;
        let usable = shard.buckets[bucket]
            .iter_mut()
            .filter(|slot| slot.balls > 0 || has_room);
        // The entry with the fewest balls saves the least work, so it is the one to go.
        let Some(slot) = usable.min_by_key(|slot| slot.balls) else {
            return;
        };
        let entry = (*wall, value);
        if slot.balls > 0 {
            shard.pages[slot.entry as usize / PAGE][slot.entry as usize % PAGE] = entry;
        } else {
            if shard.entries.is_multiple_of(PAGE) {
                shard
                    .pages
                    .push(Vec::with_capacity(PAGE.min(self.most_entries)));
            }
            shard.pages[shard.entries / PAGE].push(entry);
            slot.entry = shard.entries as u32;
            shard.entries += 1;
        }
        slot.hash = self.hash;
        slot.balls = balls as u32;
    }
}

/// The slots with this hash and at least `balls`, as bits, which takes no branch.
#[inline(always)]
fn matches(slots: &[Slot; WAYS], hash: u32, balls: usize) -> u64 {
    let mut ways = 0;
    for (way, slot) in slots.iter().enumerate() {
        ways |= u64::from((slot.hash == hash) & (slot.balls >= balls as u32)) << way;
    }
    ways
}

impl<L, V> Shard<L, V> {
    #[inline(always)]
    fn bucket_of(&self, hash: u32) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    #[cold]
    fn double_buckets(&mut self) {
        let doubled = vec![[Slot::default(); WAYS]; (2 * self.buckets.len()).max(1)];
        let old = std::mem::replace(&mut self.buckets, doubled);
        for slot in old.into_iter().flatten().filter(|slot| slot.balls > 0) {
            let bucket = self.bucket_of(slot.hash);
            let free = self.buckets[bucket].iter_mut().find(|slot| slot.balls == 0);
            *free.expect("a bucket splits in two") = slot;
        }
    }
}
