//! Every input in `cases/`, drawn move by move, with any step in which the fast solver differs.
//!
//! To add one, put `JUDGE-name.in` and its answer `JUDGE-name.out` there, and run
//! `cargo insta test --review -p gridfall-snapshots`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use gridfall_harness::frames::Choices;
use gridfall_harness::oracle::{Mismatch, compare_engines};
use gridfall_harness::{InputText, Judge, Locale, SolveOptions};
use gridfall_puzzles::JUDGES;
use libtest_mimic::{Arguments, Failed, Trial};

const SNAPSHOTS: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let mut inputs: Vec<PathBuf> = fs::read_dir(Path::new(SNAPSHOTS).join("cases"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("in".as_ref()))
        .collect();
    inputs.sort();
    let test = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        Trial::test(format!("quick::{name}"), move || check(&name, &path))
    };
    let tests = inputs.into_iter().map(test).collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit()
}

fn check(name: &str, path: &Path) -> Result<(), Failed> {
    let judge = JUDGES
        .iter()
        .filter(|judge| name.starts_with(&format!("{}-", judge.name)))
        .max_by_key(|judge| judge.name.len())
        .ok_or("the name must begin with a judge's")?;

    let bytes = fs::read(path)?;
    let input = InputText::quiet(&bytes);
    let cases = judge.read(input)?;
    let mut drawing = String::new();
    for case in 1..=cases.len() {
        writeln!(drawing, "{}", frames(judge, input, case)?)?;
    }
    for case in &cases {
        if let Err(Mismatch { what, texts, .. }) = compare_engines(judge, case) {
            let [rules, solver] = texts;
            writeln!(
                drawing,
                "THE SOLVER DIFFERS at {what}: reject this.\n{solver}\nThe rules have:\n{rules}"
            )?;
        }
    }
    let answer = judge.answer(&cases);
    write!(drawing, "Answer:\n{answer}")?;

    // A family's first judge promises the most.
    let strictest = JUDGES.iter().find(|other| other.family == judge.family);
    let solved = strictest
        .unwrap_or(judge)
        .solve(input, &SolveOptions::default())?;
    for promise in solved.broken_promises {
        write!(drawing, "\nFlagged: {}", promise.text(Locale::English))?;
    }

    let expected = fs::read_to_string(path.with_extension("out"))?;
    if answer != expected {
        write!(
            drawing,
            "\nWRONG ANSWER: reject this. {name}.out has:\n{expected}"
        )?;
    }
    let folder = Path::new(SNAPSHOTS).join(judge.family);
    insta::with_settings!({
        snapshot_path => &folder,
        input_file => path,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, drawing);
    });

    // `cargo insta test --review` skips the review if any test fails. So a wrong answer fails here
    // only when no drawing of it awaits review, as when someone has accepted one.
    let awaits_review = folder.join(format!("{name}.snap.new")).exists();
    if !awaits_review {
        assert_eq!(answer, expected, "the answer to {name}");
    }
    Ok(())
}

fn frames(judge: &Judge, input: InputText, case: usize) -> Result<String, Failed> {
    let choices = Choices {
        case: Some(case),
        follow_reference: true,
        ..Choices::default()
    };
    let replay = judge.replay(input, &choices)?;
    let replay = replay.map_err(|reason| reason.text(Locale::English))?;
    Ok(gridfall_replay::plain(&replay, Locale::English).to_string())
}
