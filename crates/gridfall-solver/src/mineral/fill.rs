//! A flood fill that moves cells out of a grid, up to 64 at a time.

use std::collections::VecDeque;
use std::iter::zip;
use std::ops::Range;

use super::grid::Part;

/// Shorter strands are common, and go more quickly a word at a time.
const LEAST_STRAND: usize = 4;
const WORD_ENDS: u64 = 1 | 1 << 63;

pub(super) struct Fill<'a> {
    pub(super) takes_strands: bool,
    pub(super) stride: usize,
    /// The grid's words.
    pub(super) solid: &'a mut [u64],
    /// Where the cells go. A cell that is in both is claimed, but its neighbours are not yet.
    pub(super) lifted: &'a mut [u64],
    /// Receives upright spans that cover the words of `lifted`. Long ones may overlap others.
    pub(super) spans: &'a mut Vec<Range<usize>>,
    /// The words with claimed cells.
    pub(super) frontier: &'a mut VecDeque<u32>,
    /// Counts the visits to words.
    pub(super) work: &'a mut usize,
}

impl Fill<'_> {
    /// Moves everything that is joined to the claimed cells. If it has to stop after `visits`, it
    /// gives some cells that it has reached.
    pub(super) fn run(&mut self, visits: usize) -> Option<Part> {
        for _ in 0..visits {
            // First in, first out lets claims on a word pile up, so that one visit serves many.
            let word = self.frontier.pop_front()? as usize;
            self.take_runs(word);
        }
        let word = *self.frontier.front()? as usize;
        let bits = self.lifted[word];
        Some(Part { word, bits })
    }

    /// Moves `cells`, which are known to be joined to the rest, from the words at `start` and up.
    /// The caller must claim their neighbours.
    pub(super) fn take_known(&mut self, start: usize, cells: &[u64]) {
        self.take(start..start + cells.len(), cells.iter().copied());
    }

    #[inline(always)]
    fn take_runs(&mut self, word: usize) {
        let runs = runs_through(self.lifted[word] & self.solid[word], self.solid[word]);
        self.solid[word] &= !runs;
        self.lifted[word] |= runs;
        *self.work += 1;
        if runs & WORD_ENDS != 0 {
            self.claim_across_words(word, runs);
        }

        // A strand: the very same runs in row after row. It needs no frontier.
        let with_ends = runs | runs << 1 | runs >> 1;
        let is_same = |bits: &u64| bits & with_ends == runs;
        let may_be_strand = runs != 0 && self.takes_strands;
        let mut start = word;
        let mut end = word + 1;
        // The farthest row is looked at first, as it is the likeliest to differ.
        if may_be_strand && self.solid[word - LEAST_STRAND..word].iter().all(is_same) {
            let below = self.solid[..word].iter().rev();
            start -= below.take_while(|bits| is_same(bits)).count();
            self.take_strand(start..word, runs);
        }
        if may_be_strand && self.solid[end..][..LEAST_STRAND].iter().rev().all(is_same) {
            let above = self.solid[end..].iter();
            end += above.take_while(|bits| is_same(bits)).count();
            self.take_strand(word + 1..end, runs);
        }
        self.claim(start - 1, runs);
        self.claim(end, runs);
    }

    #[inline(never)]
    fn take_strand(&mut self, span: Range<usize>, runs: u64) {
        *self.work += span.len();
        self.take(span.clone(), span.clone().map(|_| runs));
        if runs & WORD_ENDS != 0 {
            for word in span {
                self.claim_across_words(word, runs);
            }
        }
    }

    fn take(&mut self, span: Range<usize>, cells: impl Iterator<Item = u64>) {
        let was_clear = self.lifted[span.start] == 0;
        let words = zip(
            &mut self.solid[span.clone()],
            &mut self.lifted[span.clone()],
        );
        for ((solid, lifted), bits) in zip(words, cells) {
            *solid &= !bits;
            *lifted |= bits;
        }
        if span.len() > 1 || was_clear {
            self.spans.push(span);
        }
    }

    /// Claims the cells that share an edge with `part`.
    pub(super) fn claim_around(&mut self, Part { word, bits }: Part) {
        self.claim(word, bits << 1 | bits >> 1);
        self.claim_across_words(word, bits);
        self.claim(word - 1, bits);
        self.claim(word + 1, bits);
    }

    #[inline(always)]
    fn claim_across_words(&mut self, word: usize, bits: u64) {
        self.claim(word - self.stride, bits << 63);
        self.claim(word + self.stride, bits >> 63);
    }

    /// Claims those of `bits` that are solid.
    #[inline(always)]
    pub(super) fn claim(&mut self, word: usize, bits: u64) {
        let solid = self.solid[word];
        if solid & bits == 0 {
            return;
        }
        let before = self.lifted[word];
        self.lifted[word] |= solid & bits;
        if before == 0 {
            self.spans.push(word..word + 1);
        }
        if before & solid == 0 {
            self.frontier.push_back(word as u32);
        }
    }
}

/// The runs of set bits in `solid` that hold one of `seeds`.
#[inline(always)]
fn runs_through(seeds: u64, solid: u64) -> u64 {
    // Adding a seed carries through the rest of its run.
    let mut runs = solid & !solid.wrapping_add(seeds) | seeds;
    if runs != solid {
        // No carry goes downward, so that way the reach is doubled step by step.
        let mut open = solid;
        for shift in [1, 2, 4, 8, 16, 32] {
            runs |= runs >> shift & open;
            open &= open >> shift;
        }
    }
    runs
}
