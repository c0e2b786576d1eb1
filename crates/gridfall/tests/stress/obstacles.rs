//! Right programs pass as they are, with a note on whatever a judge would reject.

use std::fs;

use crate::user_folder::{UserFolder, folder_with, has_tool};

/// The only letters beyond ASCII in these programs, as CP949 has them.
fn cp949(text: &str) -> Vec<u8> {
    let parts: Vec<&[u8]> = text.split("벽돌").map(str::as_bytes).collect();
    parts.join(&b"\xba\xae\xb5\xb9"[..])
}

/// In a fresh process the program spoils its answer to the caves of the set, which are 3 wide. So
/// it passes only if those were run warm.
#[track_caller]
fn assert_stays_warm(folder: &UserFolder) {
    folder
        .stress_on_set("mineral")
        .passed_with_nothing_to_reject();
}

#[test]
fn java_straight_from_an_ide() {
    let mut folder = folder_with!("Solution.java",
        "" => "package swea.벽돌; // 벽돌\n",
        "public class Solution" => "public class Unused {}\nclass 벽돌_5656",
        "BufferedReader in" => r#"System.setIn(new FileInputStream("res/input5656.txt")); BufferedReader in"#,
    );
    folder.resave("5656(1).java", cp949);
    let notes = [
        "`package swea.벽돌;`",
        "class `벽돌_5656`",
        "res/input5656.txt",
        "CP949",
    ];
    folder.stress_on_set("bricks").is("passed", &notes);
}

#[test]
fn java_stays_warm_with_static_state_a_thread_and_exit() {
    let folder = folder_with!("Main.java",
        "public static void main(String[] args) throws Exception {" => r#"
            static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
            public static void main(String[] args) throws Exception {
                depth(100_000);
                boolean isFresh = Main.class.getClassLoader() == ClassLoader.getSystemClassLoader();
                new Thread(null, () -> { solve(); System.exit(isFresh && C == 3 ? 1 : 0); }, "solver", 1 << 27).start();
            }
            static void solve() {"#,
        "System.in" => "new FileInputStream(FileDescriptor.in)",
    );
    assert_stays_warm(&folder);
}

#[test]
fn java_that_halts_its_host_is_run_fresh() {
    let folder = folder_with!("Main.java",
        "System.out.println(row);" => "System.out.println(row); Runtime.getRuntime().halt(0);",
    );
    folder
        .stress_on_set("mineral")
        .passed_with_nothing_to_reject();
}

#[test]
fn python_stays_warm_however_it_reads_and_ends() {
    let folder = folder_with!("mineral.py",
        "input = sys.stdin.readline" => "import threading
input = open(0).readline
sys.stdout = open(1, 'w')
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
is_fresh = not sys._getframe().f_back",
        "for h in range(R, 0, -1):\n" => "def main():\n  if is_fresh and C == 3: print(0)\n  for h in range(R, 0, -1):\n",
        "for c in range(C)))" => "for c in range(C)))\nthreading.Timer(0.01, main).start()\nexit()",
    );
    assert_stays_warm(&folder);
}

#[test]
fn javascript_stays_warm_however_it_reads_and_ends() {
    let usual = r#"console.log(solve(require("fs").readFileSync("/dev/stdin", "utf8")));"#;
    let start = r#"const fs = require("fs"), warm = require.main !== process.mainModule;
        const plain = solve;
        solve = (text) => plain(text) + (warm || text.split(/\s/)[1] !== "3" ? "" : "fresh");
        if (typeof leaked !== "undefined") throw "a global of the last run";
        leaked = 1;"#;
    for way in [
        usual,
        r#"fs.writeSync(1, solve(fs.readFileSync(0).toString())); process.exit(); console.log(1)"#,
        r#"const path = process.platform === "linux" ? "dev/stdin" : "./input.txt";
           process.stdout.write(solve(fs.readFileSync(path, "utf8")))"#,
        r#"const lines = [], { stdin: input, stdout: output } = process;
           require("readline").createInterface({ input, output })
             .on("line", (line) => lines.push(line))
             .on("close", () => { console.log(solve(lines.join(" "))); process.exit(0); })"#,
    ] {
        let folder = folder_with!("mineral.js", "" => start, usual => way);
        assert_stays_warm(&folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn cpp_stays_warm_with_names_of_the_library_and_a_constructor_that_reads() {
    let folder = folder_with!("mineral.cpp",
        "" => "#include <cstdlib>\nint open[4], dup3, wait4;\n",
        "int main() {\n    scanf(\"%d %d\", &R, &C);" => r#"int sizes = scanf("%d %d", &R, &C);
            int main(int words, char **) {
                if (words > 1 || open[0]++ || (C == 3 && !getenv("GRIDFALL_STDIN"))) puts("0");"#,
    );
    assert_stays_warm(&folder);
}

#[test]
fn what_cannot_be_warm_is_run_fresh_and_said_to_be() {
    let module =
        folder_with!("mineral.js", "" => "import fs from 'fs';", "require(\"fs\")" => "fs");
    module
        .stress_on_set("mineral")
        .is("passed", &["BOJ has no ES modules"]);
    let parent = folder_with!("mineral.py", "import sys" => "import sys, subprocess");
    let note = "`subprocess`, which starts processes";
    parent.stress_on_set("mineral").is("passed", &[note]);
}

#[test]
fn python_that_needs_pypy_runs_on_it() {
    let folder = folder_with!("mineral.py", "import sys" => "import sys, pypyjit");
    if has_tool("pypy3") {
        folder
            .stress_on_set("mineral")
            .passed_with_nothing_to_reject();
    }
}

#[test]
fn pypy_runs_when_it_is_asked_for() {
    let folder =
        folder_with!("mineral.py", "import sys" => "import sys\nprint(sys.implementation.name)");
    if has_tool("pypy3") {
        let found = folder.stress("mineral PROGRAM --pypy");
        assert!(found.text("actual").starts_with("pypy"), "{found:?}");
    }
}

#[test]
fn a_missing_module_is_no_failure_of_an_input() {
    let python = folder_with!("mineral.py", "import sys" => "import sys, no_such_module");
    let node = folder_with!("mineral.js", "" => "require('no_such_module');");
    for folder in [python, node] {
        let notes = ["could not be started", "`no_such_module`"];
        folder.stress("mineral PROGRAM").is("compile-error", &notes);
    }
}

#[test]
fn python_that_reads_a_file_beside_it() {
    let mut folder = folder_with!("mineral.py",
        "import sys" => "# coding: cp949\nimport os, sys  # 벽돌
path = os.path.join(os.path.dirname(os.path.abspath(__file__)), 'input.txt')
sys.stdin = open(path)",
    );
    folder.resave("queue.py", cp949);
    fs::write(folder.path("input.txt"), "1 1\nx\n1\n1\n").unwrap();
    folder
        .stress_on_set("mineral")
        .is("passed", &["reads the file input.txt"]);
}

#[test]
fn files_that_are_only_used_if_they_are_there_are_no_fault() {
    let folder = folder_with!("mineral.py",
        "import sys" => "import os, sys\nif os.path.exists('in.txt'):
    sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')",
    );
    folder
        .stress_on_set("mineral")
        .passed_with_nothing_to_reject();
}

#[test]
fn python_that_keeps_its_file_names_in_variables() {
    let folder = folder_with!("mineral.py",
        "import sys" => "import sys\nA, B = 'a.txt', 'b.txt'\nsys.stdin, sys.stdout = open(A), open(B, 'w')",
    );
    folder
        .stress_on_set("mineral")
        .is("passed", &["reads the file a.txt", "to a file"]);
}

#[test]
fn cpp_straight_from_visual_studio() {
    let folder = folder_with!("mineral.cpp",
        "#include <cstring>" => "#include <cstring>\n#include \"pch.h\"",
        "int main() {" => r#"void main() { freopen("../input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#,
        r#"scanf("%d %d", &R, &C)"# => r#"scanf_s("%d%*c%d\n", &R, &C)"#,
        r#"scanf("%s", map[r])"# => r#"scanf_s("%s %n", map[r], 102, &N)"#,
        "return 0;" => "return;",
    );
    let notes = [
        "pch.h",
        "void main",
        "`scanf_s`",
        "../input.txt",
        "to a file",
    ];
    folder.stress_on_set("mineral").is("passed", &notes);
}

#[test]
fn cpp20_with_a_deep_stack_and_files_for_home_only() {
    let folder = folder_with!("mineral.cpp",
        "int main() {" => r#"consteval int megabytes() { return 64; }
            int main() {
                volatile char frame[megabytes() << 20];
                for (int i = sizeof frame - 1; i >= 0; i -= 4096) frame[i] = 1;
            #ifndef ONLINE_JUDGE
                freopen("input.txt", "r", stdin), freopen("output.txt", "w", stdout);
            #endif
            "#,
    );
    let found = folder.stress_on_set("mineral");
    found
        .is("passed", &["gnu++20"])
        .passed_with_nothing_to_reject();
}

#[test]
fn c_that_leaves_out_a_header() {
    let folder = folder_with!("bricks.c", "987654321" => "INT_MAX");
    folder
        .stress_on_set("bricks")
        .is("passed", &["`INT_MAX` without including <limits.h>"]);
}

/// The libraries of Windows and macOS bring `memset` along with other headers.
#[test]
#[cfg(target_os = "linux")]
fn cpp_that_leaves_out_a_header() {
    let folder = folder_with!("mineral.cpp", "#include <cstring>" => "");
    folder
        .stress_on_set("mineral")
        .is("passed", &["without including <string.h>"]);
}

#[test]
fn rust_knows_that_it_is_judged() {
    let folder = folder_with!("mineral.rs", "fn main" => "#[cfg(ONLINE_JUDGE)] fn main");
    folder
        .stress_on_set("mineral2")
        .passed_with_nothing_to_reject();
}

#[test]
fn a_compile_error_names_the_users_file() {
    let folder = folder_with!("bricks.c", "best = left;" => "best = left");
    folder
        .stress("bricks PROGRAM")
        .is("compile-error", &["bricks.c:29:"]);
    let folder = folder_with!("bricks.py", "balls):" => "balls)");
    folder
        .stress("bricks PROGRAM")
        .is("compile-error", &["\"bricks.py\", line 18"]);
    let folder = folder_with!("Main.java", "fall++;" => "fall++");
    let found = folder.stress("mineral PROGRAM");
    found.is("compile-error", &["Main.java:27: error: ';' expected"]);
    assert!(found.notes().trim_end().ends_with("fall++"), "{found:?}");
    let folder = folder_with!("mineral.js", "drop++;" => "drop+;");
    folder
        .stress("mineral PROGRAM")
        .is("compile-error", &["\nmineral.js:19", "SyntaxError"]);
}

#[test]
fn a_name_that_clashes_is_not_taken_for_a_missing_header() {
    let folder = folder_with!("puyo.cpp",
        "int main() {" => "namespace a { int count; }\nusing namespace a;\nint count;\nint main() { count = 0;",
    );
    let found = folder.stress("puyo PROGRAM");
    found.is("compile-error", &["ambiguous"]);
    assert!(!found.notes().contains("algorithm"), "{found:?}");
}

#[test]
fn a_crash_in_node_shows_the_message_and_the_users_line() {
    let folder = folder_with!("mineral.js", "r + drop + 1 < rows && " => "");
    let found = folder.stress("mineral PROGRAM --budget 600");
    found.is(
        "runtime-error",
        &["TypeError: Cannot read", "mineral.js:18:"],
    );
    assert!(!found.notes().contains("node:"), "{found:?}");
}

#[test]
#[cfg(unix)]
fn the_sanitizers_give_the_line() {
    let folder = folder_with!("bricks.c", "x < 0 || x >= W" => "x >= W");
    let notes = [
        "at bricks.c:14, in `if (w->at[y][x])",
        "index -1 out of bounds",
    ];
    let found = folder.stress("bricks PROGRAM --budget 600");
    found.is(found.text("verdict"), &notes);
}

#[test]
fn a_crash_in_a_python_thread_shows_the_exception_and_its_line() {
    let notes = ["IndexError", "puyo_thread_crash.py\", line 8"];
    let silent = folder_with!("habits/puyo_thread_crash.py");
    silent.stress_on_set("puyo").is("wrong-answer", &notes);
    let talking =
        folder_with!("habits/puyo_thread_crash.py", "def main():" => "def main():\n    print('x')");
    talking.stress_on_set("puyo").is("wrong-answer", &notes);
}

#[test]
fn a_no_break_space_gets_a_hint() {
    let python = folder_with!("bricks.py", "" => "# a\u{a0}b\nif\u{a0}1: pass\n");
    let java = folder_with!("Solution.java", "" => "// a\u{a0}b\nclass\u{a0}A {}\n");
    for folder in [python, java] {
        let found = folder.stress("bricks PROGRAM");
        found.is("compile-error", &["Line 2 has a no-break space"]);
    }
}
