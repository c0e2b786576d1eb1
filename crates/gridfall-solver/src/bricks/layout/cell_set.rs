use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The words of a [`Layout`](super::Layout), aligned for the vector instructions of back end `B`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(crate) struct CellSet<const WORDS: usize, B>(pub(super) [u64; WORDS], PhantomData<B>);

impl<const WORDS: usize, B> CellSet<WORDS, B> {
    #[inline(always)]
    pub(super) const fn of(words: [u64; WORDS]) -> Self {
        CellSet(words, PhantomData)
    }
}

impl<const WORDS: usize, B> AsRef<[u64]> for CellSet<WORDS, B> {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        &self.0
    }
}

impl<const WORDS: usize, B> AsMut<[u64]> for CellSet<WORDS, B> {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident) => {
        impl<const WORDS: usize, B> $operator for CellSet<WORDS, B> {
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

impl<const WORDS: usize, B> Not for CellSet<WORDS, B> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for word in &mut self.0 {
            *word = !*word;
        }
        self
    }
}
