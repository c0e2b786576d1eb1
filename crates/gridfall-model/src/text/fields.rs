//! Numbers, and the lines that hold a fixed few of them.
//!
//! Such a line must hold exactly its numbers. A reader that took tokens wherever they stand would
//! let a later number slide into the place of a missing one, and solve a game that nobody wrote.

use super::ReadErrorKind::{NotANumber, NumberCount, OutOfRange, PastLimit};
use super::{Phrase, Refusal, Span, counted, phrase};

/// A longer number is past every limit, even if it is padded with zeros.
const MAX_DIGITS: usize = 18;

/// A size or a count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// Says a number of what it counts.
    pub(crate) unit: fn(usize) -> Phrase,
    pub(crate) least: usize,
    pub(crate) limit: usize,
}

impl Field {
    fn check(self, value: usize, token: Span<'_>) -> Result<usize, Refusal> {
        if value < self.least {
            let least = (self.unit)(self.least);
            let expected = phrase!("read-at-least", "at least {least}", least);
            Err(Refusal::quoting(OutOfRange, token, expected))
        } else if value > self.limit {
            Err(self.past_limit(token))
        } else {
            Ok(value)
        }
    }

    fn past_limit(self, token: Span<'_>) -> Refusal {
        let most = (self.unit)(self.limit);
        let expected = phrase!("read-at-most", "at most {most}", most);
        Refusal::quoting(PastLimit, token, expected)
    }
}

/// The value of a token of digits, or `usize::MAX` if it is too large to matter.
#[inline]
pub(crate) fn number(token: Span<'_>) -> Option<usize> {
    if token.bytes.len() > MAX_DIGITS {
        return token.is_digits().then_some(usize::MAX);
    }
    token.bytes.iter().try_fold(0_usize, |value, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit as usize))
    })
}

/// Reads a line that is one number for each of `fields`. Messages call the line `name`.
pub(crate) fn read<const N: usize>(
    line: Span<'_>,
    name: impl Fn() -> Phrase,
    fields: [Field; N],
) -> Result<[usize; N], Refusal> {
    let mut numbers = [(0, line); N];
    let mut count = 0;
    let mut first_extra = None;
    for token in line.tokens() {
        let value = number(token).ok_or_else(|| not_a_number(token, name()))?;
        match numbers.get_mut(count) {
            // No other mistake explains such a number, so it is named before the rest are counted.
            Some(_) if value == usize::MAX => return Err(fields[count].past_limit(token)),
            Some(slot) => *slot = (value, token),
            None => first_extra = first_extra.or(Some(token)),
        }
        count += 1;
    }
    if count != N {
        let at = first_extra.unwrap_or_else(|| numbers[count - 1].1.end());
        let (numbers, name) = (counted::numbers(N), name());
        let expected = phrase!("read-numbers-for", "{numbers} for {name}", numbers, name);
        return Err(Refusal::new(NumberCount, at, expected, count));
    }
    let mut values = [0; N];
    for (index, (value, token)) in numbers.into_iter().enumerate() {
        values[index] = fields[index].check(value, token)?;
    }
    Ok(values)
}

#[cold]
pub(crate) fn not_a_number(token: Span<'_>, expected: Phrase) -> Refusal {
    Refusal::quoting(NotANumber, token, expected).or_hint(spelling_hint(token))
}

/// A guess at what was meant by a token that is not a number.
pub(crate) fn spelling_hint(token: Span<'_>) -> Option<Phrase> {
    let has = |test: fn(char) -> bool| {
        token
            .symbols()
            .take(MAX_DIGITS)
            .any(|(symbol, _)| test(symbol))
    };
    match token.bytes {
        [b'-' | b'+', b'0'..=b'9', ..] => Some(phrase!(
            "read-signed",
            "numbers here are whole and have no sign"
        )),
        _ if has(|symbol| ('０'..='９').contains(&symbol)) => Some(phrase!(
            "read-full-width",
            "these are full-width digits; type them again in half-width mode"
        )),
        _ if has(|symbol| matches!(symbol, ';' | '|' | '[' | ']' | '{' | '}' | '"')) => {
            Some(phrase!(
                "read-punctuation",
                "write bare numbers, with spaces or commas between them"
            ))
        }
        _ => None,
    }
}
