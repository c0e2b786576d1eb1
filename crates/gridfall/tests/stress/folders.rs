//! Which files of a folder `gridfall judge` takes, and how it accounts for the rest.

use std::fs;

use serde_json::Value;

use crate::user_folder::{UserFolder, has_tool};

/// With no compiler to be found, each program is soon done with, and still gets its row.
fn judge(folder: &UserFolder, args: &str) -> Value {
    let mut command = folder.gridfall(&format!("judge --json {args}"));
    let output = command.env("PATH", "").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn folder_of(files: &[(&str, &str)]) -> UserFolder {
    let folder = UserFolder::empty();
    for (name, text) in files {
        let path = folder.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// One field of each object in a list. Of a path, it is the file's name.
fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    let objects = list.as_array().unwrap().iter();
    let texts = objects.map(|object| object[field].as_str().unwrap());
    texts
        .map(|text| text.rsplit(['/', '\\']).next().unwrap())
        .collect()
}

#[test]
fn a_repository_of_many_problems_is_judged_by_its_paths() {
    let folder = folder_of(&[
        (
            "SWEA/Unrated/5656.\u{2005}［모의 SW 역량테스트］ 벽돌 깨기/벽돌 깨기.py",
            "",
        ),
        ("백준/Bronze/1000. A＋B/A＋B.py", ""),
        ("백준/Bronze/1000. A＋B/README.md", ""),
        ("백준/Bronze/5656. 비교 연산자/비교 연산자.kt", ""),
        ("백준/Gold/11559. Puyo Puyo/Puyo Puyo.kt", ""),
        ("백준/Gold/11559. Puyo Puyo/Puyo Puyo.py", ""),
    ]);
    let all = judge(&folder, ". --csv all.csv");
    assert_eq!(column(&all["results"], "puzzle"), ["bricks", "puyo"]);
    assert_eq!(column(&all["skipped"], "source"), ["Puyo Puyo.kt"]);
    assert_eq!(all["left_out"].as_array().unwrap().len(), 2);
    let csv = fs::read_to_string(folder.path("all.csv")).unwrap();
    assert!(
        csv.ends_with("Puyo Puyo.kt,skipped,0,0,0.0,0,puyo\n"),
        "{csv}"
    );

    let one = judge(&folder, "puyo .");
    assert_eq!(column(&one["results"], "source"), ["Puyo Puyo.py"]);
    assert_eq!(one["left_out"].as_array().unwrap().len(), 3);
    assert!(column(&judge(&folder, "shark .")["results"], "source").is_empty());
}

#[test]
fn a_number_is_a_students_unless_the_folder_goes_by_problem() {
    let folder = folder_of(&[
        ("class/10312.py", ""),
        ("class/kim.py", ""),
        ("programmers/team/lee.py", ""),
        ("mine/1000.py", ""),
        ("mine/2933.py", ""),
    ]);
    for (args, judged) in [
        ("mineral class", &["10312.py", "kim.py"][..]),
        ("mineral programmers/team", &["lee.py"]),
        ("mineral mine", &["2933.py"]),
        ("mineral mine/1000.py mine/2933.py", &["2933.py"]),
        ("puyo mine/2933.py", &["2933.py"]),
        ("mine/2933.py", &["2933.py"]),
    ] {
        assert_eq!(
            column(&judge(&folder, args)["results"], "source"),
            judged,
            "{args}"
        );
    }
}

#[test]
fn every_source_is_judged_or_skipped_and_a_helper_is_neither() {
    let main = "class Main { public static void main(String[] args) { new Board(); } }";
    let folder = folder_of(&[
        ("a/src/Board.java", "class Board {}"),
        ("a/src/Main.java", main),
        ("a/src/Unused.java", "class Unused {}"),
        ("b/board.py", ""),
        ("b/input.txt", ""),
        ("b/solve.py", "import board\n"),
        ("b/venv/pyvenv.cfg", ""),
        ("b/venv/lib/six.py", ""),
        ("c.ipynb", ""),
        ("d.kt", ""),
        ("e.txt", ""),
        ("f.zip", ""),
    ]);
    let json = judge(&folder, "puyo .");
    assert_eq!(
        column(&json["results"], "source"),
        ["Main.java", "solve.py"]
    );
    assert_eq!(
        column(&json["skipped"], "source"),
        ["Unused.java", "c.ipynb", "d.kt", "e.txt", "f.zip"]
    );
    let output = folder.gridfall("judge puyo .").env("PATH", "").output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(text.contains("c.ipynb: it is a notebook"), "{text}");
}

#[test]
fn a_puzzle_that_is_misspelt_or_has_no_path_is_bad_usage() {
    for (args, words) in [
        (
            "judge minerl .",
            "minerl is not a file, a folder or a puzzle",
        ),
        ("judge mineral", "give a source file"),
        ("judge .", "name one"),
    ] {
        let output = UserFolder::empty().gridfall(args).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(words),
            "{said}"
        );
    }
}

#[test]
#[cfg(unix)]
fn pipes_and_devices_are_passed_over() {
    let folder = folder_of(&[("a.py", ""), ("a.in", "1 1\nx\n1\n1\n")]);
    let mut mkfifo = std::process::Command::new("mkfifo");
    mkfifo.args(["pipe.py", "a.out", "1-b-py.html"].map(|name| folder.path(name)));
    assert!(mkfifo.status().unwrap().success());
    std::os::unix::fs::symlink("/dev/null", folder.path("device.c")).unwrap();

    let json = judge(&folder, "mineral . --html .");
    assert_eq!(column(&json["results"], "source"), ["a.py"]);
    assert_eq!(column(&json["skipped"], "source"), ["device.c", "pipe.py"]);
    let mut stress = folder.command("mineral a.py --cases .");
    assert_eq!(
        stress.env("PATH", "").output().unwrap().status.code(),
        Some(2)
    );
}

#[test]
#[cfg(unix)]
fn no_message_prints_the_control_characters_of_a_name() {
    const NAME: &str = "a\x1b[2J\u{9b}\x07\nFORGED";
    if !has_tool("gcc") {
        return;
    }
    let folder = folder_of(&[
        (&format!("{NAME}/{NAME}.c"), "no program"),
        (&format!("{NAME}/{NAME}.{NAME}"), ""),
        (&format!("{NAME}/BOJ_1000_{NAME}.c"), ""),
    ]);
    for args in [
        "judge puyo @",
        "judge puyo @ --json",
        "judge @",
        "judge @/lost",
        "judge puyo @/@.py",
        "judge puyo @/@.@",
        "judge puyo @ --csv @/@.c",
        "judge puyo @ --html @/@.c",
        "stress puyo @/@.c",
        "stress puyo @/@.c @",
        "stress puyo @/@.c --cases @/lost",
        "stress puyo -- @/lost",
        "solve puyo @/@.c",
        "replay puyo --html @/@.c",
        "gen puyo --count 1 --out @",
    ] {
        let mut command = folder.gridfall(&args.replace('@', NAME));
        let output = command.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains("FORGED"), "{args}: {said:?}");
        let is_obeyed = said.contains(['\x1b', '\u{9b}', '\x07']) || said.contains("\nFORGED");
        assert!(!is_obeyed, "{args}: {said:?}");
    }
}
