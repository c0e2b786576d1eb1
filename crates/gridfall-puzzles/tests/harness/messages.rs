//! Every catalogue in the workspace, against its other language and against the code beside it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use gridfall_harness::Locale;
use gridfall_puzzles::JUDGES;
use regex::Regex;

/// The ids of a Fluent file, each with its variables.
type Entries = BTreeMap<String, BTreeSet<String>>;

/// The kinds of id that are made from a name in a puzzle's lists.
const LISTED: [&str; 3] = ["title-", "shape-", "mistake-"];

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| {
        !["node_modules", "target", "tests"]
            .iter()
            .any(|name| path.ends_with(name))
    });
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The folders that hold a `messages/`.
fn owners() -> BTreeSet<PathBuf> {
    let files = files_under(crates()).into_iter();
    let files =
        files.filter(|path| path.ends_with("messages/en.ftl") || path.ends_with("messages/ko.ftl"));
    let owners = files.map(|file| file.ancestors().nth(2).unwrap().to_owned());
    owners.collect()
}

fn entries(owner: &Path, locale: Locale) -> Entries {
    let path = owner.join(format!("messages/{}.ftl", locale.code()));
    let text = fs::read_to_string(&path).unwrap_or_else(|_| panic!("no {}", path.display()));
    if let Err((_, errors)) = fluent_bundle::FluentResource::try_new(text.clone()) {
        panic!("{}: {errors:?}", path.display());
    }
    let message = Regex::new(r"(?m)^([a-z][\w-]*) *=(.*(?:\n+[ }].*)*)").unwrap();
    let variable = Regex::new(r"[{(] *\$([\w-]+)").unwrap();
    let mut entries = Entries::new();
    for (_, [id, words]) in message.captures_iter(&text).map(|found| found.extract()) {
        let variables = variable
            .captures_iter(words)
            .map(|found| found[1].to_owned());
        let earlier = entries.insert(id.to_owned(), variables.collect());
        assert_eq!(earlier, None, "{} has {id} twice", path.display());
    }
    entries
}

/// The code that has no nearer catalogue than that of `owner`, without its comments.
fn code_of(owner: &Path, owners: &BTreeSet<PathBuf>) -> String {
    let is_code = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default();
        ["rs", "js", "ts", "html"]
            .iter()
            .any(|known| extension == *known)
            && file.ancestors().find(|folder| owners.contains(*folder)) == Some(owner)
    };
    let files = files_under(owner).into_iter().filter(is_code);
    let code: String = files
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    let lines = code.split_inclusive('\n');
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect()
}

/// The names of the arguments in what follows the id of a `message!`.
fn arguments(rest: &str) -> BTreeSet<String> {
    let mut depth = 0;
    let mut outermost = String::new();
    for character in rest.chars() {
        match character {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(character),
            _ => {}
        }
    }
    let names = outermost
        .split(',')
        .filter_map(|argument| argument.split('=').next());
    names.map(|name| name.trim().to_owned()).collect()
}

#[test]
fn both_languages_have_the_same_ids_and_variables() {
    let mut problems = Vec::new();
    for owner in owners() {
        let [english, korean] = Locale::ALL.map(|locale| entries(&owner, locale));
        assert!(!english.is_empty(), "{}", owner.display());
        let ids: BTreeSet<_> = english.keys().chain(korean.keys()).collect();
        let unlike = ids
            .into_iter()
            .filter(|&id| english.get(id) != korean.get(id));
        problems.extend(unlike.map(|id| format!("{}: {id}", owner.display())));
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn the_code_says_every_message_and_no_other_with_all_its_variables() {
    let call = Regex::new(r#"\bmessage!\(\s*"([^"]+)""#).unwrap();
    let made_from_name = Regex::new(r#"(?:format!\("|say\(`)([a-z-]+-)\$?\{"#).unwrap();
    let owners = owners();
    let mut problems = Vec::new();
    let mut engines = String::new();
    for engine in ["gridfall-model/src", "gridfall-reference/src"] {
        for file in files_under(&crates().join(engine)) {
            engines += &fs::read_to_string(file).unwrap();
        }
    }
    for owner in &owners {
        let entries = entries(owner, Locale::English);
        let code = code_of(owner, &owners);
        let mut complain = |what| problems.push(format!("{}: {what}", owner.display()));
        for found in call.captures_iter(&code) {
            let id = &found[1];
            let rest = &code[found.get_match().end()..];
            let Some(needed) = entries.get(id) else {
                complain(format!("no words for {id}"));
                continue;
            };
            let is_added_later = |name: &String| code.contains(&format!(".with(\"{name}\""));
            if !needed.difference(&arguments(rest)).all(is_added_later) {
                complain(format!("{id} needs {needed:?}"));
            }
        }
        let prefixes = made_from_name
            .captures_iter(&code)
            .map(|found| found.get(1).unwrap().as_str());
        let prefixes: Vec<_> = prefixes.chain(LISTED).collect();
        // The words for a step, a turn or a promise are found by its name.
        let is_named = |id: &str| {
            let name = ["step-", "turn-", "fault-"]
                .iter()
                .find_map(|kind| id.strip_prefix(kind));
            name.is_some_and(|name| {
                engines.contains(&format!("\"{name}\"")) || code.contains(&format!("\"{name}\""))
            })
        };
        let words = fs::read_to_string(owner.join("messages/en.ftl")).unwrap();
        for id in entries.keys() {
            let is_quoted =
                code.contains(&format!("\"{id}\"")) || words.contains(&format!("{{ {id} }}"));
            if !is_quoted && !is_named(id) && !prefixes.iter().any(|prefix| id.starts_with(prefix))
            {
                complain(format!("{id} is unused"));
            }
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn every_judge_shape_and_mistake_has_its_words_and_none_is_left_over() {
    for judge in JUDGES {
        let mut wanted = BTreeSet::new();
        for kin in JUDGES.iter().filter(|kin| kin.family == judge.family) {
            wanted.insert(format!("title-{}", kin.name));
            wanted.extend(
                kin.shapes
                    .iter()
                    .map(|shape| format!("shape-{}", shape.name)),
            );
            wanted.extend(
                kin.mistakes()
                    .iter()
                    .map(|mistake| format!("mistake-{}", mistake.name)),
            );
        }
        let folder = crates().join("gridfall-puzzles/src").join(judge.family);
        let ids = entries(&folder, Locale::English).into_keys();
        let found: BTreeSet<_> = ids
            .filter(|id| LISTED.iter().any(|prefix| id.starts_with(prefix)))
            .collect();
        let unmatched: Vec<_> = wanted.symmetric_difference(&found).collect();
        assert!(unmatched.is_empty(), "{}: {unmatched:?}", judge.name);
    }
}
