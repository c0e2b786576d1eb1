//! Whole numbers, as people write them.

use super::error::ReadErrorKind::{NotANumber, OutOfRange, PastLimit};
use super::error::{ReadResult, Rejection};
use super::span::Span;
use crate::format::bounds::{Field, Role};
use crate::format::breach::Breach;
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// The value of a token, if it is a whole number. One that is past 64 bits stays past them.
#[inline]
pub(super) fn parse(token: Span) -> Option<i128> {
    let mut unsigned = token;
    let (first, _) = unsigned.take_char()?;
    // Web pages and word processors put a true minus or a dash for the hyphen.
    let is_negative = matches!(first, '-' | '\u{2010}'..='\u{2014}' | '−' | '－');
    let digits = if is_negative { unsigned } else { token };
    // `-0` and `-01` are slips, such as a lost digit or a lost space.
    if is_negative && matches!(digits.bytes(), [] | [b'0', ..]) {
        return None;
    }
    let mut size = 0_u64;
    for &byte in digits.bytes() {
        let digit = char::from(byte).to_digit(10)?;
        size = size.saturating_mul(10).saturating_add(digit.into());
    }
    let size = i128::from(size);
    Some(if is_negative { -size } else { size })
}

/// Passes a `value` through if the field can have it. Messages call the field `name`.
#[inline]
pub(super) fn check(
    value: i128,
    field: &Field,
    token: Span,
    name: impl Fn() -> Message,
) -> ReadResult<i64> {
    let (low, high) = field.limits();
    if let Ok(value) = i64::try_from(value)
        && (low..=high).contains(&value)
        && (field.step == 1 || value.abs_diff(low).is_multiple_of(field.step as u64))
    {
        return Ok(value);
    }
    Err(out_of_range(value, field, token, name()))
}

#[cold]
fn out_of_range(value: i128, field: &Field, token: Span, name: Message) -> Box<Rejection> {
    let (low, high) = field.limits();
    // Whether values beyond the judge's limits are read, up to gridfall's own.
    let is_widened = field.readable.is_some();
    let (kind, hint) = match value {
        ..0 if low >= 0 => (NotANumber, Some(message!("read-signed"))),
        0 if low == 1 && field.role == Role::Value => {
            let hint = message!("read-from-one", name = field.name);
            (OutOfRange, Some(hint))
        }
        _ if is_widened && value > high.into() => (PastLimit, None),
        _ => (OutOfRange, None),
    };
    let range = range(low, high, field.step);
    let expected = message!("read-range-for", range, name);
    let mut rejection = Rejection::quoting(kind, token, expected).or_hint(hint);
    if !is_widened && let Ok(value) = i64::try_from(value) {
        rejection.breach = Some(Breach::Limit(*field, value));
    }
    rejection
}

pub(super) fn range(low: i64, high: i64, step: i64) -> Message {
    // As text, because a message's numbers are exact only to 53 bits.
    let low = low.to_string();
    let high = high.to_string();
    message!("read-range", low, high, step)
}

/// A guess at what was meant by a token that is neither a number nor a cell.
pub(super) fn spelling_hint(token: Span) -> Option<Message> {
    if token.bytes().starts_with(b"+") {
        return Some(message!("read-plus"));
    }
    token.chars().find_map(|symbol| match symbol {
        '０'..='９' => Some(message!("read-full-width")),
        '|' | '(' | ')' => Some(message!("read-punctuation")),
        '…' => Some(message!("read-ellipsis")),
        char::REPLACEMENT_CHARACTER => Some(message!("read-not-utf8")),
        _ => None,
    })
}
