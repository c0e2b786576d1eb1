//! What follows an input: an answer, more inputs, or a sign that it was not read as it was meant.

use super::error::ReadErrorKind::{NotANumber, RowCount, UnexpectedEnd};
use super::error::{ReadResult, Rejection};
use super::grammar::Grammar;
use super::line_numbers;
use super::note::{Note, NoteKind};
use super::reader::{List, Reader, unexpected_word};
use super::span::{Span, is_invisible};
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// How many bytes are read in the search for more inputs. It is far more than a post needs, and
/// keeps the search quick although it starts again at every line.
const SEARCH_BYTES: usize = 1 << 20;

/// The notes on what is left after `reader` has read a whole input.
pub(super) fn notes<G>(reader: &Reader, grammar: &Grammar<G>) -> ReadResult<Vec<Note>> {
    let mut notes = Vec::new();
    let mut rest = reader.rest;
    if rest.tokens().next().is_none() {
        return Ok(notes);
    }
    line_numbers::refuse(grammar, reader.start.unwrap_or(rest), rest)?;
    match reader.last_list {
        Some(list) => notes.extend(take_extra_numbers(&mut rest, list, grammar)?),
        None => refuse_extra_rows(reader, grammar)?,
    }
    if rest.seek("") {
        let message = match guess(rest, reader, grammar) {
            Some(guess) => message!("read-leftover-and-guess", guess),
            None => message!("read-leftover"),
        };
        notes.push(Note::new(NoteKind::TrailingLines, rest, message));
    }
    Ok(notes)
}

/// Takes off the numbers after the list that ends an input, up to any next input.
fn take_extra_numbers<G>(
    rest: &mut Span,
    list: List,
    grammar: &Grammar<G>,
) -> ReadResult<Option<Note>> {
    // A second input must not lend its header to a list that is too short.
    let mut last_line = rest.with_line_start();
    if last_line.start >= list.top.start
        && grammar
            .game_end(last_line)
            .is_some_and(|end| end > rest.start)
    {
        let expected = message!("read-list-of", count = list.length);
        let at = last_line.take_to_line_break();
        let found = message!("read-second-input");
        return Err(Rejection::expected(UnexpectedEnd, at, expected, found));
    }

    let top = *rest;
    while let Some(token) = rest.take_token("") {
        if !token.is_digits() {
            return Err(unexpected_word(token, message!("read-list-end")));
        }
    }
    while let Some(line) = rest.lines("").next()
        && line.tokens().all(Span::is_digits)
        && !grammar.starts_game(*rest)
    {
        rest.start = line.end();
    }
    let extra = rest.point().starting_at(top.start);
    let Some(first) = extra.tokens().next() else {
        return Ok(None);
    };
    refuse_hidden_split(extra.starting_at(list.top.start))?;
    let count = extra.tokens().count();
    let message = message!("read-extra-numbers", count, length = list.length);
    Ok(Some(Note::new(NoteKind::ExtraHeights, first, message)))
}

/// A space of no width between two digits makes two numbers of what is seen as one. That is taken
/// as meant only if it gives a list its exact length.
fn refuse_hidden_split(list: Span) -> ReadResult<()> {
    for (left, right) in list.tokens().zip(list.tokens().skip(1)) {
        let gap = right.point().starting_at(left.end());
        if gap.chars().all(is_invisible) {
            let rejection = Rejection::quoting(NotANumber, gap, message!("read-digit-or-space"));
            return Err(rejection.or_hint(message!("read-hidden-split")));
        }
    }
    Ok(())
}

/// With no header to say where a board ends, rows right below it must make whole inputs.
fn refuse_extra_rows<G>(reader: &Reader, grammar: &Grammar<G>) -> ReadResult<()> {
    let Some(board) = reader.board else {
        return Ok(());
    };
    let alphabet = board.cells.alphabet();
    if board.size_names.rows.is_some() || alphabet.is_empty() {
        return Ok(());
    }
    let mut rest = reader.rest;
    while let Some(line) = rest.lines(alphabet).next()
        && board.cells.is_mostly_cells(line)
    {
        if !grammar.take_input(&mut rest) {
            let expected = message!("read-board-end", rows = board.rows);
            return Err(Rejection::quoting(RowCount, line, expected));
        }
    }
    Ok(())
}

/// What the `rest` of the text seems to be.
fn guess<G>(rest: Span, reader: &Reader, grammar: &Grammar<G>) -> Option<Message> {
    if let Some(case) = reader.case
        && grammar.starts_game(rest)
    {
        return Some(message!("read-another-case", count = case.count));
    }
    more_inputs(rest, grammar).or_else(|| reader.board?.extra_row_hint(rest))
}

/// Says how many inputs a post holds. Anything may stand between them.
fn more_inputs<G>(mut rest: Span, grammar: &Grammar<G>) -> Option<Message> {
    let mut second = None;
    let mut count: usize = 1;
    let mut searched = 0;
    while searched < SEARCH_BYTES && rest.seek("") {
        let top = rest;
        let is_input = grammar.take_input(&mut rest);
        searched += rest.start - top.start;
        if is_input {
            second.get_or_insert(top);
            count += 1;
        } else {
            rest = top;
        }
        searched += rest.take_to_line_break().bytes().len();
    }
    let line = second?.line_number();
    Some(if rest.seek("") {
        message!("read-inputs-at-least", count, line)
    } else {
        message!("read-inputs", count, line)
    })
}
