//! A program of several files is run whole, with a note that the site takes one.

use std::fs;

use crate::user_folder::{UserFolder, folder_with};

const NOTE: &str = "BOJ takes one file";

fn add(folder: &UserFolder, name: &str, text: &str) {
    let path = folder.path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn java_with_helper_classes_in_two_packages() {
    let mut folder = folder_with!("Main.java",
        "" => "package boj; import util.*;",
        "R = in.nextInt();" => "R = new 칸(Input.next(in)).rows;",
    );
    add(
        &folder,
        "src/boj/칸.java",
        "package boj; class 칸 { int rows; 칸(int n) { rows = n; } }",
    );
    let input = "package util; public class Input {\npublic static int next(java.util.Scanner in) { return in.nextInt(); } }";
    add(&folder, "src/util/Input.java", input);
    folder.resave("src/boj/Main.java", |text| text.into());
    folder
        .stress_on_set("mineral")
        .is("passed", &[NOTE, "칸.java", "Input.java"]);

    add(
        &folder,
        "src/util/Input.java",
        &input.replace("nextInt()", "nextInt() / 0"),
    );
    folder
        .stress_on_set("mineral")
        .is("runtime-error", &["(Input.java:2)"]);
    add(
        &folder,
        "src/util/Input.java",
        &input.replace("nextInt()", "next()"),
    );
    folder
        .stress_on_set("mineral")
        .is("compile-error", &["Input.java:2: error"]);
}

#[test]
fn java_that_needs_no_neighbour_gets_none() {
    let folder = folder_with!("Main.java");
    add(&folder, "Scanner.java", "class Scanner {}");
    let found = folder.stress_on_set("mineral");
    assert!(!found.is("passed", &[]).notes().contains(NOTE), "{found:?}");
}

#[test]
fn a_module_of_ones_own_starts_afresh_in_each_warm_run() {
    let python = folder_with!("mineral.py",
        "" => "from lib.state import runs\nruns.append(1)\nassert len(runs) == 1\n",
    );
    add(&python, "lib/state.py", "runs = []");
    let node = folder_with!("mineral.js", "" => "if (require('./state').runs++) throw 'again';");
    add(&node, "state.js", "exports.runs = 0;");
    for folder in [python, node] {
        let found = folder.stress_on_set("mineral");
        found.is("passed", &[NOTE]).passed_with_nothing_to_reject();
        assert!(!found.notes().contains("fresh"), "{found:?}");
    }
}

#[test]
fn cpp_with_a_header_and_its_source() {
    let folder =
        folder_with!("mineral.cpp", "" => "#include \"zero.h\"\n", "return 0;" => "return zero();");
    add(&folder, "zero.h", "int zero();");
    add(&folder, "zero.cpp", "int zero() { return 0; }");
    folder
        .stress_on_set("mineral")
        .is("passed", &[NOTE, "no zero.h"]);
}
