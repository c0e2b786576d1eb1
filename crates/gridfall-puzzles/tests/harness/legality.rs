//! `check`, `solve` and the generators must agree on what is legal.

use gridfall_harness::{Dice, InputText, Locale, SolveOptions};

use crate::{judges, legal_cases};

#[test]
fn check_and_solve_find_the_broken_promises_that_generators_avoid() {
    for judge in judges() {
        let puzzle = judge.puzzle;
        let trials = (0..600).map(|index| puzzle.oracles[0].trial(&mut Dice::seeded(4, index)));
        let cases = trials
            .map(|trial| trial.case)
            .chain(legal_cases(judge, 4).take(14));
        let mut broken = Vec::new();
        for case in cases {
            let written = puzzle.write(&[case]);
            let text = InputText::quiet(&written);
            // The text need not hold all of a case: a judge may fix the number of moves.
            let input = puzzle.read(text, judge).expect(&written);
            let faults = puzzle.check(text, judge).unwrap();
            assert_eq!(faults.is_legal(), judge.is_legal(&input), "{written}");
            assert_eq!(faults.untidy, None, "{written}");

            let rules = faults.listed().iter().map(|fault| fault.rule);
            let promises = Vec::from_iter(rules.filter(|rule| judge.promises.contains(rule)));
            if judge.sizes.admits(&input[0]) {
                let solved = puzzle.solve(text, judge, &SolveOptions::default()).unwrap();
                assert!(
                    solved.broken_promises.is_empty() || !promises.is_empty(),
                    "{written}"
                );
                let mut answer = Vec::new();
                solved.write(&mut answer).unwrap();
                assert_eq!(answer, puzzle.answer(&input).as_bytes(), "{written}");
            }
            for fault in faults.listed() {
                assert_ne!(
                    fault.message.text(Locale::Korean),
                    fault.message.to_string()
                );
            }
            broken.extend(promises);
        }
        // Some promise must have been put to the test.
        assert_eq!(
            broken.is_empty(),
            judge.promises.is_empty(),
            "{}",
            judge.name
        );
    }
}
