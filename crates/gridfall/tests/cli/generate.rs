//! `gridfall gen`: its inputs, its test sets and its refusals.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use gridfall_harness::InputText;
use gridfall_puzzles::judge;
use tempfile::tempdir;

use crate::{command, gridfall, snapshot, texts};

fn words(args: &str) -> Vec<&str> {
    ["gen"].into_iter().chain(args.split(' ')).collect()
}

/// The status, standard output and standard error of `gridfall gen`, run in `folder`.
fn generate_in(folder: &Path, args: &str) -> (i32, String, String) {
    texts(
        command(&words(args), "")
            .current_dir(folder)
            .output()
            .unwrap(),
    )
}

fn generate(args: &str) -> (i32, String, String) {
    gridfall(&words(args), "")
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|entry| {
            (
                entry.file_name().into_string().unwrap(),
                fs::read_to_string(entry.path()).unwrap(),
            )
        })
        .collect()
}

/// Each listed shape, drawn small enough to judge by eye.
fn gallery(puzzle: &str, sizes: impl Fn(&str) -> &'static str) {
    let mut text = String::new();
    for line in generate(&format!("{puzzle} --list-shapes")).1.lines() {
        let shape = line.split(' ').next().unwrap();
        let (status, input, errors) = generate(&format!(
            "{puzzle} --seed 1 --shape {shape} {}",
            sizes(shape)
        ));
        assert_eq!((status, errors.as_str()), (0, ""));
        text += &format!("{line}\n{input}\n");
    }
    snapshot("generate", puzzle, &text);
}

#[test]
fn every_cave_shape() {
    gallery("mineral2", |shape| match shape {
        "one-row" => "--width 16 --throws 3",
        "one-column" => "--height 6 --throws 3",
        "tall" => "--height 16 --throws 3",
        "wide" => "--width 40 --throws 3",
        "word-edge" => "--height 4 --throws 3",
        _ => "--width 16 --height 12 --throws 3",
    });
}

#[test]
fn every_wall_shape() {
    gallery("bricks", |_| "--width 8 --height 6 --balls 4 --cases 1");
}

#[test]
fn a_random_seed_is_told_and_gives_the_input_again() {
    let (_, input, note) = generate("mineral");
    let seed = note.split(' ').nth(2).unwrap();
    assert_eq!(
        generate(&format!("2933 --seed {seed}")),
        (0, input, String::new())
    );
    assert_ne!(generate("bricks --seed 1").1, generate("bricks --seed 2").1);
}

#[test]
fn a_flat_set_holds_clean_legal_inputs_and_their_answers() {
    let folder = tempdir().unwrap();
    assert_eq!(
        generate_in(folder.path(), "mineral --seed 5 --count 30 --out a/b").0,
        0
    );
    let files = files_in(&folder.path().join("a/b"));
    assert_eq!(files.len(), 60);
    for (name, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
        let mineral = judge("mineral").unwrap();
        let file = mineral.read(InputText::quiet(input)).unwrap();
        assert_eq!(&mineral.write(&file), input);
        assert!(mineral.is_legal(&file), "{name}");
        assert_eq!(
            files[&name.replace(".in", ".out")],
            mineral.confirmed_answer(&file)
        );
    }
}

#[test]
fn a_kattis_set_keeps_to_the_sizes_asked_for() {
    let folder = tempdir().unwrap();
    let args = "bricks --seed 5 --count 6 --out . --layout kattis --width 2-4 --balls 2 --cases 7";
    assert_eq!(generate_in(folder.path(), args).0, 0);
    let files = files_in(&folder.path().join("data/secret"));
    assert_eq!(files.len(), 12);
    assert!(files.contains_key("001-edge.in"));
    for (name, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
        let bricks = judge("bricks").unwrap();
        let games = bricks.read(InputText::quiet(input)).unwrap();
        assert_eq!(games.len(), 7);
        assert!(
            games
                .iter()
                .all(|game| game.moves() == 2 && game.board().width <= 4)
        );
        assert_eq!(
            files[&name.replace(".in", ".ans")],
            bricks.confirmed_answer(&games)
        );
    }
}

#[test]
fn one_file_in_the_way_stops_the_whole_set_unless_forced() {
    let folder = tempdir().unwrap();
    let path = folder.path();
    let args = "bricks --seed 9 --count 3 --out .";
    generate_in(path, args);
    let first = files_in(path);
    first
        .keys()
        .for_each(|name| fs::remove_file(path.join(name)).unwrap());
    let last = first.keys().last().unwrap();
    fs::write(path.join(last), "mine").unwrap();

    let (status, _, error) = generate_in(path, args);
    assert_eq!(status, 2);
    assert!(error.contains(last) && error.contains("--force"), "{error}");
    assert_eq!(files_in(path), [(last.clone(), "mine".to_owned())].into());

    assert_eq!(generate_in(path, &format!("{args} --force")).0, 0);
    assert_eq!(files_in(path), first);
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("taken"), "").unwrap();
    let (status, _, error) = generate_in(folder.path(), "mineral --out taken");
    assert_eq!(status, 2);
    assert!(error.contains("cannot make the folder taken"), "{error}");
}

#[test]
fn refusals() {
    let mut text = String::new();
    for args in [
        "mineral --width 101",
        "mineral --cases 2",
        "bricks --height 1-5",
        "bricks --balls 4-2",
        "bricks --balls many",
        "bricks --shape hooks",
        "mineral --shape hooks --width 3",
        "blizzard --width 4",
        "marbles --width 3 --height 4",
        "mineral --count 5",
        "mineral --count 0 --out set",
    ] {
        let (status, out, error) = generate(args);
        assert_eq!((status, out.as_str()), (2, ""), "{args}");
        let message = error.split("\n\n").next().unwrap().trim_end();
        text += &format!("$ gridfall gen {args}\n{message}\n\n");
    }
    snapshot("generate", "refusals", &text);
}

/// The shell lets no file grow past a few hundred bytes, as if the disk were full.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    let folder = tempdir().unwrap();
    let args = "mineral --seed 1 --count 1 --shape noise --width 99 --height 99 --force --out .";
    assert_eq!(generate_in(folder.path(), args).0, 0);
    let before = files_in(folder.path());
    let mut shell = std::process::Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" gen {args} --lang en");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridfall")]);
    let (status, _, error) = texts(shell.current_dir(&folder).output().unwrap());
    assert!(status == 2 && error.contains("cannot write"), "{error}");
    assert_eq!(files_in(folder.path()), before);
}
