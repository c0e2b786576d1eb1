//! From the bytes of a file to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding as Codec, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to tell what it is.
const SAMPLE_BYTES: usize = 4096;

/// How a text was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8, or plain ASCII.
    Utf8,
    /// UTF-8 after a byte-order mark.
    Utf8WithMark,
    /// UTF-16 of either byte order, with or without a mark.
    Utf16,
    /// None of those, and so taken for what Korean Windows saves.
    Cp949,
}

/// What [`decode`] found. UTF-8 is told from CP949 only on demand, as that takes a pass over the
/// whole text, and games are ASCII in both.
#[derive(Clone, Debug)]
pub struct Decoded<'a> {
    /// The text, in which ASCII stands for itself.
    pub(super) bytes: Cow<'a, [u8]>,
    /// The encoding, if the start of the text showed it.
    evident: Option<Encoding>,
}

impl Decoded<'_> {
    /// How the text was saved.
    pub fn encoding(&self) -> Encoding {
        match self.evident {
            Some(encoding) => encoding,
            None if likely_encoding(&self.bytes) == UTF_8 => Encoding::Utf8,
            None => Encoding::Cp949,
        }
    }

    /// The text, without its byte-order mark. Bytes that mean nothing become U+FFFD.
    pub fn text(&self) -> Cow<'_, str> {
        match self.encoding() {
            Encoding::Cp949 => EUC_KR.decode_without_bom_handling(&self.bytes).0,
            _ => String::from_utf8_lossy(&self.bytes),
        }
    }
}

/// The one guess at an encoding, for inputs, source files and what programs print.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let marked = Codec::for_bom(bytes);
    let (codec, mark) = marked.unwrap_or_else(|| (guess_unmarked(bytes), 0));
    let body = &bytes[mark..];
    if codec == UTF_8 {
        return Decoded {
            bytes: Cow::Borrowed(body),
            evident: marked.map(|_| Encoding::Utf8WithMark),
        };
    }
    let (text, _) = codec.decode_without_bom_handling(body);
    Decoded {
        bytes: Cow::Owned(text.into_owned().into_bytes()),
        evident: Some(Encoding::Utf16),
    }
}

/// Text for these judges that is not UTF-8 was most likely saved by Korean Windows. A character
/// that is only cut short, at the end, does not count.
pub(super) fn likely_encoding(bytes: &[u8]) -> &'static Codec {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_some() => EUC_KR,
        _ => UTF_8,
    }
}

/// UTF-16 without a mark is rich in zeros from its first lines, and its line breaks show the order.
fn guess_unmarked(bytes: &[u8]) -> &'static Codec {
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
