//! A cluster lifted out of the grid, and how far it falls.

use std::collections::VecDeque;
use std::iter::zip;
use std::mem;
use std::ops::Range;

use super::fill::Fill;
use super::grid::{FRAME_ROWS, Grid, Part, Spot, UP};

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
    #[inline]
    pub(super) fn start_fill<'a>(
        &'a mut self,
        grid: &'a mut Grid,
        seeds: impl IntoIterator<Item = Part>,
    ) -> Fill<'a> {
        if self.cells.words().is_empty() {
            self.cells = grid.blank();
        }
        let mut fill = Fill {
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
            let (own, beyond) = (
                &cells[span.clone()],
                &cells[span.start.wrapping_add_signed(offset)..],
            );
            let mut index = 0;
            while index < own.len() {
                // A strand has no edge but at its ends.
                if let (Some(own), Some(beyond)) = (
                    own[index..].first_chunk::<8>(),
                    beyond[index..].first_chunk::<8>(),
                ) && zip(own, beyond).fold(0, |any, (own, beyond)| any | own & !beyond) == 0
                {
                    index += own.len();
                    continue;
                }
                let end = own.len().min(index + 8);
                for index in index..end {
                    let (word, bits) = (span.start + index, own[index] & !beyond[index]);
                    if bits != 0 {
                        edge.push(Part { word, bits });
                    }
                }
                index = end;
            }
        }
    }

    /// How far it can fall from where it is now. Its own cells may be in the grid or not.
    pub(super) fn fall_distance(&mut self, grid: &Grid) -> usize {
        self.fall_distance_after(grid, 0)
    }

    /// How far it falls in all, given that it is known to fall `fallen` rows.
    pub(super) fn fall_distance_after(&mut self, grid: &Grid, fallen: usize) -> usize {
        let (cells, shift) = (&self.cells, self.shift + fallen);
        self.leading.clone_from(&self.underside);
        let mut distance = 0;
        loop {
            let depth = distance + 1;
            let mut stopped = false;
            self.leading.retain_mut(|part| {
                // Below a cell of its own piece, a cell only follows where that one has been.
                part.bits &= !cells[part.word - depth];
                stopped |= grid[part.word - depth - shift] & part.bits != 0;
                part.bits != 0
            });
            if stopped {
                return fallen + distance;
            }
            distance += 1;
        }
    }

    /// Whether every cell that stops the piece has more of the piece below it. `distance` is what
    /// [`Piece::fall_distance`] has just given.
    pub(super) fn catches_on_ledge(&self, grid: &Grid, distance: usize) -> bool {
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

    /// As [`Grid::neighbourhood`] for a spot of the grid, with only its own cells.
    pub(super) fn neighbourhood(&self, spot: Spot) -> usize {
        self.cells.neighbourhood_in(spot, |word| self.bits_at(word))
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
            (word..word + rows as u32).for_each(|word| list.push(word));
        }
    }

    /// Its cells, where they are now, as the lowest word of each span and the cells from there up.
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
            let (word, bits) = (span.end - 1, self.cells[span.end - 1]);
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
        (self.shift, self.work) = (0, 0);
    }
}
