//! Shifts and masks on plain words, for every CPU.

use std::array;

use super::{Backend, Compact, Strip};
use crate::bits::every;
use crate::bricks::layout::Layout;

#[derive(Clone, Copy)]
pub(in crate::bricks) struct Portable;

impl Backend for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Closes the lowest gap of every column at once, as often as it takes.
    #[inline(always)]
    fn settle<const ROWS: usize>(self, strip: Strip, keep: u64) -> Strip {
        let (floors, tops) = (every(ROWS), every(ROWS) << (ROWS - 1));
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
    fn columns(self, cells: Compact) -> u64 {
        cells.columns()
    }

    #[inline(always)]
    fn spread(self, mut cells: Compact, bombs: Compact) -> Compact {
        let (hit, bombs) = (&mut cells.0, bombs.0);
        let (floors, tops) = (every(16), every(16) << 15);
        loop {
            let [a, b, c, d]: [u64; 4] = array::from_fn(|word| hit[word] & bombs[word]);
            let around = |left: u64, own: u64, right: u64| {
                let vertical = (own & !tops) << 1 | (own & !floors) >> 1;
                vertical | own << 16 | left >> 48 | own >> 16 | right << 48
            };
            let next = [
                around(0, a, b),
                around(a, b, c),
                around(b, c, d),
                around(c, d, 0),
            ];
            let mut new_bombs = 0;
            for word in 0..4 {
                new_bombs |= next[word] & bombs[word] & !hit[word];
                hit[word] |= next[word];
            }
            if new_bombs == 0 {
                return cells;
            }
        }
    }
}
