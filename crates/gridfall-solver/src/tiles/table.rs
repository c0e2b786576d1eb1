use rustc_hash::FxHashMap;

use super::grid::Grid;

/// What the map and the allocator take for an entry, beside its board, while the map is growing.
const ENTRY_OVERHEAD: usize = 112;

/// The boards that have been searched, each with the most moves that were left on it.
///
/// The key is the whole board, so two boards with one hash are never taken for each other.
pub(super) struct Table {
    moves_left: FxHashMap<Box<[u8]>, u8>,
    /// The most boards that it may hold.
    pub(super) room: usize,
}

impl Table {
    /// It allocates nothing until it is used.
    pub(super) fn new(room: usize) -> Table {
        let moves_left = FxHashMap::default();
        Table { moves_left, room }
    }

    /// How many boards like this one fit in `bytes`.
    pub(super) fn room_in(bytes: usize, grid: &Grid) -> usize {
        bytes / (grid.bytes().len() + ENTRY_OVERHEAD)
    }

    /// Notes a visit. Returns false if there has been one with at least as many moves left.
    pub(super) fn visit(&mut self, grid: &Grid, moves_left: u8) -> bool {
        if let Some(most) = self.moves_left.get_mut(grid.bytes()) {
            let is_new = *most < moves_left;
            *most = moves_left.max(*most);
            return is_new;
        }
        if self.moves_left.len() >= self.room {
            self.forget_half();
        }
        if self.room > 0 {
            self.moves_left.insert(grid.bytes().into(), moves_left);
        }
        true
    }

    /// Boards with few moves left go first, as they are the cheapest to search again.
    fn forget_half(&mut self) {
        let mut fewest = 0;
        while self.moves_left.len() > self.room / 2 {
            fewest += 1;
            self.moves_left.retain(|_, left| *left > fewest);
        }
    }
}
