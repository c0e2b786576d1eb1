//! The shrinker's contract, on each puzzle's format.

use std::cell::Cell;
use std::collections::HashSet;

use gridfall_harness::{Editor, Values, shrink};

use crate::{judges, legal_cases};

#[test]
fn every_input_tested_is_legal_and_new() {
    for judge in judges() {
        let editor = Editor::new(judge, true);
        let input: Vec<Values> = legal_cases(judge, 5).skip(2).take(1).collect();
        let answer = judge.answer(&input);
        let mut seen = HashSet::from([input.clone()]);
        let runs = Cell::new(0);
        let spent = || f64::from(runs.get()) / 500.0;
        let small = shrink(input.clone(), editor.clone(), &spent, &mut |input| {
            runs.update(|runs| runs + 1);
            assert!(judge.is_legal(input) && seen.insert(input.to_vec()));
            judge.answer(input) == answer
        });
        assert_eq!(judge.answer(&small), answer);
        assert!(editor.size(&small[0]) <= editor.size(&input[0]));
        assert!((1..=500).contains(&runs.get()), "{}", judge.name);
    }
}

#[test]
fn nothing_is_tested_once_the_time_is_spent() {
    for judge in judges() {
        let input: Vec<Values> = legal_cases(judge, 5).skip(2).take(1).collect();
        let kept = shrink(
            input.clone(),
            Editor::new(judge, false),
            &|| 1.0,
            &mut |_| unreachable!(),
        );
        assert_eq!(kept, input);
    }
}

#[test]
fn cases_that_do_not_matter_are_dropped() {
    for judge in judges().into_iter().filter(|judge| judge.most_cases > 2) {
        let editor = Editor::new(judge, true);
        let input = legal_cases(judge, 5).take(judge.most_cases).collect();
        let mut has_fewer_after_more = |input: &[Values]| {
            input
                .windows(2)
                .any(|pair| pair[0].moves() > pair[1].moves())
        };
        let small = shrink(input, editor.clone(), &|| 0.0, &mut has_fewer_after_more);
        let left = |case: &Values| (case.board().cells.len(), case.board().count(), case.moves());
        let area = editor.sizes.width.start() * editor.sizes.height.start();
        let moves = *editor.sizes.moves.start();
        assert_eq!(
            small.iter().map(left).collect::<Vec<_>>(),
            [(area, 0, moves + 1), (area, 0, moves)]
        );
    }
}
