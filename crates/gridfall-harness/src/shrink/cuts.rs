//! The order in which parts of a list are offered for removal.

use std::ops::Range;

/// The most pieces into which a quick pass divides the cells, the moves or a side.
pub(super) const COARSE: usize = 32;
/// No bound: a last pass tries every single one.
pub(super) const FINE: usize = usize::MAX;

/// Ranges of a list that may get shorter meanwhile, from its end backwards: halves first, then
/// ever shorter ones, down to single items or to about so many pieces.
pub(super) struct Cuts {
    step: usize,
    end: usize,
    pieces: usize,
}

impl Cuts {
    pub(super) fn new(length: usize, pieces: usize) -> Cuts {
        Cuts {
            step: length.next_power_of_two().div_ceil(2),
            end: length,
            pieces,
        }
    }

    /// The next range of the list, which now has this length.
    pub(super) fn next(&mut self, length: usize) -> Option<Range<usize>> {
        if self.end == 0 {
            self.step /= 2;
            self.end = length;
        }
        if length == 0 || self.step == 0 || length / self.step > self.pieces {
            return None;
        }
        let end = self.end.min(length);
        self.end = end.saturating_sub(self.step);
        Some(self.end..end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_come_first_and_a_coarse_pass_stops_early() {
        let all = |length, pieces| {
            let mut cuts = Cuts::new(length, pieces);
            std::iter::from_fn(|| cuts.next(length)).collect::<Vec<_>>()
        };
        assert_eq!(all(3, FINE), [1..3, 0..1, 2..3, 1..2, 0..1]);
        assert_eq!(all(8, 2), [4..8, 0..4]);
        assert_eq!(all(0, FINE), []);
    }
}
