//! The page as a file: its size, and what it may replace.

use std::fs;

use crate::{CAVE, GRIDFALL, cave, output_of, refusal, run_in};

fn small_page(game: &str) -> String {
    let page = output_of("replay mineral --html -", game);
    assert!(page.len() < 500_000, "{} bytes", page.len());
    page
}

#[test]
fn a_slab_that_falls_fifty_times_makes_a_small_page() {
    // Half of the cave stands on one stalk, which gets shorter with each throw.
    let page = small_page(&cave(100, |h, c| h > 50 || c == 1, &[1; 100]));
    assert_eq!(page.matches("comes loose").count(), 50);
}

#[test]
fn a_falling_comb_makes_a_small_page() {
    // No two cells of its teeth are neighbours in a row.
    let comb = |h: usize, c: usize| c == 1 || h == 100 || (h > 50 && c % 2 == 1);
    assert!(small_page(&cave(100, comb, &[1; 100])).contains("comes loose"));
}

#[test]
fn thousands_of_loose_clusters_make_a_small_page() {
    let heights: Vec<usize> = (0..100).map(|throw| throw % 7 + 1).collect();
    let page = small_page(&cave(100, |h, c| (h + c) % 2 == 0, &heights));
    assert!(page.contains("4950 clusters come loose"));
}

#[test]
fn only_an_earlier_page_is_replaced_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| run_in(folder.path(), args, "");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("cave.in"), CAVE).unwrap();
    fs::write(folder.path().join("mine.html"), "<p>Mine").unwrap();

    assert!(refusal(run("replay mineral cave.in --html cave.in")).contains("--force"));
    assert!(refusal(run("replay mineral cave.in --html mine.html")).contains("mine.html"));
    assert_eq!([read("cave.in"), read("mine.html")], [CAVE, "<p>Mine"]);

    for args in [
        "replay mineral cave.in --html new.html",
        "replay mineral cave.in --html new.html",
        "replay mineral cave.in --html mine.html --force",
    ] {
        assert!(run(args).status.success(), "{args}");
    }
    assert!(read("new.html").contains("Throw 3 of 3"));
    assert_eq!(read("mine.html"), read("new.html"));
}

#[test]
fn a_page_of_the_first_release_is_still_ours() {
    let folder = tempfile::tempdir().unwrap();
    let head = "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
        <meta name=\"generator\" content=\"gridfall\">\n";
    fs::write(folder.path().join("old.html"), head).unwrap();
    let output = run_in(folder.path(), "replay mineral --html old.html", CAVE);
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_path_that_cannot_be_written_is_named_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["replay mineral", "stress mineral none.py"] {
        for (path, cause) in [
            ("missing/a.html", "there is no such folder"),
            (".", "it is a folder"),
        ] {
            let output = run_in(
                folder.path(),
                &format!("{command} --html {path}"),
                "no cave",
            );
            let message = refusal(output);
            assert!(
                message.contains(&format!("page to {path}: {cause}")),
                "{message}"
            );
        }
    }
}

#[test]
fn with_a_dash_the_page_of_a_failure_is_all_of_standard_output() {
    let folder = tempfile::tempdir().unwrap();
    // The command itself is a program that fails: it wants arguments.
    let args = format!("stress mineral --html - -- {GRIDFALL}");
    let output = run_in(folder.path(), &args, "");
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</html>\n"));
    assert!(page.contains("RUNTIME ERROR") && !folder.path().join("-").exists());
}
