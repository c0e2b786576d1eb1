//! A cluster lifted out of the grid, and how far it falls.

use std::collections::VecDeque;
use std::mem;
use std::ops::RangeInclusive;

use super::fill::Fill;
use super::grid::{Grid, Part};

/// Its buffers are kept from one fall to the next, so a fall allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    /// The piece's cells, laid out like the grid.
    cells: Vec<u64>,
    /// The words of `cells` that are not zero.
    words: Vec<u32>,
    /// Room for [`Fill`] to work in.
    frontier: VecDeque<u32>,
    /// The cells that may yet meet something as the piece falls.
    underside: Vec<Part>,
}

impl Piece {
    /// Moves everything that is joined to `seeds` from the grid into this piece, which is empty.
    pub(super) fn lift(&mut self, grid: &mut Grid, seeds: impl IntoIterator<Item = Part>) {
        if self.cells.is_empty() {
            self.cells = vec![0; grid.word_count()];
        }
        let Piece {
            cells,
            words,
            frontier,
            ..
        } = self;
        Fill {
            stride: grid.stride(),
            solid: grid.words_mut(),
            lifted: cells,
            words,
            frontier,
        }
        .run(seeds);
    }

    /// How far the piece falls in all, given that it is known to fall `fallen` rows.
    pub(super) fn fall_distance(&mut self, grid: &Grid, fallen: usize) -> usize {
        let Piece {
            cells,
            words,
            underside,
            ..
        } = self;
        let stride = grid.stride();
        underside.clear();
        underside.extend(words.iter().filter_map(|&word| {
            let word = word as usize;
            let bits = cells[word] & !cells[word - stride];
            (bits != 0).then_some(Part { word, bits })
        }));
        let mut step = 1;
        while underside
            .iter()
            .all(|part| grid[part.word - (fallen + step) * stride] & part.bits == 0)
        {
            // Below a cell of its own piece, a cell only follows where that one has been.
            underside.retain_mut(|part| {
                part.bits &= !cells[part.word - step * stride];
                part.bits != 0
            });
            step += 1;
        }
        fallen + step - 1
    }

    /// Whether every cell that stops the piece has more of the piece below it. `distance` is what
    /// [`Piece::fall_distance`] has just given.
    pub(super) fn catches_on_ledge(&self, grid: &Grid, distance: usize) -> bool {
        let stride = grid.stride();
        let lowest = *self.extent().start();
        self.underside.iter().all(|&Part { mut word, bits }| {
            let mut stops = bits & grid[word - (distance + 1) * stride];
            while stops != 0 && word > lowest {
                word -= stride;
                stops &= !self.cells[word];
            }
            stops == 0
        })
    }

    /// From the piece's first word to its last.
    pub(super) fn extent(&self) -> RangeInclusive<usize> {
        let widen = |(first, last): (u32, u32), &word: &u32| (first.min(word), last.max(word));
        let (first, last) = self.words.iter().fold((u32::MAX, 0), widen);
        first as usize..=last as usize
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Part> {
        self.words.iter().map(|&word| Part {
            word: word as usize,
            bits: self.cells[word as usize],
        })
    }

    /// Hands over every part, and leaves the piece empty.
    pub(super) fn drain(&mut self, mut receive: impl FnMut(Part)) {
        for word in self.words.drain(..) {
            let word = word as usize;
            receive(Part {
                word,
                bits: mem::take(&mut self.cells[word]),
            });
        }
    }
}
