//! What the generators reach. Run with `--nocapture` to see the counters.

use std::collections::HashSet;

use gridfall_harness::{Case, Counters, Dice, Judge, Recipe, Sizes};

use crate::{Expected, entry, judges, legal_cases};

/// Counts the events of `cases`, until only those in `impossible` are missing.
#[expect(clippy::print_stdout, reason = "the counters are worth reading")]
fn assert_reach_all_but(impossible: &[&str], judge: &Judge, cases: impl Iterator<Item = Case>) {
    let mut counters = Counters::default();
    for (index, case) in cases.enumerate() {
        counters.add(&judge.puzzle.reach(&case));
        if index >= 200 && counters.missing() == impossible {
            break;
        }
    }
    println!("{}\n{counters}", judge.name);
    assert_eq!(counters.missing(), impossible, "{}", judge.name);
}

#[test]
fn legal_cases_reach_all_that_their_judge_allows() {
    for judge in judges() {
        let expected = Expected::of(judge);
        let cases = legal_cases(judge, 1).take(expected.generated);
        assert_reach_all_but(&entry(&expected.impossible_for, judge), judge, cases);
    }
}

#[test]
fn trials_reach_beyond_the_promises() {
    for judge in judges().into_iter().filter(|it| it.harder.is_none()) {
        let oracles = (0..5_000).zip(judge.puzzle.oracles.iter().cycle());
        let cases = oracles.map(|(index, it)| it.trial(&mut Dice::seeded(1, index)).case);
        assert_reach_all_but(&[], judge, cases);
    }
}

#[test]
fn patterns_are_many_enough_to_steer_by_and_few_enough_to_recur() {
    for judge in judges() {
        let class = judge.classes.get(1).unwrap_or(&judge.classes[0]);
        let recipe = Recipe::legal(judge).sized(&class.sizes).unwrap();
        let mut seen = HashSet::new();
        let mut count_new = |seed| {
            let cases = (0..500).map(|index| recipe.sample(&mut Dice::seeded(seed, index)).case);
            let patterns = cases.flat_map(|case| judge.puzzle.reach(&case).patterns);
            patterns.filter(|&code| seen.insert(code)).count()
        };
        let (first, later) = (count_new(1), count_new(2));
        let name = judge.name;
        assert!(
            first >= 50 && later < first / 2,
            "{name}: {first}, then {later}"
        );
    }
}

#[test]
fn every_shape_is_legal_at_every_level() {
    for judge in judges() {
        for shape in judge.puzzle.shapes {
            let recipe = Recipe::legal(judge).shaped(shape).expect(shape.name);
            for (index, level) in (0..).zip([0; 40].into_iter().chain(0..Recipe::LEVELS)) {
                let sample = recipe.at_level(level).sample(&mut Dice::seeded(2, index));
                let (input, name) = ([sample.case], shape.name);
                assert!(
                    judge.is_legal(&input),
                    "{name}:\n{}",
                    judge.puzzle.write(&input)
                );
            }
        }
    }
}

#[test]
fn a_case_has_exactly_the_size_asked_for_however_many_moves_it_must_bear() {
    for judge in judges() {
        let most = *judge.sizes.moves.end();
        for (index, (width, height)) in
            (0..).zip((1..=9).flat_map(|w| (1..=12).map(move |h| (w, h))))
        {
            let sizes = Sizes::boards(width..=width, height..=height).with_moves(most..=most);
            if let Some(recipe) = Recipe::legal(judge).sized(&sizes) {
                let case = recipe.sample(&mut Dice::seeded(3, index)).case;
                assert!(sizes.admits(&case), "{}", judge.puzzle.write(&[case]));
            }
        }
    }
}

#[test]
fn classes_are_within_the_limits_and_known_cases_are_legal() {
    for judge in judges() {
        for class in judge.classes {
            let within = judge.sizes.and(&class.sizes).unwrap();
            assert_eq!(within.with_cases(class.sizes.cases.clone()), class.sizes);
        }
        let known = judge.puzzle.known_cases(judge);
        assert!(!known.is_empty(), "{}", judge.name);
        assert_eq!(known.iter().find(|case| !judge.could_give(case)), None);
    }
}
