//! Inputs kept as files: past failures, the fixed cases and the fuzzers' corpus.

use std::fs;
use std::path::{Path, PathBuf};

use arbitrary::Unstructured;
use gridfall_harness::{Dice, Puzzle, Verdict, bricks, mineral, reading, verify};
use gridfall_model as model;
use gridfall_solver::bricks::testing::Switches;

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

/// Runs every oracle on an input whose name starts with its puzzle's. Gives the answer.
fn replay(path: &Path) -> String {
    let bytes = fs::read(path).unwrap();
    let (verdict, output) = if path
        .file_name()
        .unwrap()
        .to_string_lossy()
        .starts_with("bricks")
    {
        let games = model::bricks::read(&bytes).unwrap().value;
        let oracle = |game: &_| bricks::every_oracle(game, &Switches::each());
        let verdict = games.iter().try_for_each(|game| verify(game, oracle));
        (verdict, Puzzle::output(&games))
    } else {
        let game = model::mineral::read(&bytes).unwrap().value;
        (
            verify(&game, mineral::every_oracle),
            Puzzle::output(&[game]),
        )
    };
    verdict.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    output
}

#[test]
fn saved_caves_and_walls_pass_every_oracle() {
    files_in("tests/failures")
        .iter()
        .for_each(|path| drop(replay(path)));
}

#[test]
fn both_engines_give_the_answers_of_the_fixed_caves_and_walls() {
    let mut answers = files_in("../../snapshots/cases");
    answers.retain(|path| path.extension().is_some_and(|it| it == "out"));
    assert!(answers.len() >= 20);
    for answer in answers {
        let expected = fs::read_to_string(&answer).unwrap();
        assert_eq!(
            replay(&answer.with_extension("in")),
            expected,
            "{}",
            answer.display()
        );
    }
}

#[test]
fn the_fuzzers_corpus_passes() {
    let run = |target: &str, oracle: fn(&[u8]) -> Verdict| {
        for path in files_in(&format!("../../fuzz/corpus/{target}")) {
            oracle(&fs::read(&path).unwrap())
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        }
    };
    run("mineral", |bytes| {
        mineral::trial(&mut Dice::new(Unstructured::new(bytes)))
    });
    run("bricks", |bytes| {
        bricks::trial(&mut Dice::new(Unstructured::new(bytes)))
    });
    run("read_mineral", reading::mineral);
    run("read_bricks", reading::bricks);
}
