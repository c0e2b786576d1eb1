//! A piece of the input that is short and safe to show on a terminal.

use std::ops::Range;

use super::span::{Span, is_invisible};
use crate::decode::decode;

/// The most characters shown before the marked part. With the next, a line fits a wide terminal.
const BEFORE: usize = 40;
/// The most characters shown of the marked part, and of what follows it.
const SHOWN: usize = 24;
/// Stands for what is left out.
const CUT: char = '…';

/// The part of a line around a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The text, with no control characters.
    pub text: String,
    /// The bytes of `text` that are at fault. Empty where something is missing.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// The excerpt around `range` of a text, and the column, from 1, where `range` starts.
    pub(super) fn around(whole: Span, range: Range<usize>) -> (Excerpt, usize) {
        let mut rest = whole.starting_at(range.start);
        let before = rest.point().with_line_start();
        let mut after = rest.take_to_line_break();
        let fault = after.take(range.len().min(after.bytes().len()));

        let columns = before.chars().count();
        let hidden = columns.saturating_sub(BEFORE);
        let mut text = String::new();
        text.extend((hidden > 0).then_some(CUT));
        text.extend(before.chars().skip(hidden).map(printable));
        let start = text.len();
        text += &shorten(fault.chars());
        let marked = start..text.len();
        if !text[start..].ends_with(CUT) {
            text += &shorten(after.chars());
        }
        (Excerpt { text, marked }, columns + 1)
    }
}

/// A span in backticks. A lone character outside ASCII may look like another, so it gets its code.
pub(super) fn quote(span: Span) -> String {
    let bytes = span.bytes();
    // A character has at most four bytes, and one more than is shown tells whether to cut.
    let (text, _) = decode(&bytes[..bytes.len().min(4 * (SHOWN + 1))]);
    match text.parse::<char>() {
        Ok(lone) if printable(lone) != lone => format!("U+{:04X}", u32::from(lone)),
        Ok(lone) if !lone.is_ascii() => format!("`{lone}` (U+{:04X})", u32::from(lone)),
        _ => format!("`{}`", shorten(text.trim().chars())),
    }
}

fn shorten(mut symbols: impl Iterator<Item = char>) -> String {
    let mut shown: String = symbols.by_ref().take(SHOWN).map(printable).collect();
    shown.extend(symbols.next().map(|_| CUT));
    shown
}

fn printable(symbol: char) -> char {
    if symbol.is_whitespace() || is_invisible(symbol) {
        ' '
    } else if symbol.is_ascii_graphic() || symbol.escape_debug().len() == 1 {
        symbol
    } else {
        char::REPLACEMENT_CHARACTER
    }
}
