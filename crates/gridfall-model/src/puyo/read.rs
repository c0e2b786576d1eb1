//! The text of a puyo game. With no header, the field starts at the first line that is no title.

use super::field::cell_of;
use super::{Colour, Field, Game};
use crate::ReadErrorKind::RowCount;
use crate::text::header::{binary, is_title, taken_for_title, title_note};
use crate::text::symbol::is_separator;
use crate::text::{Lines, Refusal, Span, phrase, rows};
use crate::{Note, NoteKind, Parsed, ReadError, mix_up};

/// Reads the judge's input: 12 rows of 6 cells. Any other shape is refused.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::puyo::{self, Field};
///
/// let text = "......\n".repeat(11) + "r r g . . .\n\n0\n";
/// let parsed = puyo::read(text.as_bytes())?;
/// assert_eq!(parsed.value.field(), &Field::from_rows(&["RRG..."]).unwrap());
/// assert_eq!(parsed.notes[0].line(), 14);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    mix_up::read(bytes, grammar)
}

pub(crate) fn grammar(lines: &mut Lines<'_>, notes: &mut Vec<Note>) -> Result<Game, Refusal> {
    let top = lines.clone();
    let title = top
        .clone()
        .take_while(|&line| is_title(line) && !is_row(line));
    let title_lines = lines.by_ref().take(title.clone().count()).count();
    let first = lines.clone().next();
    let field = field(lines).map_err(|refusal| {
        let has_size = first.is_some_and(|line| line.numbers().is_some());
        let size_hint = phrase!("read-field-size", "a field has no line of sizes above it");
        binary(&top, first).unwrap_or_else(|| {
            refusal
                .or_hint(has_size.then_some(size_hint))
                .or_hint(title.last().map(|line| taken_for_title(&top, line)))
        })
    })?;
    notes.extend(title_note(&top, title_lines));
    if let Some(line) = lines.next() {
        if is_row(line) {
            let expected = phrase!("read-field-end", "the end of the field after 12 rows");
            return Err(Refusal::quoting(RowCount, line, expected));
        }
        let message = rows::after_last();
        notes.push(Note::new(NoteKind::TrailingLines, lines, line, message));
    }
    Ok(Game::new(field))
}

fn field(lines: &mut Lines<'_>) -> Result<Field, Refusal> {
    let mut field = Field::new();
    let height_hint = || {
        phrase!(
            "read-field-height",
            "all 12 rows are written, empty ones too"
        )
    };
    for (index, row) in field.colours.rows_from_top().enumerate() {
        let name = || rows::name(index, Field::HEIGHT);
        let ended =
            |lines: &_| Refusal::ended(lines, name()).or_hint((index > 0).then(height_hint));
        let line = lines.next().ok_or_else(|| ended(lines))?;
        rows::fill(symbols(line), line, name, row, |symbol| {
            cell(symbol).ok_or_else(|| {
                let expected = phrase!("read-field-cell", "`.`, `R`, `G`, `B`, `P` or `Y`");
                let is_answer = index > 0 && line.numbers() == Some(1);
                rows::unknown_symbol(line, symbol, expected, name())
                    .or_hint(is_answer.then(height_hint))
            })
        })?;
    }
    Ok(field)
}

fn symbols(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let symbols = line.symbols().filter(|&(symbol, _)| !is_separator(symbol));
    symbols.map(|(_, span)| span)
}

fn cell(symbol: Span<'_>) -> Option<Option<Colour>> {
    cell_of(symbol.bytes.first()?.to_ascii_uppercase().into())
}

/// A row that has a slip in it must not pass for a title or an answer. It is still mostly cells.
fn is_row(line: Span<'_>) -> bool {
    let is_cell = |symbol: &Span<'_>| cell(*symbol).is_some() || symbol.bytes == "…".as_bytes();
    2 * symbols(line).filter(is_cell).count() > symbols(line).count()
}
