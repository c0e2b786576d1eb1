//! One throw: the hit, and whatever falls after it.

use gridfall_model::mineral::{Cave, Flags, Throw};

use super::avalanche::Clusters;
use super::board::Board;
use super::grid::{Grid, Part, Spot};
use super::memory::Memory;
use super::outline::{cut_loose, joined_nearby};
use super::piece::Piece;
use crate::switches::Switches;

/// How many clusters a throw made fall, and whether a lone one caught on a ledge. That is all that
/// [`Flags`] needs, and it is known without listing their cells.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fell {
    Nothing,
    One,
    OneOntoLedge,
    Several,
}

impl Fell {
    /// The fall of one piece, for which [`Piece::fall_distance`] has just given `distance`.
    fn alone(piece: &Piece, grid: &Grid, distance: usize) -> Fell {
        if piece.catches_on_ledge(grid, distance) {
            Fell::OneOntoLedge
        } else {
            Fell::One
        }
    }

    /// Notes throw number `index` in `flags`, which keep only the first throw of each kind.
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
    board: Board,
    memory: Memory,
    /// Whether the cave began with clusters in the air. The first throw drops them.
    has_loose: bool,
    /// Empty between throws.
    pieces: [Piece; 2],
}

impl Engine {
    pub(super) fn new(cave: &Cave, switches: Switches) -> Engine {
        let board = Board::new(cave, switches);
        let mut pieces = <[Piece; 2]>::default();
        Engine {
            has_loose: !loose_minerals(&board.grid, &mut pieces[0]).is_empty(),
            board,
            memory: Memory::new(switches),
            pieces,
        }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.board.grid
    }

    pub(super) fn has_loose(&self) -> bool {
        self.has_loose
    }

    /// Plays a throw along a row of the cave. Returns the hit, if there was one.
    #[inline(always)]
    pub(super) fn throw(&mut self, throw: Throw, log: Option<&mut Log>) -> (Option<Spot>, Fell) {
        let hit = self.board.first_mineral(throw);
        let mut chipped = None;
        if let Some(hit) = hit {
            self.board.empty(self.grid().part(hit));
            chipped = self
                .memory
                .note_hit(&self.board.grid, hit, &mut self.pieces[0]);
        }
        if self.has_loose {
            return (hit, self.drop_everything_loose(log));
        }
        let Some(hit) = hit else {
            return (None, Fell::Nothing);
        };
        let neighbourhood = self.grid().neighbourhood(hit);
        if joined_nearby(neighbourhood) {
            return (Some(hit), Fell::Nothing);
        }
        (Some(hit), self.drop_cut(hit, neighbourhood, chipped, log))
    }

    /// Drops whatever `hit` has cut loose. `chipped` is the piece in [`Memory`] that was hit.
    /// It is not inlined: most throws cut nothing, and their loop is quicker without it.
    #[inline(never)]
    fn drop_cut(
        &mut self,
        hit: Spot,
        neighbourhood: usize,
        chipped: Option<usize>,
        log: Option<&mut Log>,
    ) -> Fell {
        let Board { grid, trails, .. } = &mut self.board;
        if let Some(index) = self.memory.sole_loose_piece(grid, hit, chipped) {
            return self.slide(index, log);
        }
        let seeds = cut_loose(grid, hit, neighbourhood, Some(trails));
        match seeds.map(|seed| seed.map(|spot| grid.part(spot))) {
            [Some(one), None] => self.drop_one(one, log),
            [Some(one), Some(other)] => self.drop_two([one, other], log),
            _ => Fell::Nothing,
        }
    }

    /// Drops a remembered piece without lifting it.
    fn slide(&mut self, index: usize, log: Option<&mut Log>) -> Fell {
        let landed = self.memory.landed(index);
        landed.trim_edges();
        let distance = landed.piece.fall_distance(&self.board.grid, 0);
        let fell = Fell::alone(&landed.piece, &self.board.grid, distance);
        if let Some(log) = log {
            log.push((landed.piece.parts().collect(), distance));
        }
        for _ in 0..distance {
            landed.lower(&mut self.board);
        }
        self.memory.note_slide(index, distance);
        fell
    }

    fn drop_one(&mut self, seed: Part, log: Option<&mut Log>) -> Fell {
        self.lift(0, seed);
        let distance = self.pieces[0].fall_distance(&self.board.grid, 0);
        let fell = Fell::alone(&self.pieces[0], &self.board.grid, distance);
        self.land(0, distance, log);
        self.memory.note_landing(&mut self.pieces[0], distance);
        fell
    }

    /// The two fall together until one stops. The other may then land on it.
    fn drop_two(&mut self, seeds: [Part; 2], mut log: Option<&mut Log>) -> Fell {
        self.lift(0, seeds[0]);
        self.lift(1, seeds[1]);
        let grid = &self.board.grid;
        let distances = self
            .pieces
            .each_mut()
            .map(|piece| piece.fall_distance(grid, 0));
        let first = usize::from(distances[1] < distances[0]);
        let last = 1 - first;
        let together = distances[first];
        self.land(first, together, log.as_deref_mut());
        let distance = self.pieces[last].fall_distance(&self.board.grid, together);
        self.land(last, distance, log);
        // Each has seen the other move, so they may touch anywhere.
        for piece in &mut self.pieces {
            self.memory.note_landing(piece, usize::MAX);
        }
        Fell::Several
    }

    #[cold]
    fn drop_everything_loose(&mut self, log: Option<&mut Log>) -> Fell {
        self.has_loose = false;
        let loose = loose_minerals(&self.board.grid, &mut self.pieces[0]);
        let clusters = Clusters::of(loose, &mut self.pieces[0]);
        let Some(first) = clusters.iter().next() else {
            return Fell::Nothing;
        };
        if clusters.iter().len() == 1 {
            return self.drop_one(first[0], log);
        }
        // This is the first throw, so there is no trail or remembered piece to tell.
        let distances = clusters.fall(&mut self.board.grid);
        self.board.reopen_rows();
        if let Some(log) = log {
            log.extend(clusters.iter().map(<[Part]>::to_vec).zip(distances));
        }
        Fell::Several
    }

    #[inline]
    fn lift(&mut self, piece: usize, seed: Part) {
        let piece = &mut self.pieces[piece];
        self.memory.lift(piece, &mut self.board.grid, seed);
        piece.find_underside();
    }

    #[inline]
    fn land(&mut self, piece: usize, distance: usize, log: Option<&mut Log>) {
        let piece = &mut self.pieces[piece];
        if let Some(log) = log {
            log.push((piece.parts().collect(), distance));
        }
        piece.sink(distance);
        self.board.put(piece);
    }
}

/// What is left of the cave once everything joined to the floor is taken away.
pub(super) fn loose_minerals(grid: &Grid, scratch: &mut Piece) -> Grid {
    let mut loose = grid.without_frame();
    scratch.erase(
        &mut loose,
        grid.strips().map(|strip| Part {
            word: grid.word(0, strip),
            bits: u64::MAX,
        }),
    );
    loose
}
