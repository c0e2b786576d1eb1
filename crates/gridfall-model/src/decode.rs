//! From bytes of an unknown encoding to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a source file or of what a program printed, without any byte-order mark, and the
/// encoding that it was taken to have. Bytes that mean nothing become U+FFFD.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The bytes may have been cut off inside a character, so they are not called the last.
    detector.feed(bytes, false);
    // Most users are in Korea.
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    let (text, encoding, _) = guess.decode(bytes);
    (text, encoding)
}
