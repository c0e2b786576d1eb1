//! Every phrase in the source has its Korean.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gridfall_model::{Argument, KOREAN, mineral};

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|it| source_under(&it.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn korean() -> impl Iterator<Item = (&'static str, &'static str)> {
    let messages = KOREAN
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    messages.map(|line| line.split_once(" = ").expect(line))
}

/// The names in braces, in a format string or a Fluent message.
fn arguments(words: &str) -> BTreeSet<&str> {
    let gaps = words.split(['{', '}']).skip(1).step_by(2);
    gaps.map(|gap| gap.trim_matches([' ', '$'])).collect()
}

#[test]
fn every_phrase_has_korean_with_the_same_arguments() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut translated: BTreeMap<_, _> = korean().collect();
    assert_eq!(translated.len(), korean().count(), "an id stands twice");
    for call in source.split("phrase!(").skip(1) {
        let mut literals = call.split('"').skip(1).step_by(2);
        let (id, english) = (literals.next().unwrap(), literals.next().unwrap());
        let words = translated.remove(id);
        let words = words.unwrap_or_else(|| panic!("{id} has no Korean, or is used twice"));
        assert_eq!(arguments(words), arguments(english), "{id}");
    }
    assert_eq!(translated, BTreeMap::new(), "Korean for no phrase");
}

#[test]
fn only_a_counter_follows_an_argument_or_a_quoted_token() {
    for (id, words) in korean() {
        for rest in words.split(['}', '`']).skip(1) {
            let is_korean = rest.starts_with(|letter| ('가'..='힣').contains(&letter));
            let is_counter = rest.starts_with(['개', '번', '줄', '칸', '행']);
            assert!(is_counter || !is_korean, "{id}");
        }
    }
}

#[test]
fn an_error_is_phrases_down_to_its_numbers_and_quoted_text() {
    let error = mineral::read(b"0 3").unwrap_err();
    let message = error.message_phrase();
    assert_eq!(message.id(), "read-expected");
    let [("expected", Argument::Phrase(expected)), ("found", found)] = message.arguments() else {
        panic!("{message:?}");
    };
    assert_eq!(*found, Argument::Text("`0`".into()));
    let [("least", Argument::Phrase(least))] = expected.arguments() else {
        panic!("{expected:?}");
    };
    assert_eq!(least.id(), "read-rows");
    assert_eq!(least.arguments(), [("count", Argument::Number(1))]);
}
