//! What is reported, and what is not.

use std::fs;

use crate::user_folder::folder_with;

/// Only a bound for a machine that has all but stopped: these failures come early.
const BUDGET: &str = "--budget 600";
const LEDGE: &str = "7 5\n..xxx\n..x.x\n.xx.x\nxx.xx\nx.xx.\nx....\nx....\n1\n6\n";

#[test]
fn an_input_that_only_mineral2_allows_is_not_held_against_mineral() {
    let folder = folder_with!("ledge.py");
    fs::write(folder.path("ledge.in"), LEDGE).unwrap();
    let found = folder.stress("mineral PROGRAM --cases . --budget 1");
    found.is("passed", &["ledge.in: not legal input for mineral"]);
}

#[test]
fn debug_prints_and_missing_labels_are_named() {
    for (line, name) in [
        ("print('wall', wall); print(f\"#{t}\",", "debug-prints"),
        ("print(", "missing-case-label"),
    ] {
        let folder = folder_with!("bricks.py", "print(f\"#{t}\"," => line);
        let found = folder.stress(&format!("bricks PROGRAM {BUDGET}"));
        assert_eq!(found.is("wrong-answer", &[]).diagnosis(), Some(name));
    }
}

#[test]
fn blank_lines_spaces_and_standard_error_are_no_fault() {
    let folder = folder_with!("bricks.py",
        "search(wall, N))" => "search(wall, N), end=' \\r\\n\\n'); print(wall, file=sys.stderr)",
    );
    folder.stress_on_set("bricks").is("passed", &[]);
}

#[test]
fn a_failure_that_needs_an_earlier_case_keeps_it() {
    let folder = folder_with!("bricks.c", "best = 987654321;" => "if (t == 1) best = 987654321;");
    let found = folder.stress(&format!("bricks PROGRAM {BUDGET}"));
    assert_eq!(found.diagnosis(), Some("state-carried-over"));
    assert!(found.text("input").starts_with("2\n"), "{found:?}");
    assert_ne!(found.text("actual"), found.text("expected"));
}

#[test]
fn a_mistake_that_no_wrong_solver_has_gets_no_guess() {
    // On the smallest input this is just what a program that misses the last column prints.
    let folder = folder_with!("bricks.c", "t, best)" => "t, best + (W == 2 && wall.at[H - 1][1] == 1 && !wall.at[H - 1][0]))");
    let found = folder.stress(&format!("bricks PROGRAM {BUDGET}"));
    assert_eq!(found.is("wrong-answer", &[]).diagnosis(), None);
}

#[test]
fn a_crash_shows_its_cause_in_the_users_own_lines() {
    let folder = folder_with!("mineral.py", "    if not row:\n        continue\n" => "");
    let notes = [
        "exit status 1",
        "File \"mineral.py\", line 24",
        "IndexError",
    ];
    folder
        .stress(&format!("mineral PROGRAM {BUDGET}"))
        .is("runtime-error", &notes);
}

#[test]
fn output_that_varies_is_said_to() {
    let folder = folder_with!("bricks.py", "search(wall, N))" => "__import__('random').random())");
    let found = folder.stress(&format!("bricks PROGRAM {BUDGET}"));
    assert_eq!(found.is("wrong-answer", &["varies"]).diagnosis(), None);
}

#[test]
fn a_failure_in_the_warm_host_alone_is_not_reported() {
    let folder =
        folder_with!("bricks.py", "import sys" => "import sys\nassert not sys._getframe().f_back");
    folder.stress_on_set("bricks").is("passed", &[]);
}

#[test]
fn a_slow_program_within_the_limit_gets_only_a_note() {
    let folder = folder_with!("mineral.cpp",
        "" => "#include <ctime>\n",
        "scanf(\"%d\", &N);" => "scanf(\"%d\", &N); while (R == 3 && clock() < 1.2 * CLOCKS_PER_SEC);",
    );
    fs::write(folder.path("slow.in"), "3 1\n.\n.\nx\n1\n1\n").unwrap();
    let found = folder.stress("mineral PROGRAM --cases . --budget 0");
    found.is("passed", &["judge's time limit is 1 s"]);
}

#[test]
fn the_limits_are_for_one_wall_alone() {
    let folder = folder_with!("bricks.py",
        "import sys" => "import sys, time\nkept = []",
        "    print(f" => "    kept.append(b'x' * 20_000_000 * (W == 3))
    while W == 4 and time.process_time() < 0.15 * t: pass
    print(f",
    );
    let file = |wall: &str| format!("8\n{}", wall.repeat(8));
    fs::write(folder.path("big.in"), file("1 3 2\n0 0 0\n1 1 1\n")).unwrap();
    fs::write(folder.path("slow.in"), file("1 4 2\n0 0 0 0\n1 1 1 1\n")).unwrap();
    let found =
        folder.stress("bricks PROGRAM --cases . --budget 0 --time-limit 0.8 --memory-mb 100");
    found.is("passed", &[]);
}

#[test]
fn a_tall_input_is_printed_whole_before_the_report() {
    let folder = folder_with!("mineral.py", "side = 0" => "side = 0\nassert R < 40");
    let output = folder.run(&format!("mineral PROGRAM {BUDGET}"));
    let text = String::from_utf8(output.stdout).unwrap();
    let (input, report) = text.split_once("\n\n").unwrap();
    let game = gridfall_model::mineral::read(input.as_bytes())
        .unwrap()
        .value;
    assert!(game.cave().height() >= 40);
    assert!(
        report.starts_with("RUNTIME ERROR") && report.lines().count() < 30,
        "{report}"
    );
}
