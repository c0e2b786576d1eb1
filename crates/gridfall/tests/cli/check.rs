//! `gridfall check`: its verdicts, drawings, JSON and notes.

use serde_json::{Value, json};

use crate::{gridfall, snapshot};

const LEGAL: &str = "2 2\nx.\nxx\n2\n1 2\n";
const TWO_CLUSTERS: &str = "4 3\n...\n.x.\nxx.\n.x.\n2\n4 2\n";
const LEDGE: &str = "7 5\n..xxx\n..x.x\n.xx.x\nxx.xx\nx.xx.\nx....\nx....\n1\n6\n";

/// The status, standard output and standard error of `gridfall check`.
fn check(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    gridfall(&[&["check"], args].concat(), input)
}

/// Takes a snapshot of both forms of the report on an illegal input.
fn illegal(name: &str, puzzle: &str, input: &str) {
    let reports = [&[puzzle][..], &[puzzle, "--json"]].map(|args| {
        let (status, out, err) = check(args, input);
        assert_eq!((status, err.as_str()), (1, ""));
        out
    });
    snapshot("check", name, &reports.join("---- with --json\n"));
}

#[test]
fn legal_input() {
    let verdict = "legal: the mineral judge could give this input\n";
    assert_eq!(check(&["2933"], LEGAL), (0, verdict.into(), String::new()));
    let (status, out, _) = check(&["bricks", "--json"], "1\n1 2 2\n0 1\n1 1\n");
    assert_eq!((status, out.trim()), (0, r#"{"legal":true,"faults":[]}"#));
}

#[test]
fn broken_promises() {
    illegal("loose-at-start", "mineral2", "3 3\nxx.\n...\nx..\n1\n2\n");
    illegal("two-clusters", "mineral2", TWO_CLUSTERS);
    illegal(
        "floating-brick",
        "bricks",
        "2\n1 2 2\n0 0\n1 1\n1 2 3\n2 0\n0 3\n1 1\n",
    );
}

#[test]
fn only_mineral2_allows_a_ledge() {
    illegal("ledge", "mineral", LEDGE);
    assert_eq!(check(&["mineral2"], LEDGE).0, 0);
}

#[test]
fn broken_limits() {
    illegal(
        "mineral-limits",
        "mineral",
        &format!("101 1\n{}0\n", "x\n".repeat(101)),
    );
    illegal("bricks-limits", "bricks", "1\n5 1 1\n1\n");
    illegal("no-cases", "bricks", "0\n");
}

#[test]
fn a_large_board_is_drawn_in_part() {
    let left = ".".repeat(90);
    let empty = ".".repeat(100);
    illegal(
        "cropped",
        "mineral",
        &format!("2 100\n{left}x.........\n{empty}\n1\n1\n"),
    );
}

#[test]
fn a_flood_of_faults_is_counted() {
    let input = format!("500\n{}", "1 2 2\n1 0\n0 0\n".repeat(500));
    let report: Value = serde_json::from_str(&check(&["bricks", "--json"], &input).1).unwrap();
    let listed = report["faults"].as_array().unwrap().len() - 1;
    assert_eq!(report["omitted"], json!({ "floating-brick": 500 - listed }));

    let (_, text, _) = check(&["bricks"], &input);
    assert_eq!(text.matches("[1]").count(), 3);
    assert!(text.ends_with(&format!("floating-brick: and {} more\n", 500 - listed)));
}

#[test]
fn untidy_text_is_a_note_and_no_fault() {
    let changes = [
        ("2 2", "\u{FEFF}2 2"),
        ("2 2", "Sample\n2 2"),
        ("2 2", "2\t2"),
        ("2 2", "2 2 // size"),
        ("\n", "\r\n"),
        ("x.", "x. "),
        ("x.", "\nx."),
        ("xx", "xX"),
        ("1 2", "1, 2"),
        ("1 2", "1\n2"),
        ("1 2\n", "1 2"),
    ];
    let mut inputs = Vec::from(changes.map(|(from, to)| LEGAL.replace(from, to).into_bytes()));
    let marked = format!("\u{FEFF}{LEGAL}");
    inputs.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    let notes = inputs.iter().map(|input| {
        let (status, _, note) = check(&["mineral"], input);
        assert_eq!(status, 0);
        format!("# {}\n{note}", input.escape_ascii())
    });
    snapshot("check", "untidy", &notes.collect::<String>());
}

#[test]
fn unreadable_input_gets_no_verdict() {
    let (status, out, err) = check(&["bricks", "--json"], LEGAL);
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(err.contains("an input for `mineral`"));
}
