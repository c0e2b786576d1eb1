//! Every oracle of every puzzle: on drawn trials, on saved ones and on every small board.
//!
//! The tests whose names start with `quick` are for use after each edit.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use gridfall_harness::oracle::Trial;
use gridfall_harness::{Editor, InputText, Judge, Oracle, Rng, Values};
use gridfall_puzzles::{JUDGES, hardest_judges};
use gridfall_trials::{checkout, exhaustive, mutate, oracles, reading, text, verify};
use libtest_mimic::{Arguments, Failed, Trial as Test};

type Outcome = Result<(), Failed>;

fn main() {
    let mut tests = Vec::new();
    for judge in hardest_judges() {
        let puzzle = judge.family;
        for oracle in oracles_of(judge) {
            let pace = if oracle.name == puzzle {
                "quick"
            } else {
                "slow"
            };
            let test = |what, run: fn(&Oracle) -> Outcome| {
                Test::test(format!("{pace}::{}::{what}", oracle.name), move || {
                    run(oracle)
                })
            };
            tests.push(test("drawn_trials", drawn_trials));
            tests.push(test("corpus", corpus));
            tests.push(test("mutants_survive_as_text", mutants_survive_as_text));
        }
        let test = |pace, what, run: fn(&Judge) -> Outcome| {
            Test::test(format!("{pace}::{puzzle}::{what}"), move || run(judge))
        };
        tests.push(test("quick", "regressions", regressions));
        tests.push(test("quick", "reader_corpus", reader_corpus));
        tests.push(test("quick", "has_fuzz_targets", has_fuzz_targets));
        tests.push(test("slow", "fixed_and_known_cases", fixed_and_known_cases));
        tests.push(test("slow", "every_small_board", every_small_board));
    }
    libtest_mimic::run(&Arguments::from_args(), tests).exit()
}

fn oracles_of(judge: &Judge) -> impl Iterator<Item = &'static Oracle> {
    oracles().filter(|oracle| oracle.judge.family == judge.family)
}

/// These go beyond the promises, and throw the solver's switches. `properties.rs` has the
/// comparison on legal games, under proptest.
fn drawn_trials(oracle: &Oracle) -> Outcome {
    for index in 0..oracle.trials {
        verify(oracle, &oracle.trial(&mut Rng::seeded(2, index)))?;
    }
    Ok(())
}

/// A seed that is no longer read, or too heavy, would be taken for random choices.
fn corpus(oracle: &Oracle) -> Outcome {
    let seeds = inputs_in(&format!("fuzz/seeds/{}", oracle.name));
    assert!(!seeds.is_empty(), "see `seed` in docs/verification.md");
    for path in seeds {
        let trial =
            text::read(oracle, &fs::read(&path)?).filter(|trial| oracle.can_check(&trial.case));
        verify(oracle, &trial.ok_or(format!("{path:?} is stale"))?)?;
    }
    Ok(())
}

/// What a fuzzer saves is what it ran.
fn mutants_survive_as_text(oracle: &Oracle) -> Outcome {
    for index in 0..5 {
        let rng = &mut Rng::seeded(1, index);
        let mut trial = oracle.trial(rng);
        for _ in 0..40 {
            let text = text::write(oracle, &trial);
            let read = text::read(oracle, text.as_bytes());
            assert_eq!(read.as_ref(), Some(&trial), "in\n{text}");
            trial = mutate(oracle, &Editor::new(oracle.judge, false), &trial, rng);
        }
    }
    Ok(())
}

fn regressions(judge: &Judge) -> Outcome {
    for path in inputs_in("fuzz/regressions") {
        let bytes = fs::read(&path)?;
        let oracle = text::oracle_of(&bytes).ok_or(format!("{path:?} names no oracle"))?;
        if oracle.judge.family == judge.family {
            let trial = text::read(oracle, &bytes).ok_or(format!("{path:?} cannot be read"))?;
            verify(oracle, &trial)?;
            // What a code stands for may change with the solver.
            every_way(oracle, &trial.case)?;
        }
    }
    Ok(())
}

/// Each goes to every oracle that can check it, and none may miss all the independent ones.
fn fixed_and_known_cases(hardest: &Judge) -> Outcome {
    let mut skipped = Vec::new();
    for judge in JUDGES.iter().filter(|judge| judge.family == hardest.family) {
        let mut cases: HashSet<Values> = judge.known_cases().into_iter().collect();
        let prefix = format!("{}-", judge.name);
        for path in inputs_in("snapshots/cases") {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(&prefix) {
                cases.extend(judge.read(InputText::quiet(&fs::read(&path)?))?);
            }
        }
        for case in cases {
            let able = || oracles_of(judge).filter(|oracle| oracle.can_check(&case));
            able().try_for_each(|oracle| every_way(oracle, &case))?;
            if !able().any(|oracle| oracle.is_independent) {
                skipped.push(judge.write(&[case]));
            }
        }
    }
    assert_eq!(
        skipped.len(),
        0,
        "no oracle can check\n{}",
        skipped.join("\n")
    );
    Ok(())
}

fn every_way(oracle: &Oracle, case: &Values) -> Outcome {
    for switches in oracle.each_switch_set() {
        let case = case.clone();
        verify(oracle, &Trial { case, switches })?;
    }
    Ok(())
}

fn every_small_board(judge: &Judge) -> Outcome {
    let mut cases = 0;
    for oracle in oracles_of(judge) {
        let spaces = oracle.spaces.iter();
        for space in spaces.filter(|space| space.boards() <= exhaustive::QUICK_BOARDS) {
            cases += exhaustive::check(oracle, space, 0..space.boards())?;
        }
    }
    assert!(cases > 0, "no oracle lists a small space");
    Ok(())
}

fn reader_corpus(judge: &Judge) -> Outcome {
    let puzzle = judge.family;
    let seeds = inputs_in(&format!("fuzz/seeds/read_{puzzle}"));
    assert!(!seeds.is_empty());
    for path in seeds {
        reading::check(puzzle, &fs::read(path)?);
    }
    Ok(())
}

fn has_fuzz_targets(judge: &Judge) -> Outcome {
    let manifest = fs::read_to_string(checkout().join("fuzz/Cargo.toml"))?;
    let reader = format!("read_{}", judge.family);
    let oracles = oracles_of(judge).map(|oracle| oracle.name);
    for name in oracles.chain([reader.as_str()]) {
        let is_listed = manifest.contains(&format!("name = \"{name}\""));
        assert!(is_listed, "fuzz/Cargo.toml lacks {name}");
    }
    Ok(())
}

/// Only `.in` files, so that what a fuzzer has added to a corpus is left out.
fn inputs_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(checkout().join(folder)).expect(folder);
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        .collect()
}
