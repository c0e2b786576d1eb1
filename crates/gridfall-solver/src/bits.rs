//! Helpers for a `u64` used as a set of small numbers.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The position just above the highest set bit, or 0 if there is none.
#[inline(always)]
pub(crate) fn length(bits: u64) -> usize {
    (u64::BITS - bits.leading_zeros()) as usize
}

/// The bits at most `reach` positions away from `centre`.
#[inline(always)]
pub(crate) const fn around(centre: usize, reach: usize) -> u64 {
    u64::MAX << centre.saturating_sub(reach) & u64::MAX >> 63usize.saturating_sub(centre + reach)
}

/// Bit 0 and every `step`th bit after it, where `step` divides 64.
#[inline(always)]
pub(crate) const fn every(step: usize) -> u64 {
    u64::MAX / around(0, step - 1)
}
