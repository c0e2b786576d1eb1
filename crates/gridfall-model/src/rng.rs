use std::ops::RangeInclusive;

/// The source of every choice that a generator makes.
///
/// Choices can be read from bytes, so that a fuzzer steers them. If each choice were its minimum
/// once those ran out, most of a large board would be blank, so from there they go on from
/// a seed: the first eight bytes.
#[derive(Clone, Debug)]
pub struct Rng {
    bytes: std::vec::IntoIter<u8>,
    after_bytes: fastrand::Rng,
}

impl Rng {
    /// Choices that follow a fuzzer's or proptest's bytes.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Rng {
        let mut bytes = Vec::from(bytes).into_iter();
        let after_bytes = fastrand::Rng::with_seed(number(bytes.by_ref().take(8)));
        Rng { bytes, after_bytes }
    }

    /// The choices for input number `index` of a seed. They are the same on every platform.
    #[doc(hidden)]
    pub fn seeded(seed: u32, index: u32) -> Rng {
        // Neighbouring seeds would start the generator from nearly the same state.
        let mixed = fastrand::Rng::with_seed(u64::from(seed) << 32 | u64::from(index)).u64(..);
        Rng::from_bytes(&mixed.to_be_bytes())
    }

    /// A number from `low` to `high`, or `low` if there is none.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        let span = high.saturating_sub(low) as u32;
        if self.bytes.len() == 0 {
            return low + self.after_bytes.u32(..=span) as usize;
        }
        let needed = (u32::BITS - span.leading_zeros()).div_ceil(8);
        let roll = number(self.bytes.by_ref().take(needed as usize));
        low + (roll % (u64::from(span) + 1)) as usize
    }

    /// As [`Rng::between`], for numbers of any size and sign.
    pub fn integer(&mut self, low: i64, high: i64) -> i64 {
        match u32::try_from(high.abs_diff(low)) {
            Ok(span) => low + self.between(0, span as usize) as i64,
            Err(_) => self.after_bytes.i64(low..=high),
        }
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

    /// Puts things in a random order.
    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for index in 1..things.len() {
            things.swap(index, self.between(0, index));
        }
    }

    /// As [`Rng::between`], but mostly near `low`.
    pub fn few(&mut self, low: usize, high: usize) -> usize {
        let high = self.between(low, high);
        let high = self.between(low, high);
        self.between(low, high)
    }

    /// A number in `range`, often one where programs break: an end, or next to a power of two.
    pub fn size(&mut self, range: &RangeInclusive<usize>) -> usize {
        self.often_at_edge(*range.start(), *range.end())
    }

    /// As [`Rng::size`], from `low` to `high`.
    #[doc(hidden)]
    pub fn often_at_edge(&mut self, low: usize, high: usize) -> usize {
        let any = self.between(low, high);
        match self.below(8) {
            0 => low,
            1 | 2 => high,
            3 => (any.next_power_of_two() + self.below(3) - 1).clamp(low, high),
            _ => any,
        }
    }
}

fn number(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |number, byte| number << 8 | u64::from(byte))
}
