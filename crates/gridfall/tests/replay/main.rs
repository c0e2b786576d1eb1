//! `gridfall replay`: plain frames, the viewer, and the pages of replays and reports.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod index;
#[cfg(unix)]
mod layout;
#[cfg(unix)]
mod no_board;
mod page;
mod plain;
#[cfg(unix)]
mod player;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod viewer;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const GRIDFALL: &str = env!("CARGO_BIN_EXE_gridfall");

/// A cluster that lands on a mineral, a throw that misses, and a mineral that lands on the floor.
const CAVE: &str = "5 6\n......\n..xxx.\n..x...\nx.x.x.\nx.x.xx\n3\n4 5 1\n";
/// Two cases. The second has one best sequence, with a chain of several waves and a fall.
const WALLS: &str = "2\n1 2 2\n0 0\n1 0\n2 4 4\n0 0 1 1\n1 0 1 1\n3 0 2 1\n1 1 1 2\n";

/// Runs the command, with the words of `args`, in `folder`.
fn run_in(folder: &Path, args: &str, input: &str) -> Output {
    let mut child = Command::new(GRIDFALL)
        .args(args.split(' '))
        .current_dir(folder)
        .env("LANGUAGE", "en")
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may refuse its arguments and end before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

/// The standard output of a run that must succeed.
fn output_of(args: &str, input: &str) -> String {
    let output = run_in(&env::temp_dir(), args, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a run that must be refused.
fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(output.stdout, b"");
    String::from_utf8(output.stderr).unwrap()
}

fn snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "../../../../snapshots/replay",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}

/// The input for a square cave. `mineral` is given a height and a column, both from 1.
fn cave(side: usize, mineral: impl Fn(usize, usize) -> bool, heights: &[usize]) -> String {
    let mut text = format!("{side} {side}\n");
    for height in (1..=side).rev() {
        text.extend((1..=side).map(|column| if mineral(height, column) { 'x' } else { '.' }));
        text.push('\n');
    }
    text += &format!("{}\n", heights.len());
    text.extend(heights.iter().map(|height| format!("{height} ")));
    text
}

/// The first of these programs on `PATH`. Without one the test is skipped, except in CI.
fn find_program(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let found = (names.iter())
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
        .find(|path| path.is_file());
    if found.is_none() {
        let in_ci = env::var("CI").is_ok_and(|ci| ci == "true");
        assert!(!in_ci, "CI needs {} on PATH", names[0]);
        // Unlike `eprintln!`, this is not hidden when the test passes.
        let _ = writeln!(io::stderr(), "skipped: {} is not on PATH", names[0]);
    }
    found
}
