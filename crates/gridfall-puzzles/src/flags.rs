//! Several facts as one number, for the events that generators steer by.

/// A number with a bit for each fact, the first highest.
pub(crate) fn flags(facts: impl IntoIterator<Item = bool>) -> usize {
    facts
        .into_iter()
        .fold(0, |bits, fact| 2 * bits + usize::from(fact))
}
