//! A piece of the input that is short and safe to show on a terminal.

use std::ops::Range;

use super::encoding::likely_encoding;
use super::lines::{line_length, line_start};
use super::symbol::is_invisible;
use super::{Argument, phrase};

/// The most characters shown before, inside and after the marked part.
const BEFORE: usize = 40;
const MARKED: usize = 24;
const AFTER: usize = 24;
/// Enough bytes for all that is shown from the mark on.
const WINDOW_BYTES: usize = 4 * (MARKED + AFTER + 2);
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
    /// The excerpt around `range`, and the column, from 1, where `range` starts.
    pub(super) fn around(text: &[u8], range: Range<usize>) -> (Excerpt, usize) {
        let start = line_start(text, range.start);
        let window = window(&text[range.start..]);
        let end = range.start + line_length(window);
        let encoding = likely_encoding(&text[start..end]);
        let decode = |part: Range<usize>| encoding.decode_without_bom_handling(&text[part]).0;

        let before = decode(start..range.start);
        let columns = before.chars().count();
        let hidden = columns.saturating_sub(BEFORE);
        let mut shown = String::from_iter((hidden > 0).then_some(CUT));
        shown.extend(before.chars().skip(hidden).map(printable));

        let mark_start = shown.len();
        shown += &shorten(&decode(range.start..range.end.min(end)), MARKED);
        let marked = mark_start..shown.len();
        if !shown[mark_start..].ends_with(CUT) {
            shown += &shorten(&decode(range.end.min(end)..end), AFTER);
        }
        let excerpt = Excerpt {
            text: shown,
            marked,
        };
        (excerpt, columns + 1)
    }
}

/// `bytes` in backticks. A lone character outside ASCII may look like another, so it gets its code.
pub(super) fn quote(bytes: &[u8]) -> Argument {
    let bytes = window(bytes);
    let (text, _) = likely_encoding(bytes).decode_without_bom_handling(bytes);
    let shown = shorten(text.trim_end(), MARKED);
    if let [byte @ 0x80..=0xFF] = bytes {
        return phrase!(
            "read-byte",
            "the byte {byte}",
            byte = format!("{byte:#04X}")
        )
        .into();
    }
    Argument::Text(match text.parse::<char>() {
        Ok(lone) if printable(lone) != lone => format!("U+{:04X}", u32::from(lone)),
        Ok(lone) if !lone.is_ascii() => format!("`{lone}` (U+{:04X})", u32::from(lone)),
        _ => format!("`{shown}`"),
    })
}

fn window(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(WINDOW_BYTES)]
}

fn shorten(text: &str, most: usize) -> String {
    let mut symbols = text.chars();
    let mut shown: String = symbols.by_ref().take(most).map(printable).collect();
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
