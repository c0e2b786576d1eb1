//! Errors and notes in Korean.

use gridfall_model::Locale;
use gridfall_model::mineral;

#[test]
fn only_a_counter_follows_an_argument_or_a_quoted_token() {
    for line in include_str!("../../messages/ko.ftl").lines() {
        for rest in line.split(['}', '`']).skip(1) {
            let is_korean = rest.starts_with(|letter| ('가'..='힣').contains(&letter));
            let is_counter = rest.starts_with(['개', '번', '줄', '칸', '행']);
            assert!(is_counter || !is_korean, "{line}");
        }
    }
}

#[test]
fn an_error_is_said_in_either_language() {
    let error = mineral::read(b"0 3").unwrap_err();
    let message = error.message();
    assert_eq!(
        message.text(Locale::English),
        "expected 1 to 10000 for `R`, found `0`"
    );
    assert_eq!(
        message.text(Locale::Korean),
        "필요: `R` 값 자리에 1 이상 10000 이하의 수, 실제: `0`"
    );
}
