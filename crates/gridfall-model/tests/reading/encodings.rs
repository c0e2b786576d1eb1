//! The one guess at an encoding.

use gridfall_model::{Encoding, decode};

#[test]
fn each_encoding_gives_the_same_text_and_is_named() {
    let text = "// 벽돌\nint n;\n";
    let marked = format!("\u{FEFF}{text}");
    let wide = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    for (bytes, encoding) in [
        (text.into(), Encoding::Utf8),
        (marked.clone().into(), Encoding::Utf8WithMark),
        (wide(&marked, u16::to_le_bytes), Encoding::Utf16),
        (wide(text, u16::to_be_bytes), Encoding::Utf16),
        (b"// \xBA\xAE\xB5\xB9\nint n;\n".into(), Encoding::Cp949),
    ] {
        let decoded = decode(&bytes);
        assert_eq!((&*decoded.text(), decoded.encoding()), (text, encoding));
    }
}

#[test]
fn output_that_is_cut_inside_a_character_is_still_utf8() {
    assert_eq!(decode(&"벽돌".as_bytes()[..5]).text(), "벽\u{FFFD}");
}
