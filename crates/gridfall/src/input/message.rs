//! What is said about an input that cannot be read.

use std::io::{self, ErrorKind};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridfall_model::{ReadError, ReadErrorKind};

use super::load::MAX_GIB;
use crate::outcome::Failure;

/// The bytes could not be had.
pub(super) fn unreadable(name: &str, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        ErrorKind::NotFound => "there is no such file".into(),
        ErrorKind::IsADirectory => "it is a folder, not a file".into(),
        ErrorKind::FileTooLarge => format!("it is past the limit of {MAX_GIB} GiB for an input"),
        ErrorKind::OutOfMemory => "it does not fit in memory".into(),
        _ => error.to_string(),
    };
    Failure::new(format_args!("cannot read {name}: {cause}"))
}

/// The bytes are not a game: shows the line, and points at the fault.
pub(super) fn refused(name: &str, error: &ReadError) -> Failure {
    let excerpt = error.excerpt();
    let title = match error.kind() {
        ReadErrorKind::NotText => {
            return Failure::new(format_args!(
                "cannot read {name}: it is a binary file, not text in UTF-8 or UTF-16"
            ));
        }
        ReadErrorKind::UnexpectedEnd if error.line() == 1 && excerpt.text.is_empty() => {
            "the input is empty"
        }
        ReadErrorKind::UnexpectedEnd => "the game ends too early",
        ReadErrorKind::NumberCount => "the line has too few or too many numbers",
        ReadErrorKind::NotANumber => "this is not a number",
        ReadErrorKind::OutOfRange => "a number is out of range",
        ReadErrorKind::PastLimit => "a number is past gridfall's limit",
        ReadErrorKind::RowLength => "a row has the wrong length",
        ReadErrorKind::UnknownCell => "this is not a cell",
        _ => "this input cannot be read",
    };
    // The excerpt may start in the middle of its line, so the renderer cannot count the column.
    let (line, column) = (error.line(), error.column());
    let title = format!("{name}, line {line}, column {column}: {title}");
    let mark = AnnotationKind::Primary.span(excerpt.marked.clone());
    let snippet = Snippet::source(&excerpt.text)
        .line_start(line)
        .annotation(mark.label(error.message()));
    let report = Level::ERROR
        .primary_title(title)
        .element(snippet)
        .elements(error.hint().map(|hint| Level::HELP.message(hint)));
    Failure::Rendered(Renderer::styled().render(&[report]))
}
