//! `check`, `solve` and the generators must agree on what is legal.

use gridfall_harness::frames::Choices;
use gridfall_harness::{Edit, Editor, Generator, InputText, Locale, Rng, Sides, SolveOptions};

use crate::{judges, legal_cases, oracles};

#[test]
fn check_and_solve_find_the_broken_promises_that_generators_avoid() {
    for judge in judges() {
        let oracle = oracles(judge)[0];
        let editor = Editor::new(oracle.judge, false);
        let mutants = (0..600).filter_map(|index| {
            let rng = &mut Rng::seeded(4, index);
            let mut edit = Edit::from(oracle.trial(rng).case);
            editor.mutate(&mut edit, rng);
            editor.apply(&edit, rng)
        });
        let mut illegal = 0;
        for case in mutants.chain(legal_cases(judge, 4).take(14)) {
            let written = oracle.judge.write(&[case]);
            let text = InputText::quiet(&written);
            // The text need not hold all of a case: a judge may fix the number of moves.
            let input = judge.read(text).expect(&written);
            let faults = judge.check(text).unwrap();
            assert_eq!(faults.is_legal(), judge.is_legal(&input), "{written}");
            assert_eq!(faults.untidy, None, "{written}");
            if editor.admits(&editor.sizes, &input[0]) {
                let solved = judge.solve(text, &SolveOptions::default()).unwrap();
                assert!(
                    solved.broken_promises.is_empty() || !faults.is_legal(),
                    "{written}"
                );
                let mut answer = Vec::new();
                solved.write(&mut answer).unwrap();
                assert_eq!(answer, judge.answer(&input).as_bytes(), "{written}");
            }
            for fault in faults.listed() {
                assert_ne!(
                    fault.message.text(Locale::Korean),
                    fault.message.to_string()
                );
            }
            illegal += usize::from(!faults.is_legal());
        }
        // A puzzle with a board has promises about it, and some must have been put to the test.
        assert!(
            illegal > 0 || editor.sides == Sides::Absent,
            "{}",
            judge.name
        );
    }
}

/// A message that lacks a number, or a step that has no words, shows only when it is drawn.
#[test]
fn every_step_has_words_in_both_languages() {
    for judge in judges() {
        let small = (0..60).map(|index| {
            Generator::legal(judge)
                .at_level(1)
                .sample(&mut Rng::seeded(6, index))
                .case
        });
        for case in small.chain(judge.known_cases().into_iter().take(8)) {
            let replay = judge.replay_case(&case, &Choices::default()).unwrap();
            for frame in &replay.lines[0].frames {
                for words in [&frame.heading, &frame.caption]
                    .into_iter()
                    .chain(&frame.details)
                {
                    assert_ne!(
                        words.text(Locale::Korean),
                        words.to_string(),
                        "{}",
                        judge.name
                    );
                }
            }
            assert!(!judge.right_play(&case, None).is_empty(), "{}", judge.name);
        }
    }
}
