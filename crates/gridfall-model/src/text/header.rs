//! The first line of data, and the title that may stand above it.

use std::iter;

use super::ReadErrorKind::{NotANumber, NotText, OutOfRange, PastLimit};
use super::encoding::{find_binary, sample};
use super::excerpt::quote;
use super::fields::{self, Field};
use super::{Lines, Note, NoteKind, Phrase, Refusal, Span, counted, phrase};

/// How the start of a text looks, by which a file for the wrong puzzle is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Mineral,
    Bricks,
    BricksWithoutCount,
}

impl Opening {
    fn of(first: Span<'_>, second: Option<Span<'_>>) -> Option<Opening> {
        match (first.numbers()?, second?.numbers()) {
            (2, None) => second?.cave_cells().map(|_| Opening::Mineral),
            (1, Some(3)) => Some(Opening::Bricks),
            (3, Some(_)) => Some(Opening::BricksWithoutCount),
            _ => None,
        }
    }
}

/// The hint for a file that was meant for another puzzle.
pub(crate) fn meant_for(puzzle: &str) -> Phrase {
    let puzzle = puzzle.to_owned();
    phrase!(
        "read-other-puzzle",
        "this looks like an input for `{puzzle}`",
        puzzle
    )
}

/// A puzzle's first line.
#[derive(Debug)]
pub(crate) struct Header<const N: usize> {
    pub(crate) name: fn() -> Phrase,
    pub(crate) fields: [Field; N],
    /// What to tell someone whose text opens in another way.
    pub(crate) hint: fn(Opening) -> Option<Phrase>,
}

impl<const N: usize> Header<N> {
    /// Passes over the title, if there is one, and reads the header's numbers.
    pub(crate) fn read(
        &self,
        lines: &mut Lines<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<[usize; N], Refusal> {
        let top = lines.clone();
        let title_lines = top.clone().take_while(|&line| is_title(line)).count();
        let header = lines.nth(title_lines);
        let values = header
            .ok_or_else(|| Refusal::ended(lines, (self.name)()))
            .and_then(|line| fields::read(line, self.name, self.fields))
            .map_err(|refusal| self.explain(refusal, &top, title_lines))?;
        notes.extend(title_note(&top, title_lines));
        Ok(values)
    }

    /// When there is no header, the real fault is often higher up, in what passed for a title.
    fn explain(&self, refusal: Refusal, top: &Lines<'_>, title_lines: usize) -> Refusal {
        if matches!(refusal.kind(), OutOfRange | PastLimit) {
            return refusal;
        }
        let mut lines = top.clone();
        let mut last_title = None;
        let mut cave_start = None;
        for line in lines.by_ref().take(title_lines) {
            cave_start = cave_start.or_else(|| line.cave_cells().map(|_| (last_title, line)));
            last_title = Some(line);
        }
        let header = lines.next();
        if let Some(refusal) = binary(top, header) {
            return refusal;
        }
        if let Some((above, row)) = cave_start {
            return self.missing_above_cave(above, row);
        }
        let opening = header.and_then(|line| Opening::of(line, lines.next()));
        let title = last_title.map(|title| taken_for_title(top, title));
        refusal.or_hint(match (opening.and_then(self.hint), title) {
            (Some(hint), Some(title)) => {
                Some(phrase!("read-two-hints", "{hint} ({title})", hint, title))
            }
            (hint, title) => hint.or(title),
        })
    }

    fn missing_above_cave(&self, above: Option<Span<'_>>, row: Span<'_>) -> Refusal {
        let damaged = above.filter(has_digit);
        match damaged.and_then(|line| line.tokens().find(|token| !token.is_digits())) {
            Some(word) => fields::not_a_number(word, (self.name)()).or_hint(Some(phrase!(
                "read-word-in-header",
                "a line with a word in it is a title, not a header"
            ))),
            None => Refusal::quoting(NotANumber, row, (self.name)()).or_hint(Some(phrase!(
                "read-cave-without-header",
                "a cave starts here, with no line `R C` above it"
            ))),
        }
    }
}

/// The note on a title of `count` lines at the `top` of a text.
pub(crate) fn title_note(top: &Lines<'_>, count: usize) -> Option<Note> {
    let first = top.clone().take(count).next()?;
    let (lines, text) = (counted::lines(count), quote(first.bytes));
    let message = phrase!(
        "read-title",
        "passed over a title of {lines}, {text}",
        lines,
        text
    );
    Some(Note::new(NoteKind::Title, top, first, message))
}

pub(crate) fn taken_for_title(lines: &Lines<'_>, title: Span<'_>) -> Phrase {
    let (line, text) = (lines.number_of(title), quote(title.bytes));
    phrase!(
        "read-taken-for-title",
        "line {line}, {text}, was taken for a title",
        line,
        text
    )
}

/// A title has a word in it, or is only decoration, such as `-----`. A line of numbers and signs
/// is a header, if a damaged one. Bytes of an unknown encoding count as letters.
pub(crate) fn is_title(line: Span<'_>) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    let has_word = line.symbols().any(|(symbol, _)| is_letter(symbol));
    (has_word || !has_digit(&line)) && find_binary(line.bytes).is_none()
}

fn has_digit(line: &Span<'_>) -> bool {
    line.symbols().any(|(symbol, _)| symbol.is_numeric())
}

/// The refusal of a file that is not text, judged by its start and by what stands for its header.
pub(crate) fn binary(top: &Lines<'_>, header: Option<Span<'_>>) -> Option<Refusal> {
    let bytes = sample(top.rest());
    iter::once(Span { start: 0, bytes })
        .chain(header)
        .find_map(|span| {
            let (_, rest) = span.split_at(find_binary(span.bytes)?);
            let expected = phrase!("read-text", "text");
            Some(Refusal::quoting(NotText, rest.split_at(1).0, expected))
        })
}
