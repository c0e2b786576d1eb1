//! Judges a move of 2048 without making it, by where the tiles of one value would land.
//!
//! The *wall* is the edge that the tiles move towards.

use gridfall_model::limits::MAX_BOARD_SIDE;

use super::grid::Towards;
use crate::bits::ones;

/// With more tiles in view, a move costs no more than looking at each of them.
const MOST_TILES: usize = 32;

/// Where a move along the columns would put the tiles of one value, and how long it would leave
/// each column. That is much less work than the move. Distances are from the wall.
pub(super) struct Preview {
    pub(super) lengths: [u8; MAX_BOARD_SIDE],
    /// Whether a run has three equal tiles of at least half that value. The opposite move joins
    /// another two of them, so its result cannot be told from this one.
    pub(super) has_triple: bool,
    /// The column and the distance of each. Two in one cell have joined, and cancel out.
    tiles: [(u8, u8); MOST_TILES],
    count: usize,
}

impl Preview {
    pub(super) const EMPTY: Preview = Preview {
        lengths: [0; MAX_BOARD_SIDE],
        has_triple: false,
        tiles: [(0, 0); MOST_TILES],
        count: 0,
    };

    /// Adds a tile that stops at this distance from the first row.
    #[inline(always)]
    pub(super) fn add(&mut self, column: usize, distance: u8) {
        // Too many tiles overwrite the first ones, but then `loses_more` reads none of them.
        self.tiles[self.count % MOST_TILES] = (column as u8, distance);
        self.count += 1;
    }

    /// True only if, after a move towards this end, any further move leaves more than `spare` of
    /// the tiles without a partner. `ending_short` gives the columns that end short of a distance.
    #[inline(always)]
    pub(super) fn loses_more(
        &self,
        towards: Towards,
        spare: u32,
        ending_short: impl Fn(u8) -> u64,
    ) -> bool {
        // Except in a triple, the opposite move leaves the same tiles in the same order.
        let is_opposite = matches!(towards, Towards::LastRow);
        let is_known = self.count <= MOST_TILES && !(is_opposite && self.has_triple);
        if !is_known || self.count <= spare as usize {
            return false;
        }
        let tiles = self.tiles[..self.count].iter().map(|&(column, distance)| {
            let length = self.lengths[usize::from(column) % MAX_BOARD_SIDE];
            let distance = if is_opposite {
                length - 1 - distance
            } else {
                distance
            };
            (column, distance)
        });
        odd_lines(tiles.clone()) > spare || unpaired(tiles, ending_short) > spare
    }
}

/// A quick bound on [`unpaired`]: a row or column with an odd number of the tiles leaves one over.
/// The next move may go along either axis, so the smaller count holds.
#[inline(always)]
fn odd_lines(tiles: impl Iterator<Item = (u8, u8)>) -> u32 {
    let mut odd_columns = 0_u64;
    let mut odd_rows = 0_u64;
    for (column, distance) in tiles {
        odd_columns ^= 1 << column;
        odd_rows ^= 1 << distance;
    }
    odd_columns.count_ones().min(odd_rows.count_ones())
}

/// A move leaves at least so many of the tiles without a partner.
#[inline(always)]
fn unpaired(tiles: impl Iterator<Item = (u8, u8)>, ending_short: impl Fn(u8) -> u64) -> u32 {
    let mut rows = [0_u64; MAX_BOARD_SIDE + 1];
    let mut distances = 0;
    for (column, distance) in tiles {
        rows[usize::from(distance)] ^= 1 << column;
        distances |= 1 << distance;
    }
    let mut count = 0;
    let mut pairs_in_columns = 0;
    let mut pairs_in_rows = 0;
    for distance in ones(distances) {
        let row = rows[distance];
        count += row.count_ones();
        // The columns have no gaps, so a pair in one must touch.
        pairs_in_columns += (row & rows[distance + 1]).count_ones();
        // Adding carries each tile across the gaps beside it, to the next that its row has.
        let faced = (row << 1).wrapping_add(ending_short(distance as u8));
        pairs_in_rows += (row & faced).count_ones();
    }
    count.saturating_sub(2 * pairs_in_columns.max(pairs_in_rows))
}
