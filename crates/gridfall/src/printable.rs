//! Other people's text, made safe for a terminal, which would obey its control characters.

use std::path::Path;

/// A file's name or path, on one line.
pub(crate) fn name(path: impl AsRef<Path>) -> String {
    let path = path.as_ref().to_string_lossy();
    path.replace(char::is_control, "?")
}

/// Text that keeps its lines and tabs.
pub(crate) fn lines(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "?")
}

/// The same JSON, with an escape for the control characters that JSON itself allows in a string.
pub(crate) fn json(json: &str) -> String {
    let mut escaped = String::new();
    for c in json.chars() {
        if c.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
