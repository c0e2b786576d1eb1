//! The example in each puzzle's rules.

use gridfall_harness::{InputText, Locale};

use crate::judges;

/// The text of the block that opens with `fence`.
fn block<'a>(rules: &'a str, fence: &str) -> &'a str {
    let (_, rest) = rules.split_once(fence).expect(fence);
    rest.split_once("```").unwrap().0
}

#[test]
fn the_example_is_legal_and_has_the_references_answer() {
    for judge in judges() {
        let (puzzle, texts) = (
            judge.puzzle,
            Locale::ALL.map(|it| judge.puzzle.rules[it as usize]),
        );
        assert_ne!(texts[0], texts[1], "{}", judge.name);
        for rules in texts {
            let text = block(rules, "```text input\n");
            let input = puzzle.read(InputText::quiet(text), judge).unwrap();
            assert!(
                judge.is_legal(&input) && puzzle.write(&input) == text,
                "{text}"
            );
            assert_eq!(
                puzzle.confirmed_answer(&input),
                block(rules, "```text output\n")
            );
        }
    }
}
