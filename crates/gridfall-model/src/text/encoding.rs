//! From the bytes of a file to text in which ASCII stands for itself.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to tell what it is.
const SAMPLE_BYTES: usize = 4096;

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Anything else stays as it is: games are
/// ASCII, so the encoding of a title or a comment does not matter.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_unmarked(bytes), 0));
    let body = &bytes[mark..];
    if encoding == UTF_8 {
        return Cow::Borrowed(body);
    }
    let (text, _) = encoding.decode_without_bom_handling(body);
    Cow::Owned(text.into_owned().into_bytes())
}

/// UTF-16 without a mark is rich in zeros from its first lines, and its line breaks show the order.
fn guess_unmarked(bytes: &[u8]) -> &'static Encoding {
    let sample = sample(bytes);
    if !sample.contains(&0) {
        return UTF_8;
    }
    let zeros = sample.iter().filter(|&&byte| byte == 0).count();
    // PowerShell's `>>` appends UTF-16 to a file that began as plain text.
    let before_zero = sample.iter().take_while(|&&byte| byte != 0);
    let begins_plain = before_zero.filter(|&&byte| byte == b'\n').count() > 2;
    if begins_plain || zeros < (sample.len() / 32).max(2) {
        return UTF_8;
    }
    let breaks = |unit: fn([u8; 2]) -> u16| {
        let units = sample.as_chunks().0.iter().map(|&pair| unit(pair));
        units.filter(|unit| matches!(unit, 0x0A | 0x0D)).count()
    };
    match (breaks(u16::from_le_bytes), breaks(u16::from_be_bytes)) {
        (0, 0) => UTF_8,
        (little, big) if little >= big => UTF_16LE,
        _ => UTF_16BE,
    }
}

/// The start of a file.
pub(super) fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

/// Where the first byte stands that no text file holds.
pub(super) fn find_binary(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| matches!(byte, 0..=6))
}
