//! A row of a board, on a line of its own.

use super::ReadErrorKind::{RowLength, UnknownCell};
use super::{Phrase, Refusal, Span, counted, phrase};

/// What messages call the row at `index` from the top.
pub(crate) fn name(index: usize, height: usize) -> Phrase {
    phrase!("read-row", "row {row} of {height}", row = index + 1, height)
}

/// What a note says of the lines below a board.
pub(crate) fn after_last() -> Phrase {
    phrase!(
        "read-after-rows",
        "passed over everything from here on, after the last row"
    )
}

/// Sets `values` from the `cells` of `line`, which must be just as many.
pub(crate) fn fill<'a, T>(
    cells: impl Iterator<Item = Span<'a>>,
    line: Span<'a>,
    name: impl Fn() -> Phrase,
    values: &mut [T],
    mut value_of: impl FnMut(Span<'a>) -> Result<T, Refusal>,
) -> Result<(), Refusal> {
    let mut count = 0;
    let mut fault_at = line;
    for cell in cells {
        let value = value_of(cell)?;
        if let Some(slot) = values.get_mut(count) {
            *slot = value;
            fault_at = cell.end();
        } else if count == values.len() {
            fault_at = cell;
        }
        count += 1;
    }
    if count == values.len() {
        return Ok(());
    }
    Err(wrong_length(fault_at, name(), values.len(), count))
}

#[cold]
pub(crate) fn wrong_length(at: Span<'_>, row: Phrase, width: usize, found: usize) -> Refusal {
    Refusal::new(RowLength, at, in_row(counted::cells(width), row), found)
}

#[cold]
pub(crate) fn unknown_cell(cell: Span<'_>, expected: Phrase, row: Phrase) -> Refusal {
    Refusal::quoting(UnknownCell, cell, in_row(expected, row))
}

/// As [`unknown_cell`], in a `line` whose cells are single characters.
#[cold]
pub(crate) fn unknown_symbol(
    line: Span<'_>,
    cell: Span<'_>,
    expected: Phrase,
    row: Phrase,
) -> Refusal {
    // A byte of an older encoding makes sense only with those that follow it.
    let word = line.tokens().find(|token| token.range().end > cell.start);
    let found = word
        .filter(|word| str::from_utf8(word.bytes).is_err())
        .map_or(cell, |word| word.split_at(cell.start - word.start).1);
    let hint = (cell.bytes == "…".as_bytes())
        .then(|| phrase!("read-ellipsis", "an editor has joined three dots into one"));
    unknown_cell(found, expected, row).or_hint(hint)
}

pub(crate) fn in_row(what: Phrase, row: Phrase) -> Phrase {
    phrase!("read-in-row", "{what} in {row}", what, row)
}
