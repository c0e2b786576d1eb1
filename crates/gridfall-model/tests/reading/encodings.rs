//! From bytes to text.

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};
use gridfall_model::ReadErrorKind::{NotText, NumberCount, UnknownCell};
use gridfall_model::{decode, tiles};

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn each_encoding_gives_the_same_text_and_is_named() {
    let text = "// 벽돌\nint n;\n";
    let marked = format!("\u{FEFF}{text}");
    for (bytes, encoding) in [
        (text.into(), UTF_8),
        (marked.clone().into(), UTF_8),
        (utf16(&marked, u16::to_le_bytes), UTF_16LE),
        (utf16(&marked, u16::to_be_bytes), UTF_16BE),
        (EUC_KR.encode(text).0.into(), EUC_KR),
    ] {
        assert_eq!(decode(&bytes), (text.into(), encoding));
    }
}

#[test]
fn even_one_word_of_cp949_is_known() {
    for word in [
        "답",
        "점수",
        "정답",
        "상",
        "좌",
        "입력",
        "중력 적용",
        "똠방각하",
        "ㅋㅋ",
    ] {
        let text = format!("int n; // {word}\n");
        assert_eq!(
            decode(&EUC_KR.encode(&text).0),
            (text.as_str().into(), EUC_KR)
        );
    }
}

#[test]
fn output_that_is_cut_inside_a_character_is_still_utf8() {
    assert_eq!(decode(&"벽돌".as_bytes()[..5]).0, "벽\u{FFFD}");
}

#[test]
fn a_title_in_cp949_is_quoted_as_it_was_written() {
    let parsed = tiles::read(&EUC_KR.encode("예제 입력 1\n1\n2\n").0).unwrap();
    assert!(parsed.notes[0].to_string().ends_with("`예제 입력 1`"));
}

#[test]
fn data_in_an_unmarked_encoding_is_refused_with_the_remedy() {
    for (bytes, kind) in [
        (utf16("1\n2\n", u16::to_le_bytes), NotText),
        (utf16("1\n2\n", u16::to_be_bytes), NotText),
        (b"1\n2\xA0\n".to_vec(), UnknownCell),
        (b"2\xA1\xA1\n2 2\n2 2\n".to_vec(), NumberCount),
    ] {
        let error = tiles::read(&bytes).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.hint().unwrap().contains("UTF-8"), "{error:?}");
    }
}
