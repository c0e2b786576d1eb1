//! The shrinker's contract, with each puzzle's edits.

use std::cell::Cell;
use std::collections::HashSet;

use gridfall_harness::{Case, Judge, shrink};
use gridfall_puzzles::mineral::MINERAL;

use crate::{judges, legal_cases};

/// The first of a puzzle's measures, such as the longest drop.
fn measure(judge: &Judge, input: &[Case]) -> usize {
    judge.puzzle.reach(&input[0]).measures[0]
}

#[test]
fn every_input_tested_is_legal_and_new() {
    for judge in judges() {
        let inputs = legal_cases(judge, 5).take(3).map(|case| vec![case]);
        let input = inputs.max_by_key(|input| measure(judge, input)).unwrap();
        let least = measure(judge, &input);
        let (mut seen, runs) = (HashSet::from([input.clone()]), Cell::new(0));
        let spent = || f64::from(runs.get()) / 1_000.0;
        let small = shrink(input.clone(), judge.puzzle, Some(judge), &spent, |input| {
            runs.update(|runs| runs + 1);
            assert!(judge.is_legal(input) && seen.insert(input.to_vec()));
            measure(judge, input) >= least
        });
        let size = |input: &[Case]| judge.puzzle.edits.size(&input[0]);
        assert!(measure(judge, &small) >= least && size(&small) <= size(&input));
        assert!((1..=1_000).contains(&runs.get()), "{}", judge.name);
    }
}

#[test]
fn nothing_is_tested_once_the_time_is_spent() {
    for judge in judges() {
        let input = Vec::from_iter(legal_cases(judge, 5).skip(2).take(1));
        let kept = shrink(
            input.clone(),
            judge.puzzle,
            None,
            &|| 1.0,
            |_| unreachable!(),
        );
        assert_eq!(kept, input);
    }
}

#[test]
fn cases_that_do_not_matter_are_dropped() {
    for judge in judges().into_iter().filter(|it| *it.sizes.cases.end() > 2) {
        let input = legal_cases(judge, 5)
            .take(*judge.sizes.cases.end())
            .collect();
        let fewer_after_more = |input: &[Case]| {
            input
                .windows(2)
                .any(|it| it[0].moves.len() > it[1].moves.len())
        };
        let small = shrink(input, judge.puzzle, Some(judge), &|| 0.0, fewer_after_more);
        let (sizes, left) = (&judge.sizes, |it: &Case| {
            (it.area(), it.grid.count(), it.moves.len())
        });
        let (area, moves) = (
            sizes.width.start() * sizes.height.start(),
            *sizes.moves.start(),
        );
        assert_eq!(
            Vec::from_iter(small.iter().map(left)),
            [(area, 0, moves + 1), (area, 0, moves)]
        );
    }
}

/// A slow program allows few runs, and a long drop is the hardest thing to keep while cutting.
#[test]
fn a_failure_that_needs_a_tall_cave_is_nearly_smallest_after_200_runs() {
    let fails = |input: &[Case]| measure(&MINERAL, input) >= 20;
    let inputs = legal_cases(&MINERAL, 6).map(|case| vec![case]);
    for input in inputs.filter(|input| fails(input)).take(4) {
        let (runs, mut smallest) = (Cell::new(0), input[0].area());
        let spent = || f64::from(runs.get() >= 200);
        shrink(input, MINERAL.puzzle, Some(&MINERAL), &spent, |input| {
            runs.update(|runs| runs + 1);
            let fails = fails(input);
            smallest = smallest.min(if fails { input[0].area() } else { smallest });
            fails
        });
        assert!(smallest <= 2 * 21 * 3 / 2, "{smallest} cells");
    }
}
