use rustc_hash::FxHashMap;

use super::grid::Grid;

/// What the map and the allocator take for an entry, beside its board, while the map is growing.
const ENTRY_OVERHEAD: usize = 112;

/// The boards that have been searched, each with the most moves that were left on it.
#[derive(Default)]
pub(super) struct Table {
    entries: FxHashMap<Box<[u8]>, u8>,
    /// The most boards that it may hold.
    pub(super) room: usize,
}

impl Table {
    /// How many boards of this side fit in `bytes`.
    pub(super) fn room_in(bytes: usize, side: usize) -> usize {
        bytes / (side * side + ENTRY_OVERHEAD)
    }

    /// Notes a visit. Returns false if there has been one with at least as many moves left.
    pub(super) fn visit(&mut self, grid: &Grid, moves_left: u8) -> bool {
        let mut board = Vec::with_capacity(grid.len() * grid.len());
        for row in grid {
            board.extend(&row.0[..grid.len()]);
        }
        if self.entries.len() >= self.room {
            self.forget_half();
        }
        let most = self.entries.entry(board.into()).or_default();
        let is_new = *most < moves_left;
        *most = moves_left.max(*most);
        is_new
    }

    /// Boards with few moves left go first, as they are the cheapest to search again.
    fn forget_half(&mut self) {
        let mut fewest = 0;
        while self.entries.len() > self.room / 2 {
            fewest += 1;
            self.entries.retain(|_, moves_left| *moves_left > fewest);
        }
    }
}
