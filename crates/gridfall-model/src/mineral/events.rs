use super::cave::Cave;
use super::game::Throw;
use crate::cell::Cell;

/// What one throw did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The throw.
    pub throw: Throw,
    /// The mineral that it broke, if it met one.
    pub hit: Option<Cell>,
    /// The clusters that fell afterwards, in the order of their first cells.
    pub falls: Vec<Fall>,
}

impl Turn {
    #[doc(hidden)]
    pub fn new(throw: Throw, hit: Option<Cell>, mut falls: Vec<Fall>) -> Turn {
        falls.sort_by(|a, b| a.cells.cmp(&b.cells));
        Turn { throw, hit, falls }
    }
}

/// One cluster's fall. All cells are given as they were before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// The cluster, in order.
    pub cells: Vec<Cell>,
    /// How many rows it fell: at least one.
    pub distance: usize,
    /// Those of its cells that came to rest on the floor or on another cluster, in order.
    pub stops: Vec<Cell>,
}

impl Fall {
    #[doc(hidden)]
    pub fn new(mut cells: Vec<Cell>, distance: usize, mut stops: Vec<Cell>) -> Fall {
        cells.sort_unstable();
        stops.sort_unstable();
        Fall {
            cells,
            distance,
            stops,
        }
    }

    /// Whether it was stopped only by cells that have more of the cluster below them. The
    /// `mineral` judge promises that this never happens; the `mineral2` judge does not.
    pub fn caught_on_ledge(&self) -> bool {
        let mut lowest_rows = Vec::new();
        for cell in self.cells.iter().rev() {
            lowest_rows.resize(lowest_rows.len().max(cell.column + 1), 0);
            lowest_rows[cell.column] = cell.row;
        }
        let is_lowest = |stop: &Cell| lowest_rows.get(stop.column) == Some(&stop.row);
        !self.stops.iter().any(is_lowest)
    }
}

/// Which of the judges' promises a game broke. The game has one answer all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// Something was loose before the first throw.
    pub loose_at_start: bool,
    /// The first throw after which two or more clusters fell.
    pub two_clusters: Option<usize>,
    /// The first throw after which one cluster fell alone and was
    /// [caught on a ledge](Fall::caught_on_ledge).
    pub ledge: Option<usize>,
}

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cave after the last throw.
    pub cave: Cave,
    /// The promises broken on the way.
    pub flags: Flags,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(cave: Cave, flags: Flags) -> Solution {
        Solution { cave, flags }
    }
}
