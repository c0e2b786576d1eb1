//! The example in each puzzle's rules.

use gridfall_harness::InputText;

use crate::judges;

/// The text of the block that opens with `fence`.
fn block<'a>(rules: &'a str, fence: &str) -> &'a str {
    let (_, rest) = rules.split_once(fence).expect(fence);
    rest.split_once("```").unwrap().0
}

#[test]
fn the_example_is_legal_and_has_the_references_answer() {
    for judge in judges() {
        let texts = judge.statement;
        assert_ne!(texts[0], texts[1], "{}", judge.name);
        for rules in texts {
            let text = block(rules, "```text input\n");
            let input = judge.read(InputText::quiet(text)).unwrap();
            assert!(
                judge.is_legal(&input) && judge.write(&input) == text,
                "{text}"
            );
            assert_eq!(
                judge.confirmed_answer(&input),
                block(rules, "```text output\n")
            );
        }
    }
}
