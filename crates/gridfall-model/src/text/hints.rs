//! Why a text was refused, as far as the rest of it tells. This never changes what is read.

use super::board::drawn_size;
use super::error::ReadErrorKind::{NotANumber, NotText, OutOfRange, PastLimit, Requirement};
use super::error::Rejection;
use super::grammar::Grammar;
use super::line_numbers;
use super::reader::{Case, Reader};
use super::span::Span;
use super::title::{Title, find_binary, has_digit};
use crate::format::breach::Breach;
use crate::format::cells::Cells;
use crate::format::outline::Outline;
use crate::format::source::{Cause, FormatError};
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// How much of a file is searched for a byte that no text holds. Binary formats have one early.
const SAMPLE_BYTES: usize = 4096;

/// The rejection of a text at which `reader` has stopped.
pub(super) fn explain<G>(
    error: FormatError,
    reader: &Reader,
    grammar: &Grammar<G>,
    outline: impl FnOnce() -> Outline,
) -> Box<Rejection> {
    let mut rejection = rejection_of(error, reader.rest);
    let start = reader.start.unwrap_or(reader.rest);
    let fault = start.starting_at(rejection.range.start);
    if let Some(case) = reader.case {
        rejection.message = message!("read-in-case", what = rejection.message, case = case.number);
        rejection = rejection.with_hint(case_hint(case, fault, grammar));
    }
    let mut below = start;
    if fault.start <= below.take_to_line_break().end() {
        if let Some(binary) = binary(start) {
            return binary;
        }
        rejection = explain_first_line(rejection, reader, start, outline());
        let lacks_count = grammar.has_case_count && grammar.starts_game(start);
        let is_garbled = reader.title.is_some_and(Title::is_garbled_header);
        rejection = rejection
            .with_hint(lacks_count.then(|| message!("read-case-count-missing")))
            .with_hint(is_garbled.then(|| message!("read-not-utf8")))
            .or_hint(reader.title.map(Title::hint));
    }
    rejection
        .with_hint(reader.board.and_then(|board| board.extra_row_hint(fault)))
        .with_hint(line_numbers::hint(start))
}

/// What the format itself refuses is put at the last line that it was given.
fn rejection_of(error: FormatError, rest: Span) -> Box<Rejection> {
    let last_line = || rest.point().after().with_line_start();
    match error.0 {
        Cause::Rejected(rejection) => rejection,
        Cause::PastLimit(message) => Rejection::new(PastLimit, last_line(), message()),
        Cause::Unmet(name) => {
            let mut rejection =
                Rejection::new(Requirement, last_line(), message!("read-unmet", name));
            rejection.breach = Some(Breach::Promise(name));
            rejection
        }
    }
}

/// The rejection of a file that is not text, judged by its beginning and by its first line of data.
fn binary(mut start: Span) -> Option<Box<Rejection>> {
    let mut whole = start.starting_at(0);
    let length = start.take_to_line_break().end().max(SAMPLE_BYTES);
    let sample = whole.take(length.min(whole.end()));
    let byte = sample.starting_at(find_binary(sample.bytes())?).take(1);
    let rejection = Rejection::quoting(NotText, byte, message!("read-text"));
    Some(rejection.or_hint(message!("read-not-utf8")))
}

/// A first line that cannot be read is often no header, or a header that the format does not have.
fn explain_first_line(
    rejection: Box<Rejection>,
    reader: &Reader,
    start: Span,
    outline: Outline,
) -> Box<Rejection> {
    let Some((cells, ..)) = outline.board else {
        return rejection;
    };
    if reader.board.is_some() {
        let mut first_line = start.lines("").take(1);
        let is_numbers = first_line.any(|line| line.tokens().all(Span::is_digits));
        let has_sizes = is_numbers && !cells.alphabet().is_empty();
        return rejection.with_hint(has_sizes.then(|| message!("read-no-sizes")));
    }
    let is_header = matches!(rejection.kind, OutOfRange | PastLimit);
    if !is_header && let Some(hidden) = reader.title.and_then(|title| row_in(title, &cells)) {
        return hidden;
    }
    let is_board = drawn_size(start, &cells).is_some_and(|(rows, columns)| rows.min(columns) > 1);
    rejection.with_hint(is_board.then(|| message!("read-no-header")))
}

/// Rows of characters pass for a title, if the header above them is missing or has a word in it.
fn row_in(title: Title, cells: &Cells) -> Option<Box<Rejection>> {
    let mut above = None;
    for line in title.last.starting_at(title.first.start).lines("") {
        if cells.width_of(line).is_none() {
            above = Some(line);
            continue;
        }
        let header = above.filter(|&above| has_digit(above));
        let word = header.and_then(|header| header.tokens().find(|token| !token.is_digits()));
        let (at, hint) = match word {
            Some(word) => (word, message!("read-word-in-header")),
            None => (line, message!("read-no-header")),
        };
        return Some(Rejection::quoting(NotANumber, at, message!("read-header")).or_hint(hint));
    }
    None
}

fn case_hint<G>(case: Case, fault: Span, grammar: &Grammar<G>) -> Option<Message> {
    // Answers are labelled `#1`, `#2` and so on.
    let first = case.top.tokens().next();
    if first.is_none_or(|token| token.bytes().starts_with(b"#")) {
        return Some(message!(
            "read-fewer-cases",
            count = case.count,
            found = case.number - 1
        ));
    }
    let is_cut_short = case.number < case.count && grammar.starts_game(fault.with_line_start());
    is_cut_short.then(|| message!("read-next-case"))
}
