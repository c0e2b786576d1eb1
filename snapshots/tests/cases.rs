//! Every input in `cases/`, drawn move by move from the fast solver's events.
//!
//! To add one, put `JUDGE-name.in` and its answer `JUDGE-name.out` there, and run
//! `cargo insta test --review -p gridfall-snapshots`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use gridfall_harness::frames::Choices;
use gridfall_harness::{InputText, Judge, Locale, SolveOptions};
use gridfall_puzzles::JUDGES;
use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases");
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let mut inputs = Vec::from_iter(files.filter(|it| it.extension() == Some("in".as_ref())));
    inputs.sort();
    let test = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        Trial::test(format!("quick::{name}"), move || check(&name, &path))
    };
    let tests = inputs.into_iter().map(test).collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit()
}

fn check(name: &str, path: &Path) -> Result<(), Failed> {
    let judges = JUDGES.iter();
    let named = judges.filter(|judge| name.starts_with(&format!("{}-", judge.name)));
    let judge = named.max_by_key(|judge| judge.name.len());
    let judge = judge.ok_or("the name must begin with a judge's")?;

    let bytes = fs::read(path)?;
    let (puzzle, input) = (judge.puzzle, InputText::quiet(&bytes));
    let cases = puzzle.read(input, judge)?;
    let mut drawing = String::new();
    for case in 1..=cases.len() {
        writeln!(drawing, "{}", frames(judge, input, case)?)?;
    }
    let answer = puzzle.answer(&cases);
    write!(drawing, "Answer:\n{answer}")?;

    // These come from the solver's flags. A puzzle's first judge promises the most.
    let strictest = JUDGES.iter().find(|it| it.puzzle.name == puzzle.name);
    let solved = puzzle.solve(input, strictest.unwrap_or(judge), &SolveOptions::default())?;
    for promise in solved.broken_promises {
        write!(drawing, "\nFlagged: {}", promise.text(Locale::English))?;
    }

    insta::with_settings!({
        snapshot_path => format!("../{}", puzzle.name),
        input_file => path,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, drawing);
    });
    // This comes second, so that a fault is first shown as boards. It keeps a wrong snapshot from
    // passing once it has been accepted.
    let expected = fs::read_to_string(path.with_extension("out"))?;
    assert_eq!(answer, expected, "the answer to {name}");
    Ok(())
}

fn frames(judge: &Judge, input: InputText, case: usize) -> Result<String, Failed> {
    let choices = Choices {
        case: Some(case),
        follow_reference: true,
        ..Choices::default()
    };
    let story = judge.puzzle.story(input, judge, &choices)?;
    let replay = story.map_err(|refusal| refusal.text(Locale::English))?;
    Ok(gridfall_replay::plain(&replay, Locale::English).to_string())
}
