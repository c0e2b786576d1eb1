//! The generators, the shrinker and the test sets against the catalogues of wrong solvers.
//!
//! The shapes and the known cases were made to catch these, so this guards against losing ground
//! and is no measure of strength.

use std::cell::Cell;

use std::collections::BTreeMap;

use gridfall_harness::{Editor, Generator, Judge, Mistake, Prediction, Values, fixed_set, shrink};

use crate::{Expected, entry, judges, legal_cases};

#[test]
fn generated_cases_catch_every_mistake_and_shrink() {
    let mut problems = Vec::new();
    for judge in judges() {
        let expected = Expected::of(judge);
        let editor = Editor::new(judge, true);
        let mut cases: Vec<Values> = legal_cases(judge, 1).take(expected.generated).collect();
        cases.sort_by_key(|case| editor.size(case));
        let mut shrunk = Vec::new();
        for mistake in judge.mistakes() {
            if entry(&expected.right_for, judge).contains(&mistake.name) {
                continue;
            }
            // One variant of each kind is shrunk, and only for the hardest judge of a family.
            let shrinks = judge.harder.is_none() && !shrunk.contains(&mistake.name);
            shrunk.push(mistake.name);
            if let Err(problem) = catch(&mistake, &editor, &cases, shrinks.then_some(&expected)) {
                problems.push(format!("{}, {}: {problem}", judge.name, mistake.name));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

/// Shrinking must come within 1.5 times the smallest size known, and is ended there.
fn catch(
    mistake: &Mistake<Values>,
    editor: &Editor,
    cases: &[Values],
    expected: Option<&Expected>,
) -> Result<(), String> {
    let catches = |case: &&Values| is_caught(editor.judge, mistake, case);
    let failure = cases.iter().find(catches).ok_or("no case catches it")?;
    let Some(expected) = expected else {
        return Ok(());
    };
    // An early case may be small already, so start from a larger one if there is one nearby.
    let mut larger = cases[cases.len() / 2..].iter().take(20);
    let failure = larger.find(catches).unwrap_or(failure);
    let smallest = expected.smallest.get(mistake.name);
    let goal = smallest.unwrap_or(&expected.smallest_otherwise) * 3 / 2;
    let is_done = Cell::new(editor.size(failure) <= goal);
    let spent = || f64::from(is_done.get());
    let small = shrink(
        vec![failure.clone()],
        editor.clone(),
        &spent,
        &mut |input| {
            let fails = catches(&&input[0]);
            is_done.set(is_done.get() || fails && editor.size(&input[0]) <= goal);
            fails
        },
    );
    match editor.size(&small[0]) {
        size if size <= goal => Ok(()),
        size => Err(format!(
            "it ends at size {size}\n{}",
            editor.judge.write(&small)
        )),
    }
}

/// The kinds of mistake of which some variant gets through all these cases.
fn missed(judge: &Judge, cases: &[Values]) -> Vec<&'static str> {
    let mut free = judge.mistakes();
    free.retain(|mistake| !cases.iter().any(|case| is_caught(judge, mistake, case)));
    let mut names: Vec<_> = free.iter().map(|mistake| mistake.name).collect();
    names.dedup();
    names
}

/// The edge cases of a set are the known cases, and the same for every seed.
#[test]
fn a_set_of_100_from_any_seed_catches_every_mistake() {
    for judge in judges() {
        let mut cases = Vec::new();
        for file in Generator::legal(judge).test_set(100) {
            if &file.name[3..] == "-edge" {
                let input = file.input(0);
                assert!(file.input(1) == input && judge.is_legal(&input));
                cases.extend(input);
            }
        }
        let expected = Expected::of(judge);
        assert_eq!(
            missed(judge, &cases),
            entry(&expected.right_for, judge),
            "{}",
            judge.name
        );
    }
}

/// A flaw that never shows leaves the plain program, so this also shows that it is right, and
/// that each other mistake is caught for its own flaw.
#[test]
fn mistakes_are_right_where_their_flaw_cannot_show() {
    for judge in judges() {
        let expected = Expected::of(judge);
        let mut harmless = judge.mistakes();
        harmless.retain(|mistake| entry(&expected.right_for, judge).contains(&mistake.name));
        for mistake in harmless {
            for case in legal_cases(judge, 2).take(150) {
                assert!(
                    !is_caught(judge, &mistake, &case),
                    "{}\n{}",
                    mistake.name,
                    judge.write(&[case])
                );
            }
        }
    }
}

/// Whether a program with this mistake fails on a legal case.
fn is_caught(judge: &Judge, mistake: &Mistake<Values>, case: &Values) -> bool {
    match mistake.predict(case) {
        Prediction::Prints(answer) => {
            judge.output([answer]) != judge.answer(std::slice::from_ref(case))
        }
        Prediction::Crashes | Prediction::Exhausts => true,
        Prediction::Unsure => false,
    }
}

/// A program that acts like two mistakes is told neither, so one message must speak of both.
#[test]
fn mistakes_of_different_names_can_be_told_apart() {
    let mut twins = Vec::new();
    for judge in judges() {
        let mut mistakes = judge.mistakes();
        let mut cases: Vec<Values> = fixed_set(judge).1.flat_map(|test| test.input).collect();
        // A diagnosis uses none that is heavier.
        cases.retain(|case| judge.effort(std::slice::from_ref(case)) <= 0.03);
        mistakes.retain(|mistake| cases.iter().any(|case| is_caught(judge, mistake, case)));
        // Each group has acted alike on the cases so far.
        let mut groups = vec![mistakes.iter().collect::<Vec<_>>()];
        for case in &cases {
            let mut parts = BTreeMap::<_, Vec<_>>::new();
            for (index, group) in groups.into_iter().enumerate() {
                for mistake in group {
                    let prediction = format!("{:?}", mistake.predict(case));
                    parts.entry((index, prediction)).or_default().push(mistake);
                }
            }
            groups = parts.into_values().collect();
            groups.retain(|group| group.iter().any(|other| other.name != group[0].name));
        }
        for group in groups {
            twins.push(format!("{}: {group:?}", judge.name));
        }
    }
    assert!(twins.is_empty(), "{twins:#?}");
}
