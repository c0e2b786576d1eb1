//! A flood fill that moves cells out of a grid, up to 64 at a time.

use std::collections::VecDeque;

use super::grid::Part;

const FULL: u64 = u64::MAX;

pub(super) struct Fill<'a> {
    pub(super) stride: usize,
    /// The grid's words.
    pub(super) solid: &'a mut [u64],
    /// Where the cells go. A cell that is in both is claimed, but its neighbours are not yet.
    pub(super) lifted: &'a mut [u64],
    /// Receives the words of `lifted` that are not zero.
    pub(super) words: &'a mut Vec<u32>,
    /// The words with claimed cells.
    pub(super) frontier: &'a mut VecDeque<u32>,
}

impl Fill<'_> {
    /// Moves everything that is joined to `seeds`.
    #[inline(always)]
    pub(super) fn run(mut self, seeds: impl IntoIterator<Item = Part>) {
        for seed in seeds {
            self.claim(seed.word, seed.bits);
        }
        // First in, first out lets claims on a word pile up, so that one visit serves many.
        while let Some(word) = self.frontier.pop_front() {
            match self.solid[word as usize] {
                FULL => self.take_full_words(word as usize),
                _ => self.take_runs(word as usize),
            }
        }
    }

    #[inline(always)]
    fn take_runs(&mut self, word: usize) {
        let runs = runs_through(self.lifted[word] & self.solid[word], self.solid[word]);
        self.solid[word] &= !runs;
        self.lifted[word] |= runs;
        self.claim_beside(word - 1, runs << 63);
        self.claim_beside(word + 1, runs >> 63);
        self.claim(word - self.stride, runs);
        self.claim(word + self.stride, runs);
    }

    /// Takes the whole stretch of full words that `word` is in.
    fn take_full_words(&mut self, word: usize) {
        let is_full = |word: &&u64| **word == FULL;
        let start = word - self.solid[..word].iter().rev().take_while(is_full).count();
        let end = word + self.solid[word..].iter().take_while(is_full).count();
        let unclaimed = (start as u32..)
            .zip(&self.lifted[start..end])
            .filter(|(_, bits)| **bits == 0);
        self.words.extend(unclaimed.map(|(word, _)| word));
        self.solid[start..end].fill(0);
        self.lifted[start..end].fill(FULL);
        self.claim_beside(start - 1, 1 << 63);
        self.claim_beside(end, 1);
        for first in [start - self.stride, start + self.stride] {
            let stretch = &self.solid[first..first + (end - start)];
            // One claim takes a stretch that is all full, and one that is all empty needs none.
            let (all, any) = stretch
                .iter()
                .fold((FULL, 0), |(all, any), word| (all & word, any | word));
            let claims = if all == FULL || any == 0 {
                1
            } else {
                stretch.len()
            };
            (first..first + claims).for_each(|word| self.claim(word, FULL));
        }
    }

    #[inline(always)]
    fn claim(&mut self, word: usize, bits: u64) {
        if self.mark(word, bits) {
            self.frontier.push_back(word as u32);
        }
    }

    /// The same row goes first, so that a large piece is read in the order of memory.
    #[inline(always)]
    fn claim_beside(&mut self, word: usize, bits: u64) {
        if self.mark(word, bits) {
            self.frontier.push_front(word as u32);
        }
    }

    /// Claims those of `bits` that are solid. Says whether the word has to join the frontier.
    #[inline(always)]
    fn mark(&mut self, word: usize, bits: u64) -> bool {
        let solid = self.solid[word];
        if solid & bits == 0 {
            return false;
        }
        let before = self.lifted[word];
        self.lifted[word] |= solid & bits;
        if before == 0 {
            self.words.push(word as u32);
        }
        before & solid == 0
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
