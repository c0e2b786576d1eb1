//! The lines that may stand above an input.

use super::excerpt::quote;
use super::note::{Note, NoteKind};
use super::span::Span;
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// The lines above an input.
#[derive(Clone, Copy)]
pub(super) struct Title<'a> {
    pub first: Span<'a>,
    pub last: Span<'a>,
    count: usize,
}

impl<'a> Title<'a> {
    /// Takes any title off the `rest` of a text. An input that starts with characters of an
    /// `alphabet` can look like one, so the title ends at a line that `is_data`.
    pub(super) fn take(
        rest: &mut Span<'a>,
        alphabet: &str,
        is_data: impl Fn(Span<'a>) -> bool,
    ) -> Option<Title<'a>> {
        let mut title: Option<Title<'a>> = None;
        while rest.seek(alphabet) {
            let mut below = *rest;
            let last = below.take_to_line_break();
            if !is_title(last) || is_data(last) {
                break;
            }
            let first = title.map_or(last, |title| title.first);
            let count = title.map_or(1, |title| title.count + 1);
            title = Some(Title { first, last, count });
            *rest = below;
        }
        title
    }

    pub(super) fn note(self) -> Note {
        let text = quote(self.first.with_line_start());
        let message = message!("read-title", count = self.count, text);
        Note::new(NoteKind::Title, self.first, message)
    }

    /// Whether it may be a header, with a space of an older encoding in it.
    pub(super) fn is_garbled_header(self) -> bool {
        let bytes = self.last.bytes();
        bytes.first().is_some_and(u8::is_ascii_digit) && str::from_utf8(bytes).is_err()
    }

    /// The hint for a fault in the line below it.
    pub(super) fn hint(self) -> Message {
        let text = quote(self.last.with_line_start());
        message!("read-taken-for-title", line = self.last.line_number(), text)
    }
}

/// A title has a word in it, or is only decoration, such as `-----`. A line of numbers and signs
/// is a header, if a damaged one. Bytes of an unknown encoding count as letters.
fn is_title(line: Span) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    let has_word = line.tokens().flat_map(Span::chars).any(is_letter);
    (has_word || !has_digit(line)) && find_binary(line.bytes()).is_none()
}

pub(super) fn has_digit(line: Span) -> bool {
    line.tokens().flat_map(Span::chars).any(char::is_numeric)
}

/// Where the first byte stands that no text file holds.
pub(super) fn find_binary(bytes: &[u8]) -> Option<usize> {
    // From 7 on come the bell, the tab and the line ends, which a text may well have.
    bytes.iter().position(|byte| matches!(byte, 0..=6))
}
