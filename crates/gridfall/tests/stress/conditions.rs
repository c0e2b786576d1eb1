//! The sites' conditions: `judge` applies them, and `stress` notes what `judge` would refuse.

use crate::user_folder::{UserFolder, folder_with, has_tool};

/// Prints the macros that it sees, and so fails at once.
const MACROS: &str = r#"#include <stdio.h>
int main() {
#ifdef ONLINE_JUDGE
    printf("ONLINE_JUDGE ");
#endif
#ifdef BOJ
    printf("BOJ ");
#endif
    printf("?");
}"#;

/// A program for SWEA in Python, which may not import `sys`.
const PLAIN_PYTHON: (&str, &str) = ("input = sys.stdin.readline", "");

#[test]
fn judge_defines_the_sites_macros_and_stress_adds_its_own() {
    let Some(folder) = UserFolder::holding("macros.c", MACROS) else {
        return;
    };
    let on_boj = "ONLINE_JUDGE BOJ ?";
    assert_eq!(folder.judge("mineral PROGRAM").text("actual"), on_boj);
    assert_eq!(folder.stress("mineral PROGRAM").text("actual"), on_boj);
    assert_eq!(folder.judge("bricks PROGRAM").text("actual"), "?");
    let lenient = folder.stress("bricks PROGRAM");
    lenient.is("wrong-answer", &["`gridfall judge` does not"]);
    assert_eq!(lenient.text("actual"), "ONLINE_JUDGE ?");
}

#[test]
fn java_sees_the_macros_as_properties() {
    let folder = folder_with!("Main.java",
        "R = in" => r#"if (System.getProperty("BOJ") == null) System.out.println("debug"); R = in"#,
    );
    folder
        .stress_on_set("mineral")
        .passed_with_nothing_to_reject();
}

#[test]
fn java_that_is_too_new_or_starts_a_process() {
    let folder = folder_with!("Solution.java",
        "BufferedReader in" => r#"if (args.length > 0) new ProcessBuilder(List.of("ls")); BufferedReader in"#,
    );
    let notes = ["nothing newer than Java 8", "method of(", "no system calls"];
    folder.stress_on_set("bricks").is("passed", &notes);
}

#[test]
fn java_with_another_public_class() {
    let folder =
        folder_with!("Main.java", "public class Main" => "public class Cell {}\nclass Main");
    let note = "would reject the public class `Cell`";
    folder.stress_on_set("mineral").is("passed", &[note]);
}

#[test]
fn python_that_swea_forbids() {
    let folder = folder_with!("bricks.py",
        "import sys" => "import sys\nfrom os.path import join\nread = open\neval('1')",
    );
    let notes = ["`import sys`", "`import os`", "`open`", "`eval`"];
    folder.stress_on_set("bricks").is("passed", &notes);
}

#[test]
fn python_that_only_looks_forbidden() {
    let own = "# import sys\ndef eval(open: int): return 'import os', open";
    let folder = folder_with!("bricks.py", "import sys" => own, PLAIN_PYTHON.0 => PLAIN_PYTHON.1);
    folder
        .stress_on_set("bricks")
        .passed_with_nothing_to_reject();
}

#[test]
fn python_that_is_too_new() {
    for (line, named) in [
        ("if (n := 1): pass", "bricks.py:1: "),
        ("from math import isqrt", "bricks.py:1: math.isqrt"),
        ("def f(a: list[int]): pass", "bricks.py:1: list[...]"),
    ] {
        let folder =
            folder_with!("bricks.py", "import sys" => line, PLAIN_PYTHON.0 => PLAIN_PYTHON.1);
        let notes = ["nothing newer than Python 3.7", named];
        folder.stress_on_set("bricks").is("passed", &notes);
    }
}

#[test]
fn judge_runs_python_on_pypy_where_the_site_does() {
    let text = "import platform\nprint(platform.python_implementation())";
    let Some(folder) = UserFolder::holding("which.py", text) else {
        return;
    };
    if has_tool("pypy3") {
        assert_eq!(folder.judge("bricks PROGRAM").text("actual").trim(), "PyPy");
        assert_eq!(
            folder.judge("mineral PROGRAM").text("actual").trim(),
            "CPython"
        );
    }
}

#[test]
fn cpp_that_is_too_new_too_long_and_calls_the_system() {
    let start = format!(
        "#include <cstdlib>\n#include <optional>\nstd::optional<int> none;\n//{}\n",
        "-".repeat(101 << 10)
    );
    let mut folder =
        folder_with!("bricks.c", "" => &start, "int T;" => r#"int T; if (none) system("pause");"#);
    folder.resave("bricks.cpp", |text| text.into());
    let notes = [
        "compiles with -std=gnu++14",
        "needs -std=gnu++17",
        "any over 100 KB",
        "`system`",
    ];
    folder.stress_on_set("bricks").is("passed", &notes);
}

#[test]
fn a_language_that_the_site_lacks() {
    let Some(folder) = UserFolder::holding("main.js", "console.log(0)") else {
        return;
    };
    let found = folder.stress("bricks PROGRAM");
    found.is("wrong-answer", &["SWEA has no JavaScript"]);
}

#[test]
fn what_only_windows_has_is_refused_on_every_system() {
    let folder = folder_with!("bricks.c", "" => "#include <windows.h>\n", "scanf(" => "scanf_s(");
    let notes = ["no windows.h", "`scanf_s`"];
    folder.stress_on_set("bricks").is("passed", &notes);
}

#[test]
fn what_the_judges_compiler_never_sees_is_not_refused() {
    let start = "#ifdef _WIN32\n#include <windows.h>\n#else\n#define scanf_s scanf\n#endif\n// void main() {\n";
    let folder = folder_with!("bricks.c", "" => start, "scanf(" => "scanf_s(");
    folder
        .stress_on_set("bricks")
        .passed_with_nothing_to_reject();
}

#[test]
fn a_header_that_linux_has_is_not_refused_where_it_is_missing() {
    let start = "#include <malloc.h>\n#include <alloca.h>\n#include <sys/io.h>\n";
    folder_with!("bricks.c", "" => start)
        .stress_on_set("bricks")
        .passed_with_nothing_to_reject();
}

#[test]
#[cfg(target_os = "linux")]
fn old_c_builds_on_a_compiler_that_makes_errors_of_it() {
    let folder = folder_with!("bricks.c",
        "int main() {" => "unused(n) { int *p = n; return; }\nmain() { abs(0);",
    );
    if has_tool("clang-16") {
        let bin = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("/usr/bin/clang-16", bin.path().join("gcc")).unwrap();
        let path = format!(
            "{}:{}",
            bin.path().display(),
            std::env::var("PATH").unwrap()
        );
        let output = folder
            .command("bricks PROGRAM --budget 0")
            .env("PATH", path)
            .output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    }
}

#[test]
fn swea_gives_a_stack_of_one_megabyte() {
    let c = folder_with!("bricks.c",
        "int T;" => "int T; volatile char frame[4 << 20]; for (T = sizeof frame - 1; T >= 0; T -= 512) frame[T] = 1;",
    );
    c.judge("bricks PROGRAM").is("runtime-error", &[]);
    c.stress_on_set("bricks").is("passed", &[]);
    let java = folder_with!("Solution.java",
        "public static void main" => "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }\npublic static void main",
        "BufferedReader in" => "depth(500_000); BufferedReader in",
    );
    java.judge("bricks PROGRAM")
        .is("runtime-error", &["StackOverflowError"]);
}

#[test]
fn the_memory_of_a_short_run_is_its_own() {
    let memory_mb = |kept: usize| {
        let fill = format!(
            "int T; static volatile char kept[{kept} << 20 | 1]; for (T = 0; T < sizeof kept; T += 512) kept[T] = 1;"
        );
        let folder = UserFolder::with(
            "bricks.c",
            &[("int T;", &fill), ("t, best)", "t, best + (T > 1))")],
        )?;
        Some(folder.judge("bricks PROGRAM").number("memory_mb"))
    };
    if let Some((small, larger)) = memory_mb(0).zip(memory_mb(6)) {
        assert!((1.0..=5.0).contains(&small), "{small}");
        assert!((7.0..=11.0).contains(&larger), "{larger}");
    }
}
