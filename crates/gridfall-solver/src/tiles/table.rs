use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::grid::Grid;

/// What the map and the allocator take for an entry, beside its board, while the map is growing.
const ENTRY_OVERHEAD: usize = 136;

struct Entry {
    board: Box<[u8]>,
    moves_left: u8,
}

/// The boards that have been searched, each with the most moves that were left on it.
///
/// The hash is the key, so that the map can grow without reading the boards again. It only finds
/// an entry: the boards are then compared, and of two with one hash the later is kept.
pub(super) struct Table {
    entries: FxHashMap<u64, Entry>,
    /// The most boards that it may hold.
    pub(super) room: usize,
}

impl Table {
    /// It allocates nothing until it is used.
    pub(super) fn new(room: usize) -> Table {
        let entries = FxHashMap::default();
        Table { entries, room }
    }

    /// How many boards like this one fit in `bytes`.
    pub(super) fn room_in(bytes: usize, grid: &Grid) -> usize {
        bytes / (grid.bytes().len() + ENTRY_OVERHEAD)
    }

    /// Notes a visit. Returns false if there has been one with at least as many moves left.
    pub(super) fn visit(&mut self, grid: &Grid, moves_left: u8, colliding: bool) -> bool {
        let board = grid.bytes();
        let hash = if colliding {
            0
        } else {
            FxBuildHasher.hash_one(board)
        };
        if let Some(entry) = self.entries.get_mut(&hash)
            && *entry.board == *board
        {
            let is_new = entry.moves_left < moves_left;
            entry.moves_left = moves_left.max(entry.moves_left);
            return is_new;
        }
        if self.entries.len() >= self.room {
            self.forget_half();
        }
        if self.room > 0 {
            let board = board.into();
            self.entries.insert(hash, Entry { board, moves_left });
        }
        true
    }

    /// Boards with few moves left go first, as they are the cheapest to search again.
    fn forget_half(&mut self) {
        let mut fewest = 0;
        while self.entries.len() > self.room / 2 {
            fewest += 1;
            self.entries.retain(|_, entry| entry.moves_left > fewest);
        }
    }
}
