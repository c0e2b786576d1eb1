//! What the generators reach. Run with `--nocapture` to see the counters.

use std::collections::HashSet;

use gridfall_harness::{Counters, Editor, Generator, Rng, Sizes, choose_fixed_set};

use crate::{Expected, entry, judges, legal_cases};

#[test]
#[expect(clippy::print_stdout, reason = "the counters are worth reading")]
fn legal_cases_reach_all_that_their_judge_allows() {
    for judge in judges() {
        let expected = Expected::of(judge);
        let mut owed: Vec<_> = expected.reaches.iter().collect();
        assert!(!owed.is_empty(), "{}", judge.name);
        owed.retain(|(measure, _)| {
            !entry(&expected.impossible_for, judge).contains(&measure.as_str())
        });
        let mut counters = Counters::default();
        for case in legal_cases(judge, 1).take(expected.generated) {
            counters.add(&judge.profile(&case));
            owed.retain(|&(measure, &least)| counters.most(measure) < least);
            if owed.is_empty() {
                break;
            }
        }
        println!("{}\n{counters}", judge.name);
        assert_eq!(owed, [], "{}", judge.name);
    }
}

#[test]
fn features_are_many_enough_to_steer_by_and_few_enough_to_recur() {
    for judge in judges() {
        let class = judge.classes.get(1).unwrap_or(&judge.classes[0]);
        let generator = Generator::legal(judge).near(&class.sizes);
        let mut seen = HashSet::new();
        let mut count_new = |seed| {
            let cases = (0..500).map(|index| generator.sample(&mut Rng::seeded(seed, index)).case);
            let features = cases.flat_map(|case| judge.profile(&case).features);
            features.filter(|&code| seen.insert(code)).count()
        };
        let first = count_new(1);
        let later = count_new(2);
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
        for shape in judge.shapes {
            let generator = Generator::legal(judge).shaped(shape).expect(shape.name);
            for (index, level) in (0..).zip([0; 40].into_iter().chain(0..Generator::LEVELS)) {
                let sample = generator.at_level(level).sample(&mut Rng::seeded(2, index));
                let input = [sample.case];
                let name = shape.name;
                assert!(judge.is_legal(&input), "{name}:\n{}", judge.write(&input));
            }
        }
    }
}

#[test]
fn a_case_has_exactly_the_size_asked_for_however_many_moves_it_must_bear() {
    for judge in judges() {
        let editor = Editor::new(judge, true);
        let most = *editor.sizes.moves.end();
        for (index, (width, height)) in
            (0..).zip((1..=9).flat_map(|w| (1..=12).map(move |h| (w, h))))
        {
            let sizes = Sizes::boards(width..=width, height..=height).with_moves(most..=most);
            if let Some(generator) = Generator::legal(judge).sized(&sizes) {
                // A tiny board may have no room for what the judge promises.
                if width * height <= 12 && !generator.has_cases() {
                    continue;
                }
                let case = generator.sample(&mut Rng::seeded(3, index)).case;
                assert!(editor.admits(&sizes, &case), "{}", judge.write(&[case]));
            }
        }
    }
}

/// A known case that is not legal would be left out in silence.
#[test]
fn known_cases_are_legal_for_the_hardest_judge() {
    for judge in judges().into_iter().filter(|judge| judge.harder.is_none()) {
        let known = judge.known_cases();
        assert!(!known.is_empty(), "{}", judge.name);
        assert!(known.len() >= (judge.hooks.known)().len(), "{}", judge.name);
    }
}

/// Choices that were made for other shapes would still give legal cases, but no steered ones.
#[test]
fn the_choices_of_the_fixed_set_are_not_stale() {
    for judge in judges() {
        let advice = format!(
            "run `cargo run --release -p gridfall-trials choose {}`",
            judge.name
        );
        let fresh = choose_fixed_set(judge, 12);
        assert_eq!(
            judge.fixed_choices.lines().count(),
            judge.classes.len(),
            "{advice}"
        );
        for ((kept, fresh), class) in judge
            .fixed_choices
            .lines()
            .zip(fresh.lines())
            .zip(judge.classes)
        {
            assert!(
                kept.starts_with(fresh) && kept.split(' ').count() == class.fixed,
                "{advice}"
            );
        }
    }
}
