//! What languages and their files are called.

use std::path::Path;

use gridfall_harness::Language;

pub(super) const USUAL_ENDINGS: &str = ".c, .cpp, .java, .js, .py, .rs";

/// The language of a source file, by its name.
pub fn language_of(path: &Path) -> Option<Language> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "c" => Some(Language::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
        "java" => Some(Language::Java),
        "js" | "cjs" | "mjs" => Some(Language::JavaScript),
        "py" => Some(Language::Python),
        "rs" => Some(Language::Rust),
        _ => None,
    }
}

pub(super) fn name_of(language: Language) -> String {
    match language {
        Language::Cpp => "C++".to_owned(),
        _ => format!("{language:?}"),
    }
}
