//! What is said about an input that cannot be read.

use std::io::{self, ErrorKind};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use gridfall_harness::{Argument, Message, message};
use gridfall_model::{Note, ReadError, ReadErrorKind};

use super::load::MAX_GIB;
use crate::language::text;
use crate::messages::MESSAGES;
use crate::outcome::CommandError;

/// Some text was passed over.
pub(super) fn passed_over(name: &str, note: &Note) -> Message {
    let what = note.message().clone();
    message!("input-line", name, line = note.line(), what)
}

/// The bytes could not be had.
pub(super) fn unreadable(name: &str, error: &io::Error) -> CommandError {
    let cause: Argument = match error.kind() {
        ErrorKind::NotFound => message!("input-no-such-file").into(),
        ErrorKind::IsADirectory => message!("input-is-folder").into(),
        ErrorKind::FileTooLarge => message!("input-too-large", gib = MAX_GIB).into(),
        ErrorKind::OutOfMemory => message!("input-no-memory").into(),
        _ => error.to_string().into(),
    };
    message!("cannot-read", name, cause).into()
}

/// The bytes are not a game: shows the line, and points at the fault.
pub(super) fn refused(name: &str, error: &ReadError, meant_for: Option<Message>) -> CommandError {
    let excerpt = error.excerpt();
    let what = match error.kind() {
        ReadErrorKind::NotText => {
            return message!("cannot-read", name, cause = message!("input-binary")).into();
        }
        ReadErrorKind::UnexpectedEnd if error.line() == 1 && excerpt.text.is_empty() => {
            message!("input-empty")
        }
        ReadErrorKind::UnexpectedEnd => message!("input-ends-early"),
        ReadErrorKind::NumberCount => message!("input-number-count"),
        ReadErrorKind::NotANumber => message!("input-not-a-number"),
        ReadErrorKind::OutOfRange => message!("input-out-of-range"),
        ReadErrorKind::PastLimit => message!("input-past-limit"),
        ReadErrorKind::RowLength => message!("input-row-length"),
        ReadErrorKind::RowCount => message!("input-row-count"),
        ReadErrorKind::UnknownCell => message!("input-unknown-cell"),
        _ => message!("input-unreadable"),
    };
    // The excerpt may start in the middle of its line, so the renderer cannot count the column.
    let line = error.line();
    let column = error.column();
    let title = text(&message!("input-column", name, line, column, what));
    let mark = AnnotationKind::Primary.span(excerpt.marked.clone());
    let snippet = Snippet::source(&excerpt.text)
        .line_start(line)
        .annotation(mark.label(text(error.message())));
    let help = Level::HELP.with_name(text(&message!("help")));
    let hint = meant_for
        .or(error.hint_message().cloned())
        .as_ref()
        .map(text);
    let report = Level::ERROR
        .with_name(text(&message!("error")))
        .primary_title(title)
        .element(snippet)
        .elements(hint.map(|hint| help.message(hint)));
    CommandError(Renderer::styled().render(&[report]))
}
