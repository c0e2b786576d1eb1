//! A piece that has landed and is remembered, so that it can fall again cheaply.
//!
//! Its cells are in the grid like any others. Its own copy of them records one fact that the grid
//! does not show: they are all joined. That holds while the copy loses every cell that a stick
//! takes, and whatever that cuts off from the rest.

use super::board::Board;
use super::fill::Fill;
use super::grid::{Grid, Part, Spot, UP};
use super::outline::{cut_loose, joined_nearby};
use super::piece::Piece;

#[derive(Clone, Debug)]
pub(super) struct Landed {
    pub(super) piece: Piece,
    /// The cells with no cell of the piece directly above, placed like the piece's own. Most
    /// pieces never slide, so these are found at the first slide.
    topside: Option<Vec<Part>>,
    /// The word of the grid at which it was last seen to touch something.
    hold: usize,
    /// With `hold`, every word of the grid at which it may touch something. Two cells come to
    /// touch only when one of them is filled, so a word found clear stays so until then.
    suspects: Vec<u32>,
}

impl Landed {
    /// `suspects` are the words in which it may have come to touch something.
    pub(super) fn new(piece: Piece, suspects: &[u32]) -> Landed {
        Landed {
            piece,
            topside: None,
            hold: suspects[0] as usize,
            suspects: suspects.to_vec(),
        }
    }

    /// Takes out `hit`, which is one of its cells, and keeps one of the clusters that are left:
    /// the one with the longest outline. `scratch` is empty.
    pub(super) fn chip(&mut self, hit: Spot, scratch: &mut Piece) {
        let hit = self.piece.own_spot(hit);
        let Piece {
            cells, underside, ..
        } = &mut self.piece;
        let Part { word, bits } = cells.part(hit);
        cells[word] &= !bits;
        // The stick came from outside the piece, and there is no frame here. So every outline
        // through the hit goes round a cluster, and all but the last to close are reported.
        let neighbourhood = cells.neighbourhood(hit);
        if !joined_nearby(neighbourhood) {
            for seed in cut_loose(cells, hit, neighbourhood, None)
                .into_iter()
                .flatten()
            {
                scratch.erase(cells, [cells.part(seed)]);
            }
        }
        let bared =
            |offset: isize| Some(cells.part(hit.step(offset))).filter(|&part| cells.meets(part));
        underside.extend(bared(UP));
        if let Some(topside) = &mut self.topside {
            topside.extend(bared(-UP));
        }
    }

    /// Must be told of every word of the grid that gains cells.
    pub(super) fn suspect(&mut self, words: &[u32]) {
        if self.suspects.len() + words.len() <= 2 * self.piece.word_count() {
            self.suspects.extend(words);
        } else {
            // Its own words are fewer, and every touch has one side in them.
            self.suspects.clear();
            self.suspects.extend(self.piece.grid_words());
        }
    }

    /// Whether it touches neither the floor nor another mineral, and so is a whole loose cluster.
    pub(super) fn is_free(&mut self, grid: &Grid) -> bool {
        while !self.touches_at(grid, self.hold) {
            match self.suspects.pop() {
                Some(word) => self.hold = word as usize,
                None => return true,
            }
        }
        false
    }

    /// Whether a cell of the piece is next to a solid cell that is not, with either one in `word`.
    fn touches_at(&self, grid: &Grid, word: usize) -> bool {
        let own = |word: usize| self.piece.bits_at(word);
        let other = |word: usize| grid[word] & !own(word);
        let stride = grid.stride();
        let near = [word - stride, word - 1, word, word + 1, word + stride];
        // Inside a large piece there is nothing else near.
        near.iter().fold(0, |any, &word| any | other(word)) != 0
            && own(word) & beside(other, word, stride) | other(word) & beside(own, word, stride)
                != 0
    }

    /// Gives all its cells to a fill that has reached one, and has it go on with what they touch.
    pub(super) fn join(&self, fill: &mut Fill<'_>) {
        for (start, cells) in self.piece.spans() {
            fill.take_known(start, cells);
        }
        *fill.work += self.piece.work;
        let own = |word: usize| self.piece.bits_at(word);
        let suspects = self.suspects.iter().map(|&word| word as usize);
        for word in suspects.chain([self.hold]) {
            fill.claim_around(Part {
                word,
                bits: own(word),
            });
            if fill.solid[word] != 0 {
                fill.claim(word, beside(own, word, fill.stride));
            }
        }
    }

    /// Brings its edges up to date: they may still list cells that it has lost.
    pub(super) fn trim_edges(&mut self) {
        let topside = self.topside.get_or_insert_with(|| {
            let mut topside = Vec::new();
            self.piece.list_edge(UP, &mut topside);
            topside
        });
        let Piece {
            cells, underside, ..
        } = &mut self.piece;
        for edge in [underside, topside] {
            edge.retain_mut(|part| {
                part.bits &= cells[part.word];
                part.bits != 0
            });
        }
    }

    /// Moves it one row down. Each upright run of cells loses its top and gains a cell below, and
    /// all between stays as it is. The edges must be trimmed.
    pub(super) fn lower(&mut self, board: &mut Board) {
        for &part in self.topside.iter().flatten() {
            board.empty(self.piece.in_grid(part));
        }
        self.piece.sink(1);
        for &part in &self.piece.underside {
            board.fill(self.piece.in_grid(part));
        }
    }
}

/// The cells of `word` that share an edge with one of `cells`.
fn beside(cells: impl Fn(usize) -> u64, word: usize, stride: usize) -> u64 {
    let across_words = cells(word - stride) >> 63 | cells(word + stride) << 63;
    cells(word) << 1 | cells(word) >> 1 | across_words | cells(word - 1) | cells(word + 1)
}
