//! What a second run does to the table and the pages of the first.

use std::fs;

use crate::user_folder::{UserFolder, folder_with};

/// Judges with no compiler to be found, which is quick. Gives standard error.
fn judge(folder: &UserFolder, args: &str) -> String {
    let mut command = folder.gridfall(&format!("judge bricks {args}"));
    String::from_utf8(command.env("PATH", "").output().unwrap().stderr).unwrap()
}

fn two_students() -> UserFolder {
    let folder = UserFolder::empty();
    for name in ["kim.py", "lee.py"] {
        fs::write(folder.path(name), "").unwrap();
    }
    folder
}

#[test]
fn an_edited_table_or_page_is_replaced_only_by_force() {
    for (option, name, old, new) in [
        ("--csv t.csv", "t.csv", "\n", ",note\n"),
        ("--csv t.csv", "t.csv", "\n", "\r\n"),
        ("--csv t.csv", "t.csv", "kim", "park"),
        ("--html out", "out/index.html", "<main>", "Well done<main>"),
        (
            "--html out",
            "out/1-kim-py.html",
            "</html>",
            "</html>See me",
        ),
    ] {
        // Only on Linux can a test move the cache folder, and this edit needs the copy there.
        if new == "park" && !cfg!(target_os = "linux") {
            continue;
        }
        let folder = two_students();
        let args = format!(". {option}");
        for _ in 0..2 {
            assert!(judge(&folder, &args).contains("wrote"), "{args}");
        }
        let read = || fs::read_to_string(folder.path(name)).unwrap();
        let written = read();
        let edited = written.replace(old, new);
        fs::write(folder.path(name), &edited).unwrap();
        assert!(judge(&folder, &args).contains("--force"), "{new}");
        assert!(read() == edited, "{new}");
        judge(&folder, &format!("{args} --force"));
        assert!(read() == written, "{new}");
    }
}

#[test]
fn a_table_of_the_first_release_is_replaced() {
    let folder = two_students();
    let table = "\u{feff}source,verdict,passed,total,seconds,memory_mb\na.py,accepted,9,9,0.02,9\n";
    fs::write(folder.path("t.csv"), table).unwrap();
    assert!(judge(&folder, ". --csv t.csv").contains("wrote"));
}

#[test]
fn pages_of_earlier_runs_go_and_the_users_own_stay() {
    let folder = two_students();
    judge(&folder, ". --html out");
    for copy in [
        "out/7-orphan-py.html",
        "out/1-kept.html",
        "out/2048-a-py.html",
    ] {
        fs::copy(folder.path("out/1-kim-py.html"), folder.path(copy)).unwrap();
    }
    fs::write(folder.path("out/3-mine-py.html"), "mine").unwrap();
    judge(&folder, "lee.py --html out --force");
    let entries = fs::read_dir(folder.path("out")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        [
            "1-kept.html",
            "1-lee-py.html",
            "2048-a-py.html",
            "3-mine-py.html",
            "index.html"
        ]
    );
}

#[test]
fn the_page_of_a_failure_does_not_outlive_it() {
    let folder = folder_with!("bricks.c", "d < 4" => "d < 3");
    let wrong = fs::read_to_string(folder.path("bricks.c")).unwrap();
    let page_after = |source: &str, budget: u32| {
        fs::write(folder.path("bricks.c"), source).unwrap();
        folder.run(&format!("bricks PROGRAM --budget {budget} --html out.html"));
        fs::read_to_string(folder.path("out.html")).unwrap()
    };
    assert!(page_after(&wrong, 600).contains("bricks.c: wrong answer"));
    assert!(page_after(&wrong.replace("d < 3", "d < 4"), 0).contains("bricks.c: passed"));
    assert!(page_after("no program", 0).contains("does not compile"));
}
