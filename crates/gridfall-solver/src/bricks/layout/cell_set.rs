use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The words of a [`Layout`](super::Layout), aligned for vector instructions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(in crate::bricks) struct CellSet<const WORDS: usize>(pub(in crate::bricks) [u64; WORDS]);

impl<const WORDS: usize> AsRef<[u64]> for CellSet<WORDS> {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        &self.0
    }
}

impl<const WORDS: usize> AsMut<[u64]> for CellSet<WORDS> {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident) => {
        impl<const WORDS: usize> $operator for CellSet<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand);
word_by_word!(BitOr, bitor);
word_by_word!(BitXor, bitxor);

impl<const WORDS: usize> Not for CellSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for word in &mut self.0 {
            *word = !*word;
        }
        self
    }
}
