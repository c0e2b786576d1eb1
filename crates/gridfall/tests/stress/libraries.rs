//! What this machine has and the judge lacks is refused, by whichever route it is reached.

use std::fs;

use crate::user_folder::{UserFolder, folder_with};

/// pip comes with Python, and is no part of its library.
#[test]
fn an_installed_python_package() {
    for import in [
        "import pip",
        "__import__('pip')",
        "import importlib; importlib.import_module('pip')",
        "exec('from pip import __version__')",
        "import site, sys; sys.path += site.getsitepackages(); import pip",
    ] {
        let line = format!("{import}\n");
        let folder = folder_with!("mineral.py", "" => &line);
        let found = folder.stress_on_set("mineral");
        found.is("passed", &["reject the import of `pip`"]);
    }
}

#[test]
fn one_that_only_some_inputs_need() {
    let folder =
        folder_with!("mineral.py", "cave = {" => "if (R, C) == (4, 3): import pip\ncave = {");
    let found = folder.stress_on_set("mineral");
    found.is("passed", &["reject the import of `pip`"]);
}

#[test]
fn what_is_only_tried_is_missed_as_on_the_judge() {
    let python = folder_with!("mineral.py",
        "" => "try:\n    import pip\n    print('found')\nexcept ImportError:\n    pass\n",
    );
    let node = folder_with!("mineral.js",
        "" => "if (globalThis.structuredClone || [].findLast) console.log('found');
            Array.prototype.toSorted ??= () => 0; [].toSorted(); const v = 2, half = 1/v; // using\n",
    );
    for folder in [python, node] {
        folder
            .stress_on_set("mineral")
            .passed_with_nothing_to_reject();
    }
}

#[test]
fn an_installed_node_package() {
    let folder = folder_with!("mineral.js", "" => "require('left' + '-pad');");
    fs::create_dir(folder.path("node_modules")).unwrap();
    fs::write(folder.path("node_modules/left-pad.js"), "").unwrap();
    let found = folder.stress_on_set("mineral");
    found.is("passed", &["reject the import of `left-pad`"]);
}

#[test]
fn javascript_that_is_too_new() {
    let folder = folder_with!("habits/puyo_newer_node.js");
    let notes = ["nothing newer than Node 16.13.1", "structuredClone"];
    folder.stress_on_set("puyo").is("passed", &notes);
    for (line, named) in [
        ("[1].toSorted();", "toSorted"),
        ("require('readline/promises');", "readline/promises"),
        ("/[a--b]/v.test('');", "/v"),
    ] {
        let folder = folder_with!("mineral.js", "" => line);
        folder
            .stress_on_set("mineral")
            .is("passed", &[notes[0], named]);
    }
}

#[test]
fn a_javascript_slip_that_names_a_newer_function_is_only_a_crash() {
    let folder = folder_with!("mineral.js", "" => "(7).map(Number);");
    let found = folder.stress_on_set("mineral");
    found.is("runtime-error", &[]);
    let all = format!("{found:?}");
    assert!(all.contains("map is not a function"), "{all}");
    assert!(!all.contains("newer") && !all.contains("too-new"), "{all}");
}

#[test]
#[cfg(unix)]
fn an_installed_header() {
    let folder = folder_with!("bricks.c", "" => "#include <boost/any.hpp>\n#include <unistd.h>\n");
    fs::create_dir(folder.path("boost")).unwrap();
    fs::write(folder.path("boost/any.hpp"), "").unwrap();
    folder.put_on_path("gcc", "PATH=${PATH#*:}; exec gcc -I@HOME@ \"$@\"");
    let found = folder.stress_on_set("bricks");
    found.is("passed", &["no boost/any.hpp"]);
    assert!(!found.notes().contains("unistd"), "{found:?}");
}

#[test]
fn boj_has_every_standard_of_cpp() {
    for (line, standard) in [
        ("static_assert(__cplusplus > 202002L);", "gnu++2b"),
        ("int constexpr;", "gnu++98"),
    ] {
        let text = format!("{line}\nint main() {{}}");
        let Some(folder) = UserFolder::holding("main.cpp", &text) else {
            return;
        };
        let found = folder.stress_on_set("mineral");
        found.is("wrong-answer", &[standard, "which BOJ has too"]);
    }
}
