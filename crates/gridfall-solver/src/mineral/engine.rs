//! One throw: the hit, and whatever falls after it.

use std::ops::Range;

use gridfall_model::mineral::{Cave, Flags, Side, Throw};

use super::avalanche::Clusters;
use super::grid::{Grid, Part, Spot};
use super::outline::cut_loose;
use super::piece::Piece;
use crate::bits::length;

/// As much about a throw's falls as costs nothing to know.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fell {
    Nothing,
    One,
    OneOntoLedge,
    Several,
}

impl Fell {
    /// Flags throw number `index`, unless an earlier throw broke the same promise.
    #[inline]
    pub(super) fn record(self, index: usize, flags: &mut Flags) {
        match self {
            Fell::Nothing | Fell::One => {}
            Fell::OneOntoLedge => flags.ledge = flags.ledge.or(Some(index)),
            Fell::Several => flags.two_clusters = flags.two_clusters.or(Some(index)),
        }
    }
}

/// For callers who want events: each cluster as it was before its fall, and how far it fell.
pub(super) type Log = Vec<(Vec<Part>, usize)>;

#[derive(Clone, Debug)]
pub(super) struct Engine {
    grid: Grid,
    /// For each row, the words outside which it is empty. Sticks narrow it as they fly.
    occupied: Vec<Range<u32>>,
    has_loose: bool,
    pieces: [Piece; 2],
}

impl Engine {
    pub(super) fn new(cave: &Cave) -> Engine {
        let grid = Grid::new(cave);
        let mut pieces = <[Piece; 2]>::default();
        let has_loose = !loose_minerals(&grid, &mut pieces[0]).is_empty();
        let mut engine = Engine {
            grid,
            occupied: vec![0..0; cave.height()],
            has_loose,
            pieces,
        };
        engine.reopen(0..cave.height());
        engine
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn has_loose(&self) -> bool {
        self.has_loose
    }

    /// Plays a throw along a row of the cave. Returns the hit, if there was one.
    #[inline]
    pub(super) fn throw(&mut self, throw: Throw, log: Option<&mut Log>) -> (Option<Spot>, Fell) {
        let hit = self.break_first_mineral(throw);
        let fell = if self.has_loose {
            self.drop_everything_loose(log)
        } else {
            match hit.map(|hit| cut_loose(&self.grid, hit)) {
                Some([Some(one), None]) => self.drop_one(one.part(), log),
                Some([Some(one), Some(other)]) => self.drop_two([one.part(), other.part()], log),
                _ => Fell::Nothing,
            }
        };
        (hit, fell)
    }

    #[inline]
    fn break_first_mineral(&mut self, Throw { row, side }: Throw) -> Option<Spot> {
        let occupied = &mut self.occupied[row];
        while occupied.start < occupied.end {
            let word = match side {
                Side::Left => occupied.start,
                Side::Right => occupied.end - 1,
            } as usize;
            let bit = match (self.grid[word], side) {
                (0, Side::Left) => {
                    occupied.start += 1;
                    continue;
                }
                (0, Side::Right) => {
                    occupied.end -= 1;
                    continue;
                }
                (bits, Side::Left) => bits.trailing_zeros() as usize,
                (bits, Side::Right) => length(bits) - 1,
            };
            self.grid[word] &= !(1 << bit);
            return Some(Spot::new(word, bit));
        }
        None
    }

    fn drop_one(&mut self, seed: Part, log: Option<&mut Log>) -> Fell {
        let piece = &mut self.pieces[0];
        piece.lift(&mut self.grid, [seed]);
        let distance = piece.fall_distance(&self.grid, 0);
        let on_ledge = piece.catches_on_ledge(&self.grid, distance);
        self.land(0, distance, log);
        if on_ledge {
            Fell::OneOntoLedge
        } else {
            Fell::One
        }
    }

    /// The two fall together until one stops. The other may then land on it.
    fn drop_two(&mut self, seeds: [Part; 2], mut log: Option<&mut Log>) -> Fell {
        for (piece, seed) in self.pieces.iter_mut().zip(seeds) {
            piece.lift(&mut self.grid, [seed]);
        }
        let distances = self
            .pieces
            .each_mut()
            .map(|piece| piece.fall_distance(&self.grid, 0));
        let (first, last) = if distances[0] <= distances[1] {
            (0, 1)
        } else {
            (1, 0)
        };
        self.land(first, distances[first], log.as_deref_mut());
        let distance = self.pieces[last].fall_distance(&self.grid, distances[first]);
        self.land(last, distance, log);
        Fell::Several
    }

    #[cold]
    fn drop_everything_loose(&mut self, log: Option<&mut Log>) -> Fell {
        self.has_loose = false;
        let loose = loose_minerals(&self.grid, &mut self.pieces[0]);
        let clusters = Clusters::of(loose, &mut self.pieces[0]);
        let Some(first) = clusters.iter().next() else {
            return Fell::Nothing;
        };
        if clusters.iter().len() == 1 {
            return self.drop_one(first[0], log);
        }
        let distances = clusters.fall(&mut self.grid);
        self.reopen(0..self.grid.height());
        if let Some(log) = log {
            log.extend(clusters.iter().map(<[Part]>::to_vec).zip(distances));
        }
        Fell::Several
    }

    fn land(&mut self, piece: usize, distance: usize, log: Option<&mut Log>) {
        let (grid, piece) = (&mut self.grid, &mut self.pieces[piece]);
        if let Some(log) = log {
            log.push((piece.parts().collect(), distance));
        }
        let (first, last) = piece.extent().into_inner();
        let rows = grid.row_of(first) - distance..grid.row_of(last) - distance + 1;
        let shift = distance * grid.stride();
        piece.drain(|part| grid[part.word - shift] |= part.bits);
        self.reopen(rows);
    }

    /// Forgets what sticks have learnt about these rows.
    fn reopen(&mut self, rows: Range<usize>) {
        for row in rows {
            let words = self.grid.row(row);
            self.occupied[row] = words.start as u32..words.end as u32;
        }
    }
}

/// What is left of the cave once everything joined to the floor is taken away.
pub(super) fn loose_minerals(grid: &Grid, scratch: &mut Piece) -> Grid {
    let mut loose = grid.without_frame();
    scratch.lift(
        &mut loose,
        grid.row(0).map(|word| Part {
            word,
            bits: u64::MAX,
        }),
    );
    scratch.drain(|_| {});
    loose
}
