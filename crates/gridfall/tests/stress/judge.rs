//! `gridfall judge`: verdicts, the table, and its files.

use std::fs;

use serde_json::Value;

use crate::user_folder::{UserFolder, folder_with};

const NO_DOWNWARD_BLAST: (&str, &str) = ("d < 4", "d < 3");

#[test]
fn a_right_program_is_accepted_with_its_cost() {
    let found = folder_with!("bricks.c").judge("bricks PROGRAM");
    found.is("accepted", &[]);
    assert_eq!(found.number("passed"), found.number("total"));
    assert!(found.number("seconds") > 0.0 && found.number("memory_mb") > 0.0);
}

#[test]
fn a_program_that_runs_warm_throughout_has_a_cost_too() {
    let found = folder_with!("puyo.py").judge("puyo PROGRAM");
    found.is("accepted", &[]);
    assert!(found.number("memory_mb") > 0.0);
}

#[test]
fn a_program_that_is_wrong_only_on_the_largest_file_is_caught() {
    let folder = folder_with!("bricks.c",
        "int T;" => "int T, cells = 0;",
        "best = 987654321;" => "best = (cells += W * H) == 50 * 12 * 15 ? -1 : 987654321;",
    );
    let found = folder.judge("bricks PROGRAM");
    assert!(
        found
            .is("wrong-answer", &[])
            .text("input")
            .starts_with("50\n")
    );
}

#[test]
fn memory_that_adds_up_over_a_file_is_over_the_limit() {
    let folder = folder_with!("bricks.c",
        "" => "#include <stdlib.h>\n#include <string.h>\nvoid *volatile kept;\n",
        "best = 987654321;" => "best = 987654321; kept = memset(malloc(6 << 20), 1, 6 << 20);",
    );
    folder
        .judge("bricks PROGRAM")
        .is("memory-limit", &["over 256 MB"]);
}

#[test]
fn a_blank_line_in_front_fails_the_judge_and_is_a_note_in_stress() {
    let folder =
        folder_with!("mineral.cpp", "scanf(\"%d\", &N);" => "scanf(\"%d\", &N); puts(\"\");");
    let found = folder.judge("mineral PROGRAM");
    assert_eq!(found.is("wrong-answer", &[]).diagnosis(), Some("spacing"));
    folder
        .stress_on_set("mineral")
        .is("passed", &["in front of"]);
}

#[test]
fn a_folder_gives_a_table_and_one_bad_file_stops_nothing() {
    let folder = folder_with!("bricks.c", NO_DOWNWARD_BLAST.0 => NO_DOWNWARD_BLAST.1);
    fs::create_dir_all(folder.path("민수/.git")).unwrap();
    // Windows allows no angle brackets in a name.
    let markup = if cfg!(windows) {
        "민수/&lt;.c"
    } else {
        "민수/<b>.c"
    };
    for name in ["=1+1.c", markup, "민수/.git/hidden.c", "notes.md"] {
        fs::write(folder.path(name), "no program \x1b[2J").unwrap();
    }
    let run = |args: &str| {
        folder
            .gridfall(&format!("judge bricks {args}"))
            .output()
            .unwrap()
    };

    let output = run(". --json --html out --csv out/table.csv");
    assert_eq!(output.status.code(), Some(1));
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    let results = json["results"].as_array().unwrap();
    let verdicts = results
        .iter()
        .map(|result| result["verdict"].as_str().unwrap());
    assert!(
        verdicts.eq(["compile-error", "wrong-answer", "compile-error"]),
        "{json}"
    );
    assert_eq!(results[1]["diagnosis"]["name"], "no-downward-blast");
    assert_eq!(results[0]["total"], results[1]["total"]);
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 5);
    let index = fs::read_to_string(folder.path("out/index.html")).unwrap();
    assert!(index.contains("2-bricks-c.html") && !index.contains("<b>.c"));
    let cause = results[1]["diagnosis"]["explanation"].to_string();
    assert!(index.contains(&cause) && index.contains("=1+1.c:1:1: error:"));
    let page = fs::read_to_string(folder.path("out/2-bricks-c.html")).unwrap();
    assert!(page.contains(r#"<a href="index.html">"#));

    let text = String::from_utf8(run("=1+1.c 민수 --csv table.csv").stdout).unwrap();
    assert!(
        text.contains("tests passed") && text.contains("== =1+1.c\nCOMPILE ERROR"),
        "{text}"
    );
    assert!(!text.contains('\x1b') && !json.to_string().contains("u001b"));
    let csv = fs::read_to_string(folder.path("table.csv")).unwrap();
    assert!(
        csv.starts_with(
            "\u{feff}source,verdict,passed,total,seconds,memory_mb\n'=1+1.c,compile-error,0,"
        ),
        "{csv}"
    );
    assert_eq!(
        run("=1+1.c --csv table.csv").status.code(),
        Some(1),
        "an earlier table is replaced"
    );
}

#[test]
fn bad_usage_and_a_missing_compiler_are_status_2_and_destroy_nothing() {
    let folder = UserFolder::empty();
    fs::write(folder.path("Main.java"), "mine").unwrap();
    fs::create_dir(folder.path("empty")).unwrap();
    for (args, words) in [
        ("lost.py", "lost.py"),
        ("empty", "holds no source file"),
        ("Main.java --csv Main.java", "is not a gridfall table"),
        ("Main.java --html Main.java", "--html needs a folder"),
        ("Main.java", "Java"),
    ] {
        let mut command = folder.gridfall(&format!("judge mineral {args}"));
        let output = command.env("PATH", "").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(words),
            "{args}: {said}"
        );
    }
    assert_eq!(
        fs::read_to_string(folder.path("Main.java")).unwrap(),
        "mine"
    );
}

#[test]
fn a_missing_compiler_is_not_the_students_compile_error() {
    let folder = UserFolder::empty();
    fs::write(folder.path("Main.java"), "class Main {}").unwrap();
    for args in [
        "judge puyo . --csv t.csv --html .",
        "judge puyo . --json",
        "stress puyo Main.java --json",
    ] {
        let output = folder.gridfall(args).env("PATH", "").output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap().replace('-', " ");
        assert_eq!(output.status.code(), Some(2));
        assert!(
            said.contains("not judged") && !said.contains("compile error"),
            "{said}"
        );
    }
    for name in ["t.csv", "index.html", "1-Main-java.html"] {
        let text = fs::read_to_string(folder.path(name))
            .unwrap()
            .replace('-', " ");
        assert!(
            text.contains("not judged") && !text.contains("compile error"),
            "{name}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_that_fails_on_everything_is_not_the_students_compile_error() {
    let folder = folder_with!("bricks.c");
    fs::create_dir(folder.path("headers")).unwrap();
    fs::write(folder.path("headers/stdio.h"), "#error damaged").unwrap();
    let mut command = folder.gridfall("judge bricks PROGRAM --json");
    let output = command
        .env("CPATH", folder.path("headers"))
        .output()
        .unwrap();
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json["results"][0]["verdict"], "not-judged", "{json}");
    assert_eq!(output.status.code(), Some(2));
}
