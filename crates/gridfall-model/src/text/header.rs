//! The first line of data, and the title that may stand above it.

use super::ReadErrorKind::{NotANumber, NotText};
use super::encoding::{find_binary, sample};
use super::excerpt::quote;
use super::fields::{self, Field};
use super::{Lines, Note, NoteKind, Refusal, Span, counted};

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

/// A puzzle's first line.
#[derive(Debug)]
pub(crate) struct Header<const N: usize> {
    pub(crate) name: &'static str,
    pub(crate) fields: [Field; N],
    /// What to tell someone whose text opens in another way.
    pub(crate) hint: fn(Opening) -> Option<&'static str>,
}

impl<const N: usize> Header<N> {
    /// Passes over the title, if there is one, and reads the header's numbers.
    pub(crate) fn read(
        &self,
        lines: &mut Lines<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<[usize; N], Refusal> {
        let top = lines.clone();
        let mut title_lines = 0;
        let header = lines.find(|&line| {
            let is_title = is_title(line);
            title_lines += usize::from(is_title);
            !is_title
        });
        let values = match header {
            Some(line) => fields::read(line, self.name, self.fields).map_err(|refusal| {
                refusal.or_hint(Opening::of(line, lines.next()).and_then(self.hint))
            }),
            None => Err(Refusal::ended(lines, self.name)),
        };
        let values = values.map_err(|refusal| self.explain(refusal, &top, title_lines, header))?;
        if let Some(first) = top.clone().take(title_lines).next() {
            let count = counted(title_lines, "line");
            let message = format!("passed over a title of {count}, {}", quote(first.bytes));
            notes.push(Note::new(NoteKind::Title, &top, first, message));
        }
        Ok(values)
    }

    /// When there is no header, the real fault is often higher up, in what passed for a title.
    fn explain(
        &self,
        refusal: Refusal,
        top: &Lines<'_>,
        title_lines: usize,
        header: Option<Span<'_>>,
    ) -> Refusal {
        let bytes = sample(top.rest());
        let mut suspects = [Some(Span { start: 0, bytes }), header]
            .into_iter()
            .flatten();
        if let Some(byte) = suspects.find_map(binary_byte) {
            let found = format!("the byte {:#04X}", byte.bytes[0]);
            return Refusal::new(NotText, byte, "text", found);
        }
        let mut last_title = None;
        for line in top.clone().take(title_lines) {
            if line.cave_cells().is_some() {
                return match last_title.filter(has_digit) {
                    Some(damaged) => self.damaged(damaged),
                    None => Refusal::quoting(NotANumber, line, self.name)
                        .or_hint(Some("a cave starts here, with no line `R C` above it")),
                };
            }
            last_title = Some(line);
        }
        refusal.or_hint(last_title.map(|title| {
            let (line, text) = (top.number_of(title), quote(title.bytes));
            format!("line {line}, {text}, is not bare numbers, and was taken for a title")
        }))
    }

    fn damaged(&self, line: Span<'_>) -> Refusal {
        let word = line.tokens().find(|token| !token.is_digits());
        fields::not_a_number(word.unwrap_or(line), self.name)
            .or_hint(Some("a line with a word in it is a title, not a header"))
    }
}

/// A title has a word in it, or is only decoration, such as `-----`. A line of numbers and signs
/// is a header, if a damaged one. Bytes of an unknown encoding count as letters.
fn is_title(line: Span<'_>) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    let has_word = line.symbols().any(|(symbol, _)| is_letter(symbol));
    (has_word || !has_digit(&line)) && find_binary(line.bytes).is_none()
}

fn has_digit(line: &Span<'_>) -> bool {
    line.symbols().any(|(symbol, _)| symbol.is_numeric())
}

fn binary_byte(span: Span<'_>) -> Option<Span<'_>> {
    let (_, rest) = span.split_at(find_binary(span.bytes)?);
    Some(rest.split_at(1).0)
}
