//! Shifts and masks on plain words, for every CPU.

use super::backend::{Backend, Words};
use super::planes::Strip;
use crate::bits::every;

/// The bottom and the top cell of each column of a word of [`Words`].
const FLOORS: u64 = every(16);
const TOPS: u64 = FLOORS << 15;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Portable;

impl Backend for Portable {
    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Closes the lowest gap of every column at once, as often as it takes.
    #[inline(always)]
    fn settle<const ROWS: usize>(strip: Strip, keep: u64) -> Strip {
        let floors = every(ROWS);
        let tops = floors << (ROWS - 1);
        let mut strip = strip.map(|plane| plane & keep);
        loop {
            // Adding 1 carries up to the lowest gap. A top row is never carried into its neighbour.
            let carried = (strip.bricks & !tops) + floors;
            let resting = strip.bricks & (carried ^ (strip.bricks & !tops));
            if resting == strip.bricks {
                return strip;
            }
            strip = strip.map(|plane| plane & resting | (plane & !resting) >> 1);
        }
    }

    #[inline(always)]
    fn columns(cells: Words) -> u64 {
        // Multiplying by this brings the four top bits side by side.
        const GATHER: u64 = 1 | 1 << 15 | 1 << 30 | 1 << 45;
        let [a, b, c, d] = cells.map(|word| marked(word).wrapping_mul(GATHER) >> 60);
        a | b << 4 | c << 8 | d << 12
    }

    #[inline(always)]
    fn filled(cells: Words) -> Words {
        cells.map(|word| (marked(word) >> 15) * 0xffff)
    }

    #[inline(always)]
    fn is_empty(cells: Words) -> bool {
        cells.into_iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn neighbours([a, b, c, d]: Words) -> Words {
        let around = |left: u64, own: u64, right: u64| {
            let vertical = (own & !TOPS) << 1 | (own & !FLOORS) >> 1;
            vertical | own << 16 | left >> 48 | own >> 16 | right << 48
        };
        [
            around(0, a, b),
            around(a, b, c),
            around(b, c, d),
            around(c, d, 0),
        ]
    }
}

/// The top cell of each column that has a cell. The addition carries any lower one into it.
#[inline(always)]
fn marked(word: u64) -> u64 {
    (((word & !TOPS) + !TOPS) | word) & TOPS
}
