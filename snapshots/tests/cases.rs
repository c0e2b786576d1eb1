//! Every input in `cases/`, drawn move by move from the fast solver's events.
//!
//! To add one, put `NAME.in` and its answer `NAME.out` there, with a name that begins with its
//! puzzle, and run `cargo insta test --review -p gridfall-snapshots`.

use std::fs;
use std::path::Path;

use gridfall_model::{bricks, mineral};
use gridfall_replay::Replay;

/// What the fast solver makes of an input.
struct Played {
    answer: String,
    drawing: String,
}

#[test]
fn fixed_cases() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases");
    let mut inputs: Vec<_> = (fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        .collect();
    inputs.sort();
    assert!(!inputs.is_empty());
    inputs.iter().for_each(|input| check(input));
}

fn check(path: &Path) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let input = fs::read(path).unwrap();
    let (folder, played) = match name.split('-').next() {
        Some("mineral" | "mineral2") => ("../mineral", play_mineral(&input)),
        Some("bricks") => ("../bricks", play_bricks(&input)),
        _ => panic!("{name} does not begin with the name of a puzzle"),
    };
    insta::with_settings!({
        snapshot_path => folder,
        input_file => path,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, played.drawing);
    });
    // This comes second, so that a fault is first shown as boards. It keeps a wrong snapshot from
    // passing once it has been accepted.
    let expected = fs::read_to_string(path.with_extension("out")).unwrap();
    assert_eq!(played.answer, expected, "the answer to {name}");
}

fn play_mineral(input: &[u8]) -> Played {
    let game = mineral::read(input).unwrap().value;
    let mineral::Solution { cave, flags, .. } = gridfall_solver::mineral::solve(&game);
    let frames = Replay::mineral(&game).unwrap();
    Played {
        answer: cave.to_string(),
        drawing: format!("{frames}\nAnswer:\n{cave}\n{flags:?}"),
    }
}

fn play_bricks(input: &[u8]) -> Played {
    let (mut answer, mut drawing) = (String::new(), String::new());
    for (case, game) in (1..).zip(bricks::read(input).unwrap().value) {
        // Which best sequence the fast solver finds may change as it is tuned, so the balls go
        // where the reference drops them.
        let columns = gridfall_reference::bricks::solve(&game).columns;
        let frames = Replay::bricks(&game, &columns).unwrap();
        let solution = gridfall_solver::bricks::solve(&game);
        let line = format!("#{case} {}\n", solution.remaining);
        drawing += &format!("{frames}\nAnswer: {line}{:?}\n\n", solution.flags);
        answer += &line;
    }
    Played { answer, drawing }
}
