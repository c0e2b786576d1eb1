//! How a wrong program lets a cluster fall.

use std::cmp::Reverse;
use std::collections::HashSet;

use gridfall_harness::{Point, neighbours};

use super::flaw::Flaw::*;
use super::flaw::Habit::*;
use super::program::{Crash, Program};

/// Half of the longest drop.
const DROP_CAP: usize = 50;

impl Program {
    pub(super) fn let_fall(&mut self, mut cluster: Vec<Point>, hit: Point) -> Result<(), Crash> {
        // By columns, each from its lowest cell up.
        cluster.sort_unstable();
        let pieces = match self.flaw {
            ColumnsFall => cluster.chunks(1).collect(),
            ColumnsFallWhole => cluster.chunk_by(in_one_column).collect(),
            RowsFall => {
                cluster.sort_by_key(|&(_, y)| y);
                cluster.chunk_by(|(_, a), (_, b)| a == b).collect()
            }
            SizeInOneByte => vec![&cluster[..cluster.len() % 256]],
            _ => vec![&cluster[..]],
        };
        for piece in pieces {
            self.drop_piece(piece, hit)?;
        }
        Ok(())
    }

    fn drop_piece(&mut self, piece: &[Point], hit: Point) -> Result<(), Crash> {
        for &point in piece {
            self.cave.set(point, 0);
        }
        let distance = self.distance(piece);
        if self.has(ChecksBounds) && piece.iter().any(|&(_, y)| y < distance) {
            return Err(Crash);
        }
        let top_left = piece.iter().min_by_key(|&&(x, y)| (Reverse(y), x));
        let order = match (self.flaw, top_left) {
            (MovedInPlaceFromTop, Some(&start)) => breadth_first(piece, &[start]),
            (MovedInPlaceFromHit, _) => breadth_first(piece, &neighbours(hit)),
            _ => piece.iter().copied().rev().collect(),
        };
        for (x, y) in order {
            if self.erases_as_it_moves() {
                self.cave.set((x, y), 0);
            }
            self.cave.set((x, y.wrapping_sub(distance)), 1);
        }
        Ok(())
    }

    /// How far a piece falls, once it has been lifted out of the cave.
    fn distance(&self, piece: &[Point]) -> usize {
        let lowest = piece.iter().map(|&(_, y)| y).min().unwrap_or(0);
        let measured = self.cells_measured(piece, lowest).into_iter();
        let room = measured
            .map(|point| self.room_below(point))
            .min()
            .unwrap_or(0);
        match self.flaw {
            LoneFloorCell | NeighbourOnFloor if !self.has(MeasuresFirst) => room.max(1),
            FallsThrough => lowest,
            FloorOneHigh => room.min(lowest.saturating_sub(1)),
            FallsOneRow => room.min(1),
            DropCapped => room.min(DROP_CAP),
            SticksToSides => (1..room)
                .find(|&fallen| self.touches(piece, fallen))
                .unwrap_or(room),
            OwnCellsBlock => {
                let pairs = piece
                    .chunk_by(in_one_column)
                    .flat_map(<[Point]>::array_windows);
                let gaps = pairs.map(|[(_, lower), (_, upper)]| upper - lower - 1);
                gaps.filter(|&gap| gap > 0).fold(room, usize::min)
            }
            _ => room,
        }
    }

    fn cells_measured(&self, piece: &[Point], lowest: usize) -> Vec<Point> {
        let columns = piece.chunk_by(in_one_column);
        match self.flaw {
            BottomRowOnly => piece
                .iter()
                .copied()
                .filter(|&(_, y)| y == lowest)
                .collect(),
            LowestCellsOnly => columns.map(|column| column[0]).collect(),
            ColumnScanStops => {
                let is_on_own =
                    |&(x, y): &Point| piece.binary_search(&(x, y.wrapping_sub(1))).is_ok();
                let scanned =
                    columns.flat_map(|column| column.iter().take_while(|cell| !is_on_own(cell)));
                scanned.copied().collect()
            }
            StopsAtFirstLedge => {
                let above_ledge = |column: &[Point]| {
                    let (x, top) = column[column.len() - 1];
                    let lowest_free = top - self.room_below((x, top));
                    column.iter().copied().find(|&(_, y)| y >= lowest_free)
                };
                columns.filter_map(above_ledge).collect()
            }
            _ => piece.to_vec(),
        }
    }

    fn room_below(&self, (x, y): Point) -> usize {
        (0..y)
            .rev()
            .take_while(|&y| self.cave.get((x, y)) == 0 || self.is_unseen((x, y)))
            .count()
    }

    fn touches(&self, piece: &[Point], fallen: usize) -> bool {
        let mut around = piece.iter().flat_map(|&(x, y)| neighbours((x, y - fallen)));
        around.any(|point| self.cave.get(point) != 0)
    }
}

/// A piece in the order of a fill with a queue, from the first of `starts` that is in it.
fn breadth_first(piece: &[Point], starts: &[Point]) -> Vec<Point> {
    let mut unseen: HashSet<Point> = piece.iter().copied().collect();
    let first = starts.iter().find_map(|start| unseen.take(start));
    let mut order: Vec<Point> = first.into_iter().collect();
    let mut next = 0;
    while let Some(&point) = order.get(next) {
        order.extend(
            neighbours(point)
                .iter()
                .filter_map(|near| unseen.take(near)),
        );
        next += 1;
    }
    order
}

fn in_one_column((a, _): &Point, (b, _): &Point) -> bool {
    a == b
}
