//! The line numbers that come along when an input is copied from a blog.
//!
//! They stand all above the input, each above its own line, or in front of it. Mostly they make it
//! unreadable. But `1` and `2` are a whole 2048 board too, which must not be solved in its place.

use super::error::ReadErrorKind::NumberCount;
use super::error::{ReadResult, Rejection};
use super::grammar::Grammar;
use super::span::Span;
use super::title::Title;
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

/// Fewer lines than this count up by chance too often.
const LEAST_RUN: usize = 3;

/// The hint for an unreadable text whose lines seem to be numbered.
pub(super) fn hint(start: Span) -> Option<Message> {
    last_numbered(start).map(|_| message!("read-line-numbers"))
}

/// Refuses an input that was read from `start` up to the `rest`, if it seems to be only numbering.
pub(super) fn refuse<G>(grammar: &Grammar<G>, start: Span, rest: Span) -> ReadResult<()> {
    let Some(first) = start.lines("").next().filter(|&line| is_lone(line)) else {
        return Ok(());
    };
    let numbers_go_on = last_numbered(start).is_some_and(|line| line.start >= rest.start)
        && Title::take(&mut rest.clone(), "", |_| false).is_none();
    // One or two numbers tell only if a longer input follows them.
    let mut short_run = numbered(start, 1).take(LEAST_RUN - 1);
    let hides_input = short_run.any(|line| {
        let mut below = start.starting_at(line.end());
        Title::take(&mut below, "", |_| false);
        is_lone(line) && grammar.take_input(&mut below) && below.start > rest.start
    });
    if !numbers_go_on && !hides_input {
        return Ok(());
    }
    let rejection = Rejection::quoting(NumberCount, first, message!("read-input-start"));
    Err(rejection.or_hint(message!("read-line-numbers")))
}

fn is_lone(line: Span) -> bool {
    line.tokens().count() == 1
}

/// The last of a run of numbered lines that is too long for chance.
fn last_numbered(start: Span<'_>) -> Option<Span<'_>> {
    let last_of_run = |stride| numbered(start, stride).skip(LEAST_RUN - 1).last();
    last_of_run(1).or_else(|| last_of_run(2))
}

/// Every `stride`th line, for as long as they start with numbers that count up from 0 or 1.
fn numbered(start: Span<'_>, stride: usize) -> impl Iterator<Item = Span<'_>> {
    let first = usize::from(leading_number(start) != Some(0));
    let lines = start.lines("").step_by(stride).zip(first..);
    lines.map_while(|(line, number)| (leading_number(line) == Some(number)).then_some(line))
}

/// The digits that a line starts with, as in `12`, `12.` or `12|`.
fn leading_number(line: Span) -> Option<usize> {
    let digits: String = line.chars().take_while(char::is_ascii_digit).collect();
    digits.parse().ok()
}
