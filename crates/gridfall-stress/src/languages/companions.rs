//! Which files make up a program. This goes by the text alone, so that it needs no compiler and is
//! quick enough for every file of a folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use gridfall_harness::Language;
use gridfall_model::decode;
use regex::Regex;

use super::names::language_of;

/// A folder with more Java files than this is a store of solutions, not a project. Reading all of
/// them for each would take long, so there a class is looked for only under its own name.
const LARGEST_PROJECT: usize = 64;
/// A file of such a name, beside a solution, is another solution and not the module that it means.
const USUAL_PYTHON_MODULES: &str = "array bisect collections copy decimal enum fractions functools \
    heapq io itertools math operator os pprint queue random re string sys threading time typing";

/// Whether a source can be started. A Java class with no `main` cannot. A file that cannot be read
/// counts as a program, so that the attempt to judge it says what is wrong.
pub fn is_program(source: &Path) -> bool {
    match language_of(source) {
        Some(Language::C | Language::Cpp | Language::Java | Language::Rust) => {
            code_of(source).is_none_or(|code| regex!(r"\bmain\s*\(").is_match(&code))
        }
        _ => !source.ends_with("__init__.py"),
    }
}

/// The other files of a program: its helper classes, its own modules and its own headers, and
/// theirs in turn. Their paths begin as that of `source` does.
pub fn companions(source: &Path) -> Vec<PathBuf> {
    let home = source.with_file_name("");
    let mut seen: HashSet<PathBuf> = fs::canonicalize(source).into_iter().collect();
    let mut pending = vec![source.to_owned()];
    let mut found = Vec::new();
    while let Some(file) = pending.pop() {
        let code = code_of(&file).unwrap_or_default();
        let folder = file.with_file_name("");
        let candidates = match language_of(source) {
            Some(Language::C | Language::Cpp) => included_files(&code, &folder),
            Some(Language::Java) => class_files(&code, &folder),
            Some(Language::JavaScript) => required_files(&code, &folder),
            Some(Language::Python) => module_files(&code, &folder, &home),
            Some(Language::Rust) | None => Vec::new(),
        };
        for path in candidates {
            if path.is_file() && fs::canonicalize(&path).is_ok_and(|real| seen.insert(real)) {
                pending.push(path.clone());
                found.push(path);
            }
        }
    }
    found.sort();
    found
}

/// A file's text without its comments.
fn code_of(path: &Path) -> Option<String> {
    // Reading a FIFO would never end.
    let bytes = path.is_file().then(|| fs::read(path))?.ok()?;
    let string_or_comment = match language_of(path) {
        Some(Language::Python) => regex!(r#"(?s:""".*?"""|'''.*?''')|("[^"\n]*"|'[^'\n]*')|#.*"#),
        _ => regex!(r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//.*|/\*(?s:.*?)\*/"#),
    };
    let (text, _) = decode(&bytes);
    Some(string_or_comment.replace_all(&text, "$1").into())
}

/// The pattern's only group, at each match.
fn matches<'a>(pattern: &'a Regex, code: &'a str) -> impl Iterator<Item = &'a str> {
    pattern.captures_iter(code).map(|found| {
        let (_, [group]) = found.extract();
        group
    })
}

/// Joins two paths, and leaves no `..` that can be avoided.
fn join(folder: &Path, relative: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for part in Path::new(relative).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            _ => path.push(part),
        }
    }
    path
}

/// Each header in quotes, and the source that defines what it declares.
fn included_files(code: &str, folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for name in matches(regex!(r#"#\s*include\s*"(.+?)""#), code) {
        let header = join(folder, name);
        let sources = ["c", "cc", "cpp"].map(|ending| header.with_extension(ending));
        files.extend(sources.into_iter().filter(|source| !is_program(source)));
        files.push(header);
    }
    files
}

fn required_files(code: &str, folder: &Path) -> Vec<PathBuf> {
    let request = regex!(r#"\b(?:require|import|from)[\s(]*["'`](\.\.?/.+?)["'`]"#);
    let mut files = Vec::new();
    for name in matches(request, code) {
        for ending in ["", ".js", ".json", "/index.js"] {
            files.push(join(folder, &format!("{name}{ending}")));
        }
    }
    files
}

/// The files that Python would look for. `home` is the folder of the script that was started.
fn module_files(code: &str, folder: &Path, home: &Path) -> Vec<PathBuf> {
    let import = regex!(r"(?:\bfrom\s+(\.*)([\w.]*)\s+)?\bimport\b\s*(\([^)]*|[^;\n]*)");
    let mut files = Vec::new();
    for found in import.captures_iter(code) {
        let dots = found.get(1).map_or(0, |dots| dots.len());
        let package = found.get(2).map_or("", |package| package.as_str());
        for name in found[3].trim_start_matches('(').split(',') {
            let name = name.split_whitespace().next().unwrap_or_default();
            let mut path = match dots {
                0 => home.to_owned(),
                _ => join(folder, &"../".repeat(dots - 1)),
            };
            let parts = package.split_terminator('.').chain(name.split('.'));
            for part in parts {
                if path == home && USUAL_PYTHON_MODULES.split(' ').any(|usual| usual == part) {
                    break;
                }
                files.push(path.join(format!("{part}.py")));
                path.push(part);
                files.push(path.join("__init__.py"));
            }
        }
    }
    files
}

/// The files, in its own package and those that it imports from, that have a class which it uses.
fn class_files(code: &str, folder: &Path) -> Vec<PathBuf> {
    let code = regex!(r#""(?:\\.|[^"\\\n])*""#).replace_all(code, "");
    let declaration = regex!(r"\b(?:class|interface|enum|record)\s+(\w+)");
    let mut wanted: HashSet<&str> = matches(regex!(r"(\w+)"), &code).collect();
    for declared in matches(declaration, &code) {
        wanted.remove(declared);
    }

    let package = matches(regex!(r"\bpackage\s+([\w.]+)"), &code).next();
    let depth = package.map_or(0, |package| package.split('.').count());
    let root = join(folder, &"../".repeat(depth));
    let mut folders = HashSet::from([folder.to_owned()]);
    for import in matches(regex!(r"\bimport\s+(?:static\s+)?([\w.]+)"), &code) {
        let mut path = root.clone();
        for part in import.split('.') {
            path.push(part);
            folders.insert(path.clone());
        }
    }

    let mut files = Vec::new();
    for folder in folders {
        let sources = java_files_in(&folder);
        let is_project = sources.len() <= LARGEST_PROJECT;
        files.extend(sources.into_iter().filter(|source| {
            let stem = source.file_stem().unwrap_or_default().to_string_lossy();
            let declares_one = || {
                let code = code_of(source).unwrap_or_default();
                matches(declaration, &code).any(|class| wanted.contains(class))
            };
            // Another program's inner classes are its own, whatever their names.
            (wanted.contains(&*stem) || is_project && !is_program(source)) && declares_one()
        }));
    }
    files
}

fn java_files_in(folder: &Path) -> Vec<PathBuf> {
    // The empty path, which stands for the current folder, cannot be listed as it is.
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten();
    let paths = entries
        .flatten()
        .map(|entry| folder.join(entry.file_name()));
    paths
        .filter(|path| language_of(path) == Some(Language::Java))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The companions of the first of some files.
    fn companions_among(files: &[(&str, &str)]) -> Vec<String> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let found = companions(&root.path().join(files[0].0));
        let names = found.iter().map(|path| {
            let name = path.strip_prefix(root.path()).unwrap();
            name.display().to_string().replace('\\', "/")
        });
        names.collect()
    }

    #[test]
    fn java_takes_the_classes_that_it_uses_and_no_other_programs() {
        let main = "package a.b; import util.*; // Unused
            class Main { class Own {} void main() { Board b; Own o; Point p; f(\"Unused\"); } }";
        let found = companions_among(&[
            ("src/a/b/Main.java", main),
            ("src/a/b/Board.java", "class Board { Cell c; Main m; }"),
            ("src/a/b/Parts.java", "class Cell {}"),
            ("src/a/b/Own.java", "class Own {}"),
            ("src/a/b/Unused.java", "class Unused {}"),
            ("src/a/b/Kim.java", "class Point { void main() {} }"),
            ("src/util/Point.java", "class Point {}"),
        ]);
        let wanted = ["a/b/Board", "a/b/Parts", "util/Point"];
        assert_eq!(found, wanted.map(|name| format!("src/{name}.java")));
    }

    #[test]
    fn python_takes_modules_and_packages() {
        let main = "import queue, grid as g\n# import unused\nfrom lib import (\n  fall,\n)";
        let found = companions_among(&[
            ("main.py", main),
            ("grid.py", "import main"),
            ("queue.py", ""),
            ("unused.py", ""),
            ("lib/__init__.py", ""),
            ("lib/fall.py", "from .step import one"),
            ("lib/step.py", ""),
        ]);
        let wanted = ["grid.py", "lib/__init__.py", "lib/fall.py", "lib/step.py"];
        assert_eq!(found, wanted);
    }

    #[test]
    fn c_and_javascript_take_what_they_name() {
        let found = companions_among(&[
            ("a/main.cpp", "#include \"../a/grid.h\"\nint main() {}"),
            ("a/grid.h", "#include \"../a/grid.h\""),
            ("a/grid.cpp", "int size() {}"),
        ]);
        assert_eq!(found, ["a/grid.cpp", "a/grid.h"]);
        let found = companions_among(&[("main.js", "require('./grid')"), ("grid.js", "")]);
        assert_eq!(found, ["grid.js"]);
    }

    #[test]
    fn a_class_with_no_main_is_no_program() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("Cell.java");
        assert!(is_program(&path));
        fs::write(&path, "class Cell { /* void main() {} */ }").unwrap();
        assert!(!is_program(&path));
        fs::write(&path, "class Cell { static void main (String[] a) {} }").unwrap();
        assert!(is_program(&path));
    }
}
