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
    pub(super) fn new() -> Preview {
        Preview {
            lengths: [0; MAX_BOARD_SIDE],
            columns: [0; MAX_BOARD_SIDE],
            distances: 0,
        }
    }

    /// Puts a tile in a cell, or takes it out again because a second one has joined it.
    #[inline]
    pub(super) fn toggle(&mut self, column: usize, distance: usize) {
        self.columns[distance] ^= 1 << column;
        self.distances |= 1 << distance;
    }

    /// The fewest of the tiles that a further move can leave without a partner.
    pub(super) fn fewest_unpaired(&self) -> u32 {
        let (mut tiles, mut in_columns, mut in_rows) = (0, 0, 0);
        let mut waiting = 0;
        for distance in ones(self.distances) {
            let here = self.columns[distance];
            // The columns have no gaps, so a pair in one must touch.
            let paired = here & waiting & self.columns[distance.saturating_sub(1)];
            waiting = here & !paired;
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
