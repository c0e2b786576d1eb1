//! `gridfall solve`, and what every subcommand has in common.

use serde_json::{Value, json};

use crate::{command, gridfall, texts};

const CAVE: &str = "3 3\nxx.\n.x.\n.xx\n1\n2\n";
const CAVE_ANSWER: &str = "...\nxx.\n.xx\n";
const WALLS: &str = "2\n2 3 3\n0 0 1\n0 0 3\n1 1 1\n4 2 2\n0 0\n1 0\n";
const LEDGE: &str = "7 5\n..xxx\n..x.x\n.xx.x\nxx.xx\nx.xx.\nx....\nx....\n1\n6\n";

fn quietly(output: &str) -> (i32, String, String) {
    (0, output.into(), String::new())
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// One case that no search could finish.
fn endless_wall() -> String {
    let value = |cell: usize| {
        if (cell * cell % 1009).is_multiple_of(3) {
            '2'
        } else {
            '1'
        }
    };
    let row = |row: usize| {
        (0..64)
            .map(|column| value(row * 64 + column))
            .collect::<String>()
    };
    format!(
        "1\n32 64 64\n{}\n",
        (0..64).map(row).collect::<Vec<_>>().join("\n")
    )
}

#[test]
fn every_name_and_engine_gives_the_judges_output() {
    for engine in ["fast", "reference"] {
        for name in ["mineral", "2933", "미네랄", "mineral2", "18500", "미네랄2"] {
            assert_eq!(
                gridfall(&["solve", name, "--engine", engine], CAVE),
                quietly(CAVE_ANSWER)
            );
        }
        for name in ["bricks", "5656", "벽돌깨기"] {
            let args = ["solve", name, "-", "--engine", engine, "--threads", "2"];
            assert_eq!(gridfall(&args, WALLS), quietly("#1 2\n#2 0\n"));
        }
    }
}

#[test]
fn json_counts_columns_from_one_and_lists_only_hits() {
    let (_, out, _) = gridfall(&["solve", "mineral", "--json"], CAVE);
    assert_eq!(parse(&out), json!({"rows": ["...", "xx.", ".xx"]}));
    let (_, out, _) = gridfall(&["solve", "bricks", "--json"], WALLS);
    let cases = json!([
        {"remaining": 2, "columns": [3, 3], "optimal": true},
        {"remaining": 0, "columns": [1], "optimal": true},
    ]);
    assert_eq!(parse(&out), json!({"cases": cases}));
}

#[test]
fn a_broken_promise_is_solved_with_a_note_of_one_line() {
    for (puzzle, input, note) in [
        ("mineral", "2 1\nx\n.\n0\n", "loose at the start"),
        (
            "mineral2",
            "4 3\n...\n.x.\nxx.\n.x.\n2\n4 2\n",
            "throw 2 leaves two clusters loose",
        ),
        ("mineral", LEDGE, "ledge after throw 1"),
        (
            "bricks",
            "2\n1 1 1\n1\n1 1 2\n1\n0\n",
            "case 2 has a brick above a gap",
        ),
    ] {
        let (status, out, err) = gridfall(&["solve", puzzle], input);
        assert_eq!((status, err.lines().count()), (0, 1), "{err}");
        assert!(err.contains(note), "{err}");
        assert_eq!(
            out,
            gridfall(&["solve", puzzle, "--engine", "reference"], input).1
        );
    }
    assert_eq!(gridfall(&["solve", "mineral2"], LEDGE).2, "");
}

#[test]
fn bad_usage_is_status_two_and_names_the_argument() {
    for (args, named) in [
        (&["solve", "tetris"][..], "tetris"),
        (&["solve", "bricks", "--threads", "0"], "--threads"),
        (&["solve", "bricks", "--budget", "nan"], "--budget"),
        (&["solve", "bricks", "--budget=-1"], "--budget"),
        (
            &["solve", "bricks", "--budget", "1", "--engine", "reference"],
            "--budget",
        ),
    ] {
        let (status, out, err) = gridfall(args, WALLS);
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(err.contains(named), "{err}");
    }
}

#[test]
fn a_budget_ends_an_endless_search() {
    let args = ["solve", "bricks", "--json", "--budget", "0.1"];
    let (status, out, err) = gridfall(&args, endless_wall());
    assert_eq!(status, 0);
    assert!(err.contains("not proved best"), "{err}");
    let case = &parse(&out)["cases"][0];
    assert_eq!(case["optimal"], false);
    assert_eq!(case["columns"].as_array().unwrap().len(), 32);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_an_endless_search_with_an_answer() {
    use std::process::{Command, Stdio};

    let mut solve = command(&["solve", "bricks"], endless_wall());
    let child = solve
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let catches_sigint = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status
            .lines()
            .find_map(|line| line.strip_prefix("SigCgt:"))
            .unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 0b10 != 0
    };
    while !catches_sigint() {
        std::thread::yield_now();
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let (status, out, err) = texts(child.wait_with_output().unwrap());
    assert_eq!(status, 130);
    assert!(
        out.starts_with("#1 ") && err.contains("not proved best"),
        "{out}{err}"
    );
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for args in [
        &["solve", "mineral"][..],
        &["solve", "mineral", "--json"],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            texts(command(args, CAVE).stdout(writer).output().unwrap()),
            quietly("")
        );
    }
}

#[test]
fn every_subcommand_has_examples_and_completions() {
    let (_, script, _) = gridfall(&["completions", "bash"], "");
    for name in [
        "rules",
        "solve",
        "check",
        "judge",
        "stress",
        "replay",
        "gen",
        "completions",
    ] {
        let (status, help, _) = gridfall(&[name, "--help"], "");
        assert_eq!(status, 0);
        assert!(help.contains(&format!("  gridfall {name} ")), "{help}");
        assert!(script.contains(&format!("gridfall,{name})")), "{name}");
    }
    let version = concat!("gridfall ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(gridfall(&["--version"], ""), quietly(version));
}

#[test]
fn an_option_with_no_effect_on_the_puzzle_gets_a_note() {
    let note = "note: --budget has no effect on mineral\n";
    let outcome = gridfall(&["solve", "mineral", "--budget", "1"], CAVE);
    assert_eq!(outcome, (0, CAVE_ANSWER.into(), note.into()));
    let (_, _, notes) = gridfall(
        &["solve", "bricks", "--budget", "99", "--moves", "3"],
        WALLS,
    );
    assert_eq!(notes, "note: --moves has no effect on bricks\n");
}
