use std::mem;

use gridfall_model::limits::MAX_BOARD_SIDE;

use crate::bits::ones;

/// Where a move along the columns would put the tiles of one value, and how long it would leave
/// each column. That is much less work than the move. Distances are from the wall.
pub(super) struct Preview {
    pub(super) lengths: [u8; MAX_BOARD_SIDE],
    /// For each distance, the columns with such a tile there.
    columns: [u64; MAX_BOARD_SIDE],
    /// The distances that may have any.
    distances: u64,
}

impl Preview {
    pub(super) const EMPTY: Preview = Preview {
        lengths: [0; MAX_BOARD_SIDE],
        columns: [0; MAX_BOARD_SIDE],
        distances: 0,
    };

    /// Puts a tile in a cell, or takes it out again because a second one has joined it.
    #[inline]
    pub(super) fn toggle(&mut self, column: usize, distance: usize) {
        self.columns[distance] ^= 1 << column;
        self.distances |= 1 << distance;
    }

    /// The fewest of the tiles that a further move can leave without a partner. It empties this.
    pub(super) fn take_unpaired(&mut self) -> u32 {
        let mut tiles = 0;
        let mut in_columns = 0;
        let mut in_rows = 0;
        let mut waiting = 0;
        let mut last_distance = 0;
        for distance in ones(mem::take(&mut self.distances)) {
            let here = mem::take(&mut self.columns[distance]);
            // The columns have no gaps, so a pair in one must touch.
            let paired = if distance == last_distance + 1 {
                here & waiting
            } else {
                0
            };
            waiting = here & !paired;
            last_distance = distance;
            // A pair in a row needs every column between to end short of that row.
            let ends_short = |&length: &u8| usize::from(length) <= distance;
            let mut left: Option<usize> = None;
            for column in ones(here) {
                let faces =
                    left.is_some_and(|left| self.lengths[left + 1..column].iter().all(ends_short));
                left = (!faces).then_some(column);
                tiles += 1;
                in_rows += u32::from(faces);
                in_columns += (paired >> column & 1) as u32;
            }
        }
        tiles - 2 * in_columns.max(in_rows)
    }
}
