//! Random letters for words.
//!
//! Of 26 uniform letters, hardly a stretch ever comes twice, and programs for strings go wrong
//! where one does: on matches, overlaps, periods and palindromes. So the words of a game have few
//! letters, and copy from themselves and from each other.

use crate::rng::Rng;

/// The style of one game's words, and their letters so far.
#[derive(Debug)]
pub(super) struct Letters {
    /// How many different letters there are.
    kinds: i64,
    /// Whether those are the last of the alphabet, and not the first.
    are_last: bool,
    /// How many times in a hundred a copy goes on.
    copied_percent: usize,
    earlier: Vec<i64>,
    /// The place of the letter that is to be copied next.
    source: usize,
    is_backwards: bool,
}

impl Letters {
    pub(super) fn new(rng: &mut Rng) -> Letters {
        Letters {
            // A repeat in a list makes that choice more common. `i64::MAX` is the whole alphabet.
            kinds: rng.pick(&[1, 2, 2, 2, 2, 3, 4, i64::MAX, i64::MAX]),
            are_last: rng.chance(20),
            copied_percent: rng.pick(&[0, 60, 80, 90, 98]),
            earlier: Vec::new(),
            source: 0,
            is_backwards: false,
        }
    }

    /// Chooses where the next copy starts, when a word begins or a copy has ended. It runs forwards
    /// from the first letter or from any, or backwards from the end, which makes a palindrome.
    pub(super) fn choose_source(&mut self, rng: &mut Rng) {
        let length = self.earlier.len();
        let any = rng.below(length);
        self.is_backwards = rng.chance(20);
        self.source = if self.is_backwards {
            length.saturating_sub(rng.between(1, 2))
        } else {
            rng.pick(&[0, any])
        };
    }

    /// The next letter, as its place in an alphabet that ends at `last`.
    pub(super) fn next(&mut self, last: i64, rng: &mut Rng) -> i64 {
        let letter = match self.earlier.get(self.source) {
            Some(&copied) if rng.chance(self.copied_percent) => {
                let step = if self.is_backwards { -1 } else { 1 };
                self.source = self.source.wrapping_add_signed(step);
                copied
            }
            _ => {
                self.choose_source(rng);
                let place = rng.integer(0, last.min(self.kinds - 1));
                if self.are_last { last - place } else { place }
            }
        };
        self.earlier.push(letter);
        letter
    }
}
