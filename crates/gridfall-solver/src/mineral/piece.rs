//! A cluster lifted out of the grid, and how far it falls.

use std::collections::VecDeque;
use std::iter::zip;
use std::mem;
use std::ops::Range;

use super::fill::Fill;
use super::grid::{FRAME_ROWS, Grid, Part, Spot, UP};
use crate::switches::Switch;

/// How many rows are looked at together: a cache line of words.
const BLOCK: usize = 8;

/// Its buffers are kept from one fall to the next, so a small fall allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    /// The piece's cells, where they were when it was lifted.
    pub(super) cells: Grid,
    /// Those of them with no cell of the piece directly below.
    pub(super) underside: Vec<Part>,
    /// How many times the fill had to visit a word to find it.
    pub(super) work: usize,
    /// How many rows lower it is in the grid than in `cells`.
    shift: usize,
    /// Upright spans of words, outside which `cells` is zero. They do not overlap.
    spans: Vec<Range<usize>>,
    /// How many words the spans had when it was lifted.
    word_count: usize,
    /// Room for [`Fill`] to work in.
    frontier: VecDeque<u32>,
    /// The cells that may yet meet something as the piece falls.
    leading: Vec<Part>,
}

impl Piece {
    /// Moves everything that is joined to `seed` from the grid into this piece, which is empty.
    #[inline]
    pub(super) fn lift(&mut self, grid: &mut Grid, seed: Part) {
        self.start_fill(grid, [seed]).run(usize::MAX);
        self.finish_fill();
    }

    /// Removes everything that is joined to `seeds` from the grid. This piece is and stays empty.
    pub(super) fn erase(&mut self, grid: &mut Grid, seeds: impl IntoIterator<Item = Part>) {
        self.start_fill(grid, seeds).run(usize::MAX);
        self.clear();
    }

    /// As [`Piece::lift`], for a caller who runs the fill and then calls [`Piece::finish_fill`].
    #[inline(always)]
    pub(super) fn start_fill<'a>(
        &'a mut self,
        grid: &'a mut Grid,
        seeds: impl IntoIterator<Item = Part>,
    ) -> Fill<'a> {
        if self.cells.words().is_empty() {
            self.cells = grid.blank();
        }
        let mut fill = Fill {
            takes_strands: !grid.switches.has(Switch::NoStrands),
            stride: grid.stride(),
            solid: grid.words_mut(),
            lifted: self.cells.words_mut(),
            spans: &mut self.spans,
            frontier: &mut self.frontier,
            work: &mut self.work,
        };
        for seed in seeds {
            fill.claim(seed.word, seed.bits);
        }
        fill
    }

    #[inline]
    pub(super) fn finish_fill(&mut self) {
        self.word_count = self.spans.iter().map(Range::len).sum();
        if self.word_count > self.spans.len() {
            self.join_spans();
        }
    }

    /// Joins the spans that overlap or nearly meet, and puts them in the order of memory. Those of
    /// different strips have the frame between them.
    fn join_spans(&mut self) {
        self.spans.sort_unstable_by_key(|span| span.start);
        self.spans.dedup_by(|next, kept| {
            let meet = next.start < kept.end + FRAME_ROWS;
            if meet {
                kept.end = kept.end.max(next.end);
            }
            meet
        });
        self.word_count = self.spans.iter().map(Range::len).sum();
    }

    pub(super) fn find_underside(&mut self) {
        let mut underside = mem::take(&mut self.underside);
        self.list_edge(-UP, &mut underside);
        self.underside = underside;
    }

    /// Lists the cells that have no cell of the piece `offset` rows up.
    #[inline]
    pub(super) fn list_edge(&self, offset: isize, edge: &mut Vec<Part>) {
        let cells = self.cells.words();
        edge.clear();
        for span in &self.spans {
            let mut start = span.start;
            while start < span.end {
                let end = span.end.min(start + BLOCK);
                let own = &cells[start..end];
                let beyond = &cells[start.wrapping_add_signed(offset)..][..own.len()];
                // A strand has no edge but at its ends.
                let edges = || (0..BLOCK).fold(0, |any, row| any | own[row] & !beyond[row]);
                if own.len() < BLOCK || edges() != 0 {
                    for (word, (own, beyond)) in zip(start.., zip(own, beyond)) {
                        let bits = own & !beyond;
                        if bits != 0 {
                            edge.push(Part { word, bits });
                        }
                    }
                }
                start = end;
            }
        }
    }

    /// How far it falls in all, given that it is known to fall `fallen` rows. Its own cells may be
    /// in the grid or not.
    #[inline]
    pub(super) fn fall_distance(&mut self, grid: &Grid, fallen: usize) -> usize {
        self.leading.clone_from(&self.underside);
        let mut depth = 0;
        let mut stops = 0;
        while stops == 0 {
            depth += 1;
            for part in &mut self.leading {
                // Below a cell of its own piece, a cell only follows where that one has been.
                part.bits &= !self.cells[part.word - depth];
                stops |= grid[part.word - self.shift - fallen - depth] & part.bits;
            }
            if depth % BLOCK == 0 {
                self.leading.retain(|part| part.bits != 0);
            }
        }
        fallen + depth - 1
    }

    /// Whether every cell that stops the piece has more of the piece below it. `distance` is what
    /// [`Piece::fall_distance`] has just given.
    pub(super) fn catches_on_ledge(&self, grid: &Grid, distance: usize) -> bool {
        if self.leading.len() == 1 {
            return false;
        }
        let row_of = |part: &Part| grid.row_and_strip(part.word).0;
        let lowest = self.leading.iter().map(row_of).min();
        let lowest = lowest.expect("something stopped the piece");
        self.leading.iter().all(|part| {
            let mut stops = part.bits & grid[part.word - self.shift - distance - 1];
            let mut below = (part.word - (row_of(part) - lowest)..part.word).rev();
            while stops != 0
                && let Some(word) = below.next()
            {
                stops &= !self.cells[word];
            }
            stops == 0
        })
    }

    /// Takes it to be `rows` lower from now on. The grid is the caller's to change.
    pub(super) fn sink(&mut self, rows: usize) {
        self.shift += rows;
    }

    /// Where a part of `cells` is now.
    pub(super) fn in_grid(&self, part: Part) -> Part {
        Part {
            word: part.word - self.shift,
            ..part
        }
    }

    /// Where a spot of the grid is in `cells`.
    pub(super) fn own_spot(&self, spot: Spot) -> Spot {
        spot.step(self.shift as isize * UP)
    }

    /// Its cells in a word of the grid.
    #[inline]
    pub(super) fn bits_at(&self, word: usize) -> u64 {
        *self.cells.words().get(word + self.shift).unwrap_or(&0)
    }

    /// As [`Grid::neighbourhood`] for a spot that is next to it in the grid, with only its own cells.
    pub(super) fn neighbourhood(&self, spot: Spot) -> usize {
        self.cells.neighbourhood(self.own_spot(spot))
    }

    pub(super) fn word_count(&self) -> usize {
        self.word_count
    }

    /// The words of the grid that hold its cells.
    pub(super) fn grid_words(&self) -> impl Iterator<Item = u32> {
        self.parts().map(|part| part.word as u32)
    }

    /// Lists at least the words of the grid in which it has cells that it did not have `rows`
    /// higher up. Such a cell is less than `rows` above its underside.
    pub(super) fn list_new_words(&self, rows: usize, list: &mut Vec<u32>) {
        if self.underside.len().saturating_mul(rows) > self.word_count {
            return list.extend(self.grid_words());
        }
        for &part in &self.underside {
            let word = self.in_grid(part).word as u32;
            list.extend(word..word + rows as u32);
        }
    }

    /// Its cells, where they are now, as the lowest word of each span and the cells from there up.
    #[inline]
    pub(super) fn spans(&self) -> impl Iterator<Item = (usize, &[u64])> {
        self.spans.iter().filter_map(|span| {
            // The cells that it has lost may have been lower than the floor is now.
            let cells = &self.cells.words()[span.clone()];
            let first = cells.iter().position(|&bits| bits != 0)?;
            let last = cells.iter().rposition(|&bits| bits != 0)?;
            Some((span.start + first - self.shift, &cells[first..=last]))
        })
    }

    /// Its cells, where they are now.
    pub(super) fn parts(&self) -> impl Iterator<Item = Part> {
        let words = self.spans().flat_map(|(start, cells)| zip(start.., cells));
        words
            .filter(|&(_, &bits)| bits != 0)
            .map(|(word, &bits)| Part { word, bits })
    }

    /// Some of its cells, unless it has lost them all.
    pub(super) fn any_part(&mut self) -> Option<Part> {
        loop {
            let span = self.spans.last_mut()?;
            let word = span.end - 1;
            let bits = self.cells[word];
            if bits != 0 {
                return Some(self.in_grid(Part { word, bits }));
            }
            span.end -= 1;
            self.spans.pop_if(|span| span.start == span.end);
        }
    }

    pub(super) fn clear(&mut self) {
        for span in self.spans.drain(..) {
            match &mut self.cells.words_mut()[span] {
                // Far the most common, and not worth a call of `memset`.
                [word] => *word = 0,
                words => words.fill(0),
            }
        }
        self.shift = 0;
        self.work = 0;
    }
}
