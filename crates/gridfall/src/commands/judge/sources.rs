//! Sorts what is in the given paths into programs to judge and files to account for.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use gridfall_harness::{Judge, Language, Message, message};
use gridfall_stress::{companions, is_program, language_of};
use walkdir::{DirEntry, WalkDir};

use super::problem::{Problem, identify, site_of};
use crate::messages::MESSAGES;
use crate::printable;

/// The extensions of what lies beside sources and is nobody's solution. Any other file is listed.
const NOT_SOURCES: &str = "md html css csv xlsx json xml yml yaml toml lock iml properties gradle \
    sln vcxproj filters user ini log in out ans h hpp class jar pyc o obj exe pdb png jpg jpeg gif";
/// Files that tools make, by their names.
const MADE_BY_TOOLS: &str = "node_modules __pycache__ __MACOSX __init__.py module-info.java \
    package-info.java LICENSE Makefile input.txt output.txt sample_input.txt sample_output.txt";

/// A file, and the judge that it is for.
pub(super) struct Source {
    pub path: PathBuf,
    pub judge: &'static Judge,
}

#[derive(Default)]
pub(super) struct Sources {
    pub programs: Vec<Source>,
    /// What seems to be a solution and cannot be judged, with the reason.
    pub skipped: Vec<(Source, Message)>,
    /// The sources of other problems, or of none that their paths name.
    pub left_out: Vec<PathBuf>,
}

struct Found {
    path: PathBuf,
    problem: Problem,
    /// Whether it is itself an argument.
    is_named: bool,
}

impl Sources {
    /// With no `puzzle`, each file's path must name one.
    pub(super) fn find(paths: &[PathBuf], puzzle: Option<&'static Judge>) -> Sources {
        // Whoever gives a puzzle and one path means that path, whatever it is called.
        let trusts_name = puzzle.is_some() && paths.len() == 1;
        let mut found = Vec::new();
        for root in paths {
            for path in files_in(root) {
                let whole = path::absolute(&path).unwrap_or_default();
                // The part of the path that is asked which problem the file solves.
                let naming_part = match path.strip_prefix(root) {
                    Ok(below) if trusts_name => below.to_owned(),
                    _ if puzzle.is_some() || path.starts_with("..") => path.clone(),
                    _ => with_current_folder(&path),
                };
                let is_named = path == *root;
                let problem = if is_named && trusts_name {
                    Problem::Unnamed
                } else {
                    identify(&naming_part, site_of(&whole))
                };
                found.push(Found {
                    path,
                    problem,
                    is_named,
                });
            }
        }
        drop_helpers(&mut found);

        // Where some paths name the puzzle, one with another number is another problem's.
        let is_sorted_by_problem = found
            .iter()
            .any(|file| puzzle.map(Problem::Known) == Some(file.problem));
        let mut sources = Sources::default();
        for file in found {
            let judge = match file.problem {
                Problem::Known(judge) if puzzle.is_none_or(|named| named == judge) => Some(judge),
                Problem::Known(judge)
                    if file.is_named && judge.harder == puzzle.map(|named| named.name) =>
                {
                    puzzle
                }
                Problem::Known(_) | Problem::Other => None,
                Problem::Numbered if is_sorted_by_problem => None,
                Problem::Numbered | Problem::Unnamed => puzzle,
            };
            sources.add(file, judge);
        }
        sources
    }

    fn add(&mut self, file: Found, judge: Option<&'static Judge>) {
        let Some(judge) = judge else {
            return self.left_out.push(file.path);
        };
        let obstacle = obstacle(&file);
        let path = file.path;
        match obstacle {
            Some(reason) => self.skipped.push((Source { path, judge }, reason)),
            None => self.programs.push(Source { path, judge }),
        }
    }
}

/// A relative path, with the name of the current folder before it. Those above that are not looked
/// at, since a user's own name may be a puzzle's.
fn with_current_folder(path: &Path) -> PathBuf {
    let current = path::absolute(".").unwrap_or_default();
    Path::new(current.file_name().unwrap_or_default()).join(path)
}

/// The path itself, or for a folder whatever may be a source in it and below it.
fn files_in(root: &Path) -> Vec<PathBuf> {
    if !root.is_dir() {
        return vec![root.to_owned()];
    }
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(may_hold_source) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) => files.extend(error.path().map(Path::to_owned)),
        }
    }
    files
}

fn may_hold_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    if name.starts_with('.') || MADE_BY_TOOLS.split(' ').any(|made| made == name) {
        return false;
    }
    if entry.file_type().is_dir() {
        // Python's libraries are installed there.
        return !entry.path().join("pyvenv.cfg").exists();
    }
    let extension = extension_of(entry.path());
    !NOT_SOURCES.split(' ').any(|other| other == extension)
}

fn extension_of(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    printable::name(extension).to_lowercase()
}

/// A helper class or a module is part of the program that uses it.
fn drop_helpers(found: &mut Vec<Found>) {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_default();
    let mut helpers = HashSet::new();
    for file in found.iter() {
        let language = language_of(&file.path);
        if language.is_none() || !file.path.is_file() {
            continue;
        }
        // Of two scripts that import each other, one must stay.
        if helpers.contains(&real(&file.path)) || !is_program(&file.path) {
            continue;
        }
        // Any script can be started. In other languages, a `main` makes a program of its own.
        let is_script = matches!(language, Some(Language::Python | Language::JavaScript));
        for companion in companions(&file.path) {
            if is_script || !is_program(&companion) {
                helpers.insert(real(&companion));
            }
        }
    }
    found.retain(|file| !helpers.contains(&real(&file.path)));
}

/// Why a file is not tried at all.
fn obstacle(file: &Found) -> Option<Message> {
    let path = &file.path;
    if path.is_dir() {
        // The walk gives a folder only if it is a link, or cannot be read.
        return Some(message!("skipped-folder"));
    }
    if path.exists() && !path.is_file() {
        return Some(message!("skipped-not-a-file"));
    }
    if file.is_named {
        return None;
    }
    // Outside a project, a class with no `main` is a solution that lacks one.
    let is_in_project = path.iter().any(|folder| folder == "src");
    match (language_of(path), &extension_of(path)[..]) {
        (Some(Language::Java), _) if is_in_project && !is_program(path) => {
            Some(message!("skipped-no-main"))
        }
        (Some(_), _) => None,
        (None, "ipynb") => Some(message!("skipped-notebook")),
        (None, "txt" | "") => Some(message!("skipped-text")),
        (None, extension) => Some(message!("skipped-language", extension)),
    }
}
