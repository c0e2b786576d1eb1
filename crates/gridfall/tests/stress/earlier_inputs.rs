//! Inputs from before this search: those that it remembers, and those that the user saved.

use std::fs;

use crate::user_folder::folder_with;

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "only there can a test move the cache folder"
)]
fn a_failure_is_tried_first_until_it_is_fixed_and_a_seed_ignores_it() {
    let folder = folder_with!("bricks.c", "d < 4" => "d < 3");
    let stress = |args: &str| {
        let output = folder
            .gridfall(&format!("stress bricks PROGRAM {args}"))
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(stress("--budget 600").starts_with("WRONG ANSWER"));
    assert!(stress("--budget 0").starts_with("WRONG ANSWER"));
    assert!(stress("--budget 0 --seed 1").starts_with("INCOMPLETE"));

    let source = fs::read_to_string(folder.path("bricks.c")).unwrap();
    fs::write(folder.path("bricks.c"), source.replace("d < 3", "d < 4")).unwrap();
    assert!(stress("--budget 0").contains("The input that failed before is fixed"));
    assert!(!stress("--budget 0").contains("is fixed"));
    fs::write(folder.path("bricks.c"), source).unwrap();
    assert!(
        stress("--budget 0").starts_with("WRONG ANSWER"),
        "it has come back"
    );
}

#[test]
fn a_saved_answer_that_is_wrong_is_pointed_out_and_accuses_nobody() {
    let folder = folder_with!("bricks.c");
    for (name, text) in [("a.out", "#1 1\r\n"), ("b.ans", "#1 7\n")] {
        fs::write(folder.path(name), text).unwrap();
        fs::write(
            folder.path(name).with_extension("in"),
            "1\n1 2 2\n0 0\n1 1\n",
        )
        .unwrap();
    }
    let found = folder.stress("bricks PROGRAM --cases . --budget 0");
    found.is("passed", &["b.ans: this disagrees with the right answer"]);
}
