use std::ops::RangeInclusive;

use arbitrary::Unstructured;

/// The source of every choice that a generator makes.
///
/// Choices are read from an [`Unstructured`], so that a fuzzer can steer them. One that has run
/// out answers every question with its minimum, which would leave most of a large board blank,
/// so from there the dice roll on from a seed: the first eight bytes.
#[derive(Debug)]
pub struct Dice<'a> {
    bytes: Unstructured<'a>,
    after_bytes: fastrand::Rng,
}

impl<'a> Dice<'a> {
    /// Dice that follow a fuzzer's or proptest's bytes.
    pub fn new(mut bytes: Unstructured<'a>) -> Dice<'a> {
        let after_bytes = fastrand::Rng::with_seed(bytes.arbitrary().unwrap_or_default());
        Dice { bytes, after_bytes }
    }

    /// The dice for input number `index` of a seed. They roll the same on every platform.
    pub fn seeded(seed: u32, index: u32) -> Dice<'static> {
        // Neighbouring seeds would start the generator from nearly the same state.
        let mixed = fastrand::Rng::with_seed(u64::from(seed) << 32 | u64::from(index)).u64(..);
        Dice {
            bytes: Unstructured::new(&[]),
            after_bytes: fastrand::Rng::with_seed(mixed),
        }
    }

    /// A number from `low` to `high`, or `low` if there is none.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        let range = low as u32..=high.max(low) as u32;
        let roll = if self.bytes.is_empty() {
            self.after_bytes.u32(range)
        } else {
            self.bytes.int_in_range(range).unwrap_or(low as u32)
        };
        roll as usize
    }

    /// An index into `length` things.
    pub fn below(&mut self, length: usize) -> usize {
        self.between(0, length.saturating_sub(1))
    }

    /// True about `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `choices`, of which there must be some.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// As [`Dice::between`], but mostly near `low`.
    pub(crate) fn few(&mut self, low: usize, high: usize) -> usize {
        let high = self.between(low, high);
        let high = self.between(low, high);
        self.between(low, high)
    }

    /// A number in `range`, often one where programs break: an end, or next to a power of two.
    pub(crate) fn size(&mut self, range: &RangeInclusive<usize>) -> usize {
        let (low, high) = (*range.start(), *range.end());
        let any = self.between(low, high);
        match self.below(8) {
            0 => low,
            1 | 2 => high,
            3 => (any.next_power_of_two() + self.below(3) - 1).clamp(low, high),
            _ => any,
        }
    }
}
