//! The few landed pieces that would cost most to find again.

use std::mem;

use super::grid::{Grid, Part, Spot, UP};
use super::landed::Landed;
use super::outline::joined_nearby;
use super::piece::Piece;
use crate::switches::{Switch, Switches};

/// Every hit and every landing is shown to each, and each has a bit for every cell of the cave.
const PIECES: usize = 3;
/// A piece that took less work to lift is as quickly lifted again.
const LEAST_WORK: usize = 256;
/// How many words a fill visits before it looks whether it has entered a remembered piece. A look
/// costs about a visit, and so many visits are little beside [`LEAST_WORK`].
const VISITS_BETWEEN_LOOKS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    switches: Switches,
    kept: Vec<Kept>,
    /// Empty pieces, for their buffers.
    spare: Vec<Piece>,
    hits: usize,
    /// The words that have just gained cells. It is a field only for its buffer.
    arrivals: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Kept {
    landed: Landed,
    /// The count of hits at which it is forgotten, unless it has fallen again. It gets a hit for
    /// each unit of its work, so keeping it in vain costs about as much as lifting it once more.
    expiry: usize,
}

impl Memory {
    pub(super) fn new(switches: Switches) -> Memory {
        Memory {
            switches,
            ..Memory::default()
        }
    }

    pub(super) fn landed(&mut self, index: usize) -> &mut Landed {
        &mut self.kept[index].landed
    }

    /// Must be told of every hit. Returns the piece that it was in. `scratch` is empty.
    #[inline(always)]
    pub(super) fn note_hit(
        &mut self,
        grid: &Grid,
        hit: Spot,
        scratch: &mut Piece,
    ) -> Option<usize> {
        if self.kept.is_empty() {
            return None;
        }
        self.chip(grid, hit, scratch)
    }

    fn chip(&mut self, grid: &Grid, hit: Spot, scratch: &mut Piece) -> Option<usize> {
        self.hits += 1;
        if let Some(index) = self.kept.iter().position(|kept| kept.expiry < self.hits) {
            self.forget(index);
        }
        let index = self.holder_of(grid.part(hit))?;
        self.landed(index).chip(hit, scratch);
        Some(index)
    }

    /// The piece that `hit` was in or under, if that is plainly all that it has cut loose.
    ///
    /// A free piece is loose. Something held the hit up, so if its other neighbours are all
    /// joined, they rest.
    #[inline]
    pub(super) fn sole_loose_piece(
        &mut self,
        grid: &Grid,
        hit: Spot,
        chipped: Option<usize>,
    ) -> Option<usize> {
        let index = chipped.or_else(|| self.holder_of(grid.part(hit.step(UP))))?;
        let Kept { landed, expiry } = &mut self.kept[index];
        let own = landed.piece.neighbourhood(hit);
        let others_rest = joined_nearby(grid.neighbourhood(hit) & !own);
        if own == 0 || !others_rest || self.switches.has(Switch::NoSliding) || !landed.is_free(grid)
        {
            return None;
        }
        *expiry = self.hits + landed.piece.work.max(LEAST_WORK);
        Some(index)
    }

    /// Must be told when piece `index` has slid down by `rows`.
    pub(super) fn note_slide(&mut self, index: usize, rows: usize) {
        self.arrivals.clear();
        self.kept[index]
            .landed
            .piece
            .list_new_words(rows, &mut self.arrivals);
        self.tell_arrivals();
    }

    fn tell_arrivals(&mut self) {
        for kept in &mut self.kept {
            kept.landed.suspect(&self.arrivals);
        }
    }

    /// As [`Piece::lift`]. A remembered piece is all joined, so a fill that reaches one of its
    /// cells takes the rest without searching for them.
    pub(super) fn lift(&mut self, piece: &mut Piece, grid: &mut Grid, seed: Part) {
        if self.kept.is_empty() {
            return piece.lift(grid, seed);
        }
        let visits = match self.switches.has(Switch::EagerMemory) {
            _ if self.switches.has(Switch::NoJoining) => usize::MAX,
            true => 1,
            false => VISITS_BETWEEN_LOOKS,
        };
        let mut fill = piece.start_fill(grid, [seed]);
        while let Some(reached) = fill.run(visits) {
            if let Some(index) = self.holder_of(reached) {
                self.landed(index).join(&mut fill);
                self.forget(index);
            }
        }
        piece.finish_fill();
        // The fill may have taken all of a piece between two looks, and sticks may have done so.
        for index in (0..self.kept.len()).rev() {
            let part = self.landed(index).piece.any_part();
            if part.is_none_or(|part| !grid.meets(part)) {
                self.forget(index);
            }
        }
    }

    /// Takes in a piece that has just landed, and leaves an empty one in its place. It touched
    /// nothing when it was `rows` higher up.
    #[inline]
    pub(super) fn note_landing(&mut self, piece: &mut Piece, rows: usize) {
        let is_costly = piece.work >= LEAST_WORK && !self.switches.has(Switch::NoMemory)
            || self.switches.has(Switch::EagerMemory);
        if is_costly || !self.kept.is_empty() {
            self.arrivals.clear();
            piece.list_new_words(rows, &mut self.arrivals);
            self.tell_arrivals();
        }
        if is_costly {
            self.keep(piece);
        } else {
            piece.clear();
        }
    }

    fn keep(&mut self, piece: &mut Piece) {
        let room = if self.switches.has(Switch::ShortMemory) {
            1
        } else {
            PIECES
        };
        if self.kept.len() == room {
            let soonest = (0..room).min_by_key(|&index| self.kept[index].expiry);
            self.forget(soonest.expect("there is room for a piece"));
        }
        let piece = mem::replace(piece, self.spare.pop().unwrap_or_default());
        self.kept.push(Kept {
            expiry: self.hits + piece.work.max(LEAST_WORK),
            landed: Landed::new(piece, &self.arrivals),
        });
    }

    fn forget(&mut self, index: usize) {
        let mut piece = self.kept.swap_remove(index).landed.piece;
        piece.clear();
        self.spare.push(piece);
    }

    #[inline]
    fn holder_of(&self, part: Part) -> Option<usize> {
        let holds = |kept: &Kept| kept.landed.piece.bits_at(part.word) & part.bits != 0;
        self.kept.iter().position(holds)
    }
}
