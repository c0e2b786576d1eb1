//! Where a text first differs from the clean spelling of its game.

use std::fmt::{self, Display, Write};

use gridfall_model::{Message, message};

use crate::messages::MESSAGES;

/// The line, from 1, of the first difference between `bytes` and `clean`, and what stands there.
pub(super) fn first_difference(bytes: &[u8], clean: impl Display) -> Option<(usize, Message)> {
    let mut unmatched = Unmatched(bytes);
    let is_whole = write!(unmatched, "{clean}").is_ok();
    // A text may leave out the empty line of a last list that has no items.
    if unmatched.0.is_empty() && (is_whole || bytes.ends_with(b"\n")) {
        return None;
    }
    let (same, rest) = bytes.split_at(bytes.len() - unmatched.0.len());
    let line = 1 + same.iter().filter(|&&byte| byte == b'\n').count();
    Some((line, describe(same, rest)))
}

/// Eats what is written to it off the front of a text, so the clean text is never held whole.
struct Unmatched<'a>(&'a [u8]);

impl Write for Unmatched<'_> {
    fn write_str(&mut self, clean: &str) -> fmt::Result {
        let pairs = self.0.iter().zip(clean.as_bytes());
        let same = pairs.take_while(|(a, b)| a == b).count();
        self.0 = &self.0[same..];
        (same == clean.len()).then_some(()).ok_or(fmt::Error)
    }
}

fn describe(same: &[u8], rest: &[u8]) -> Message {
    let starts_line = matches!(same, [] | [.., b'\n']);
    let after_spaces = rest.iter().position(|byte| !b" \t".contains(byte));
    match &rest[after_spaces.unwrap_or(rest.len())..] {
        _ if rest.is_empty() => message!("no-final-newline"),
        [0xEF, 0xBB, 0xBF, ..] => message!("byte-order-mark"),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] => message!("utf-16"),
        [b'/', ..] => message!("comment"),
        [] | [b'\r' | b'\n', ..] if starts_line => message!("blank-line"),
        [b'\r', ..] if after_spaces == Some(0) => message!("line-ends"),
        [b'\n', ..] if after_spaces == Some(0) => message!("extra-line-break"),
        [] | [b'\r' | b'\n', ..] => message!("trailing-space"),
        [b',', ..] => message!("comma"),
        [b'X', ..] => message!("capital-x"),
        _ if after_spaces != Some(0) => message!("other-spacing"),
        [b'a'..=b'z', ..] => message!("lower-case"),
        _ => message!("other-form"),
    }
}
