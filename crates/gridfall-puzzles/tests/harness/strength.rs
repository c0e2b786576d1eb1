//! The generators, the shrinker and the test sets against the catalogues of wrong solvers.

use std::cell::Cell;

use gridfall_harness::{Case, Judge, Mistake, Recipe, fixed_set, shrink};

use crate::{Expected, entry, judges, legal_cases};

fn size(judge: &Judge, input: &[Case]) -> usize {
    input.iter().map(|it| judge.puzzle.edits.size(it)).sum()
}

#[test]
fn generated_cases_catch_every_mistake_and_shrink() {
    let mut problems = Vec::new();
    for judge in judges() {
        let expected = Expected::of(judge);
        let mut cases = Vec::from_iter(legal_cases(judge, 1).take(expected.generated));
        cases.sort_by_key(|case| judge.puzzle.edits.size(case));
        for mistake in judge.puzzle.mistakes {
            if !entry(&expected.right_for, judge).contains(&mistake.name) {
                let problem = catch_and_shrink(mistake, judge, &cases, &expected).err();
                problems
                    .extend(problem.map(|it| format!("{}, {}: {it}", judge.name, mistake.name)));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

/// Shrinking must come within 1.5 times the fewest cells known, and is ended there.
fn catch_and_shrink(
    mistake: &Mistake,
    judge: &'static Judge,
    cases: &[Case],
    expected: &Expected,
) -> Result<(), String> {
    let needs_two = expected.need_two_cases.iter().any(|it| it == mistake.name);
    let together = if needs_two {
        *judge.sizes.cases.end()
    } else {
        1
    };
    let catches = |input: &&[Case]| mistake.is_caught_by(input, judge.puzzle);
    let failure = cases.chunks(together).find(catches);
    let failure = failure.ok_or("no case catches it")?;
    // The shrinker is the same for every judge of a puzzle.
    if judge.harder.is_some() {
        return Ok(());
    }
    // An early case may be small already, so start from a larger one if there is one nearby.
    let mut larger = cases[cases.len() / 2..].chunks(together).take(20);
    let failure = larger.find(catches).unwrap_or(failure);
    let fewest = expected.fewest_cells.get(mistake.name);
    let goal = fewest.unwrap_or(&expected.fewest_cells_otherwise) * 3 / 2;
    let is_done = Cell::new(size(judge, failure) <= goal);
    let spent = || f64::from(is_done.get());
    let small = shrink(
        failure.to_vec(),
        judge.puzzle,
        Some(judge),
        &spent,
        |input| {
            let fails = catches(&input);
            is_done.set(is_done.get() || fails && size(judge, input) <= goal);
            fails
        },
    );
    match size(judge, &small) {
        cells if cells <= goal => Ok(()),
        cells => Err(format!(
            "{cells} cells are left\n{}",
            judge.puzzle.write(&small)
        )),
    }
}

/// The edge cases of a set are the same for every seed.
#[test]
fn a_set_of_100_from_any_seed_catches_every_mistake() {
    for judge in judges() {
        let mut set = Recipe::legal(judge).test_set(100);
        set.retain(|file| &file.name[3..] == "-edge");
        let inputs = Vec::from_iter(set.iter().map(|file| file.input(0)));
        for (file, input) in set.iter().zip(&inputs) {
            assert!(file.input(1) == *input && judge.is_legal(input));
        }
        let is_caught = |it: &Mistake| {
            inputs
                .iter()
                .any(|input| it.is_caught_by(input, judge.puzzle))
        };
        let missed = judge.puzzle.mistakes.iter().filter(|it| !is_caught(it));
        let mut missed = Vec::from_iter(missed.map(|mistake| mistake.name));
        missed.dedup();
        let expected = Expected::of(judge);
        assert_eq!(missed, entry(&expected.right_for, judge), "{}", judge.name);
    }
}

#[test]
fn the_fixed_set_catches_every_mistake() {
    for judge in judges() {
        let expected = Expected::of(judge);
        let mut free = Vec::from_iter(judge.puzzle.mistakes);
        free.retain(|it| !entry(&expected.right_for, judge).contains(&it.name));
        // Known cases are enough, and wrong solvers are slow on the largest generated ones.
        for test in fixed_set(judge).1.filter(|it| it.shapes[0] == "known") {
            assert!(judge.is_legal(&test.input));
            free.retain(|mistake| !mistake.is_caught_by(&test.input, judge.puzzle));
            if free.is_empty() {
                break;
            }
        }
        let missed = Vec::from_iter(free.iter().map(|mistake| mistake.name));
        assert_eq!(missed, [""; 0], "{}", judge.name);
    }
}

/// A flaw that never shows leaves the plain program, so this also shows that it is right, and
/// that each other mistake is caught for its own flaw.
#[test]
fn mistakes_are_right_where_their_flaw_cannot_show() {
    for judge in judges() {
        let expected = Expected::of(judge);
        let mut names = entry(&expected.right_for, judge);
        names.extend(expected.need_two_cases.iter().map(String::as_str));
        let all = judge.puzzle.mistakes.iter();
        let mistakes = Vec::from_iter(all.filter(|mistake| names.contains(&mistake.name)));
        for case in legal_cases(judge, 2).take(if names.is_empty() { 0 } else { 150 }) {
            let input = [case];
            let caught = mistakes
                .iter()
                .find(|it| it.is_caught_by(&input, judge.puzzle));
            assert_eq!(
                caught.map(|it| it.name),
                None,
                "{}",
                judge.puzzle.write(&input)
            );
        }
    }
}
