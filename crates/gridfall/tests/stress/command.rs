//! The report, the options and the errors.

use std::fs;
use std::process::Output;

use crate::user_folder::{UserFolder, folder_with};

const NO_DOWNWARD_BLAST: (&str, &str) = ("d < 4", "d < 3");

/// Both streams and the status. How many cases had begun when one failed depends on the cores.
fn assert_snapshot(name: &str, output: &Output) {
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let mut text = format!("{stdout}{stderr}[status {}]", output.status.code().unwrap());
    for (before, after) in [(" after ", " case"), ("\"cases\":", ",")] {
        if let Some((head, rest)) = text.split_once(before)
            && let Some((_, tail)) = rest.split_once(after)
        {
            text = format!("{head}{before}N{after}{tail}");
        }
    }
    insta::with_settings!({
        snapshot_path => "../../../../snapshots/stress",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

#[test]
fn reports_a_wrong_cave() {
    let folder =
        folder_with!("mineral.cpp", "if (hit) *hit = '.', settle();" => "if (hit) *hit = '.';");
    let output = folder.run("mineral PROGRAM --budget 600");
    assert_snapshot("wrong-cave", &output);
}

#[test]
fn reports_a_wrong_count_as_text_and_json() {
    let folder = folder_with!("bricks.c", NO_DOWNWARD_BLAST.0 => NO_DOWNWARD_BLAST.1);
    assert_snapshot("wrong-count", &folder.run("bricks PROGRAM --budget 600"));
    assert_snapshot("json", &folder.run("bricks PROGRAM --budget 600 --json"));
}

#[test]
fn reports_what_a_budget_left_untried() {
    assert_snapshot(
        "incomplete",
        &folder_with!("bricks.c").run("5656 PROGRAM --budget 0"),
    );
}

#[test]
fn saves_without_overwriting_and_tries_saved_cases_first() {
    let folder = folder_with!("bricks.c", NO_DOWNWARD_BLAST.0 => NO_DOWNWARD_BLAST.1);
    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    fs::create_dir(folder.path("kept")).unwrap();
    fs::write(folder.path("kept/bricks-1.out"), "mine").unwrap();
    folder.run("bricks PROGRAM --budget 600 --save kept");
    assert_eq!(read("kept/bricks-1.out"), "mine");
    assert_eq!(read("kept/bricks-2.in"), "1\n1 2 2\n0 2\n0 1\n");
    assert_eq!(read("kept/bricks-2.out"), "#1 0\n");

    let again = folder.run("bricks PROGRAM --budget 0 --cases kept --save kept");
    assert_eq!(again.status.code(), Some(1));
    assert_eq!(fs::read_dir(folder.path("kept")).unwrap().count(), 3);
}

#[test]
fn writes_a_page_but_not_over_the_users_file() {
    let folder = folder_with!("bricks.c", "t, best)" => "t, best), puts(\"<b>late</b>\")");
    let source = fs::read(folder.path("bricks.c")).unwrap();
    assert_snapshot("page-refused", &folder.run("bricks PROGRAM --html PROGRAM"));
    assert_eq!(fs::read(folder.path("bricks.c")).unwrap(), source);

    assert_eq!(
        folder.run("bricks PROGRAM --html out.html").status.code(),
        Some(1)
    );
    let page = fs::read_to_string(folder.path("out.html")).unwrap();
    assert!(page.contains("late") && !page.contains("<b>late"));
}

#[test]
fn says_why_a_program_cannot_be_tested() {
    let folder = UserFolder::empty();
    fs::write(folder.path("main.kt"), "").unwrap();
    fs::write(folder.path("Main.java"), "").unwrap();
    assert_snapshot("unknown-language", &folder.run("mineral main.kt"));
    folder
        .stress("mineral lost.py")
        .is("compile-error", &["cannot read lost.py"]);
    folder
        .stress("mineral -- ./lost")
        .is("compile-error", &["cannot start `./lost`"]);

    let output = folder
        .command("mineral Main.java")
        .env("PATH", "")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("no working Java compiler") && message.contains("install one: "));
}
