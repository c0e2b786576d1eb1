//! What the command says about input that it passes over or cannot read.

use std::fs;
use std::process::{Command, Output};

use crate::snapshot;

const GRIDFALL: &str = env!("CARGO_BIN_EXE_gridfall");

/// Runs `gridfall solve` in a folder that holds `input` as `in.txt`.
fn solve(puzzle: &str, file: &str, input: &[u8]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), input).unwrap();
    let mut command = Command::new(GRIDFALL);
    command.args(["solve", puzzle, file]).env("NO_COLOR", "1");
    command.current_dir(&folder).output().unwrap()
}

#[track_caller]
fn refusal(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(output.stdout.is_empty());
    message
}

/// One snapshot of the refusals of several inputs, each under its label.
fn refusals(puzzle: &str, name: &str, inputs: &[(&str, &[u8])]) {
    let section = |&(label, input): &(&str, &[u8])| {
        format!("# {label}\n{}\n", refusal(solve(puzzle, "in.txt", input)))
    };
    let messages: String = inputs.iter().map(section).collect();
    snapshot("input", &format!("{puzzle}-{name}"), &messages);
}

#[test]
fn mineral_headers() {
    refusals(
        "mineral",
        "headers",
        &[
            ("empty", b""),
            ("only a title", b"Sample input\n"),
            ("no header", b"x.\nxx\n1\n1\n"),
            ("a letter in the header", b"2 x 2\nx.\nxx\n1\n1\n"),
            ("full-width digits", "２ ２\nx.\nxx\n1\n1\n".as_bytes()),
            ("no columns", b"2 0\n"),
            ("past the limit", b"2000000000 2000000000\nx\n"),
            ("a bricks file", b"1\n1 2 2\n1 1\n1 1\n"),
            ("binary", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"),
        ],
    );
}

#[test]
fn mineral_rows() {
    refusals(
        "mineral",
        "rows",
        &[
            ("short", b"2 3\nxxx\nxx\n1\n1\n"),
            ("long", b"2 3\nxxxx\nxxx\n1\n1\n"),
            ("swapped", b"3 2\nx..\nxxx\n1\n1\n"),
            ("one too few", b"3 2\nxx\nxx\n1\n1\n"),
            ("one too many", b"1 2\nxx\nxx\n1\n1\n"),
            ("cut off", b"3 2\nxx\n"),
            ("unknown cell", b"2 2\nxo\nxx\n1\n1\n"),
            ("joined dots", "1 4\nx…\n1\n1\n".as_bytes()),
        ],
    );
}

#[test]
fn mineral_heights() {
    refusals(
        "mineral",
        "heights",
        &[
            ("no count", b"2 1\nx\nx\n1 2 1\n"),
            ("too few", b"2 1\nx\nx\n3\n1 2\n"),
            ("too few, then the answer", b"2 1\nx\nx\n3\n1 2\n\n.\n.\n"),
            (
                "too few, then a second game",
                b"2 1\nx\nx\n3\n1\n1 1\nx\n1\n1\n",
            ),
            ("zero", b"2 1\nx\nx\n1\n0\n"),
            ("above the cave", b"2 1\nx\nx\n2\n1 3\n"),
            ("words after them", b"2 1\nx\nx\n1\n1 (left)\n"),
            ("split unseen", "2 1\nx\nx\n1\n1\u{200B}2\n".as_bytes()),
            ("past the limit", b"1 1\nx\n99999999999999999999999\n1\n"),
        ],
    );
}

#[test]
fn bricks_headers() {
    refusals(
        "bricks",
        "headers",
        &[
            ("no case count", b"1 2 2\n1 1\n1 1\n"),
            ("a word in the case count", b"T=1\n1 2 2\n1 1\n1 1\n"),
            ("a mineral file", b"2 2\nx.\nxx\n1\n1\n"),
            ("a case too few", b"2\n1 2 2\n1 1\n1 1\n"),
            ("a case too few, then the answer", b"2\n1 2 1\n1 1\n#1 1\n"),
            ("too many cases", b"4000000000\n"),
            ("too many balls", b"1\n33 1 1\n1\n"),
        ],
    );
}

#[test]
fn bricks_rows() {
    refusals(
        "bricks",
        "rows",
        &[
            ("short and last", b"1\n1 3 2\n1 1 1\n1 1\n"),
            ("long and unspaced", b"1\n1 3 2\n1111\n111\n"),
            ("swapped", b"1\n1 2 3\n1 1 1\n1 1 1\n"),
            ("one too many", b"2\n1 2 1\n1 1\n1 1\n1 2 1\n1 1\n"),
            ("one too few", b"2\n1 2 2\n1 1\n1 2 1\n1 1\n"),
            ("mixed", b"1\n1 3 1\n11 1\n"),
            ("ten", b"1\n1 2 1\n1 10\n"),
            ("negative", b"1\n1 2 1\n1 -1\n"),
            ("bars", b"1\n1 2 1\n|1|1|\n"),
        ],
    );
}

#[test]
fn the_mark_stands_under_the_fault_in_any_line() {
    let long = format!("1 5000\n{0}o{0}\n", "x".repeat(2500));
    refusals(
        "mineral",
        "excerpts",
        &[
            ("tabs", b"1 3\n\tx\t.\t?\n"),
            (
                "wide characters",
                "1 3\nx\u{3000}.광물 // 설명\n".as_bytes(),
            ),
            ("CP949", b"1 3\nx.\xC5\xA9\xB1\xE2 // \xC5\xA9\xB1\xE2\n"),
            ("control characters", b"1 3\nx\x1B[2J\x07\xE2\x80\xAE.\n"),
            ("a long line", long.as_bytes()),
        ],
    );
}

#[test]
fn missing_files_and_folders() {
    let messages = ["absent.txt", "."].map(|file| refusal(solve("bricks", file, b"")));
    snapshot("input", "files", &messages.concat());
}

#[test]
fn what_is_passed_over_gets_a_note_and_the_same_answer() {
    let inputs = [
        ("mineral", "예제 입력 1\n1 2\nxx\n1\n1\n", ".x\n"),
        ("mineral", "1 2\nxx\n1\n1 1\n1\n\n.x\n", ".x\n"),
        ("bricks", "Sample\n---\n1\n1 2 1\n1 1\n#1 1\n", "#1 1\n"),
        ("bricks", "1\n1 2 1\n1 1\n1 2 1\n0 0\n", "#1 1\n"),
        ("bricks", "1\n1 2 1\n1 1\n1 1\n", "#1 1\n"),
    ];
    let notes = inputs.map(|(puzzle, input, answer)| {
        let output = solve(puzzle, "in.txt", input.as_bytes());
        assert!(output.status.success());
        assert_eq!(output.stdout, answer.as_bytes());
        format!("# {input:?}\n{}\n", String::from_utf8_lossy(&output.stderr))
    });
    snapshot("input", "notes", &notes.concat());
}

/// Runs a shell script, in which `$0` is the command, in little memory.
#[cfg(target_os = "linux")]
fn in_128_mb(script: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit -v 131072; {script}"), GRIDFALL]);
    command.env("NO_COLOR", "1").current_dir(&folder);
    command.output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn huge_and_endless_inputs_are_refused_in_little_memory() {
    let scripts = [
        r#"printf '10000 10000\nx\n' | "$0" solve mineral"#,
        r#"printf '1 1\nx\n10000000\n1' | "$0" solve mineral"#,
        r#"printf '1000000\n32 64 64' | "$0" solve bricks"#,
        r#"(printf '1 1\nx\n1\n'; head -c 20000000 /dev/zero | tr '\0' 9) | "$0" solve mineral"#,
        r#""$0" solve bricks /dev/zero"#,
        r#"yes 2>/dev/null 20000 20000 | "$0" solve mineral"#,
        r#"yes 2>/dev/null | "$0" solve mineral"#,
        r#"seq 20000 > big; truncate -s 2G big; "$0" solve bricks big"#,
    ];
    let messages = scripts.map(|script| format!("# {script}\n{}\n", refusal(in_128_mb(script))));
    snapshot("input", "huge", &messages.concat());
}

/// Every mineral of this cave is a cluster of its own, which costs the most memory.
#[cfg(target_os = "linux")]
#[test]
fn a_checkered_cave_fits_in_memory_or_is_refused() {
    let checkered = |side: usize| {
        format!(
            r#"row=$(yes x. | head -n {half} | tr -d '\n')
            (echo {side} {side}; yes "$row
            $(echo $row | tr x. .x)" | head -n {side}; echo 1; echo 1) > in
            "$0" solve mineral in"#,
            half = side / 2
        )
    };
    let output = in_128_mb(&checkered(1_800));
    let minerals = output.stdout.iter().filter(|&&cell| cell == b'x').count();
    assert_eq!(minerals, 1_800 * 900 - 1);
    assert!(refusal(in_128_mb(&checkered(4_000))).contains("not enough memory"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_input_is_read_whole_from_a_file_a_redirection_or_a_pipe() {
    let output = in_128_mb(
        r#"(echo 1; yes '' | head -n 100000; echo 1 2 1; echo 1 1) > in
        "$0" solve bricks in; "$0" solve bricks < in; cat in | "$0" solve bricks -"#,
    );
    assert_eq!(output.stdout, b"#1 1\n#1 1\n#1 1\n");
}
