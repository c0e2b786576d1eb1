//! The text of a mineral game: its header and its cave.

use super::cave::WORD_BITS;
use super::{Cave, Game, clean, heights};
use crate::limits::MAX_CAVE_SIDE;
use crate::text::fields::{self, Field};
use crate::text::header::{Header, Opening, meant_for};
use crate::text::symbol::{cave_cell, is_separator};
use crate::text::{self, Lines, Phrase, Refusal, Span, counted, phrase, rows};
use crate::{Note, NoteKind, Parsed, ReadError};

const HEADER: Header<2> = Header {
    name: || phrase!("read-cave-header", "the header `R C`"),
    fields: [side(counted::rows), side(counted::columns)],
    hint: |opening| (opening != Opening::Mineral).then(|| meant_for("bricks")),
};

const fn side(unit: fn(usize) -> Phrase) -> Field {
    Field {
        unit,
        least: 1,
        limit: MAX_CAVE_SIDE,
    }
}

/// Reads the judge's input: `R C`, then R rows of C cells, then `N`, then N heights.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::mineral;
///
/// let parsed = mineral::read(b"Example 1\r\n2, 2\r\nX .\r\nX X  // floor\r\n1\r\n2")?;
/// assert_eq!(parsed.value.to_string(), "2 2\nx.\nxx\n1\n2\n");
/// assert_eq!(parsed.notes[0].line(), 1);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    text::read(bytes, |lines, notes| {
        let [height, width] = HEADER.read(lines, notes)?;
        let top = lines.clone();
        let cave = cave(lines, width, height)
            .map_err(|refusal| refusal.or_hint(shape_hint(top, width, height)))?;
        let rows = heights::read(lines, notes, height)?;
        if let Some(line) = lines.next() {
            let message = phrase!(
                "read-after-heights",
                "passed over everything from here on, after the last height"
            );
            notes.push(Note::new(NoteKind::TrailingLines, lines, line, message));
        }
        Ok(Game::from_checked(cave, rows))
    })
}

/// Whether `header` and the lines `below` it are the start of a game, up to its `N`.
pub(super) fn starts_game(header: Span<'_>, mut below: Lines<'_>) -> bool {
    below.clone().next().and_then(Span::cave_cells).is_some()
        && fields::read(header, HEADER.name, HEADER.fields)
            .is_ok_and(|[height, width]| cave(&mut below, width, height).is_ok())
        && below.next().and_then(Span::numbers) == Some(1)
}

fn cave(lines: &mut Lines<'_>, width: usize, height: usize) -> Result<Cave, Refusal> {
    // Room is made only for the rows that the text could hold, and for the one that then fails.
    let rows = height.min(lines.rest().len() / width + 1);
    let stride = width.div_ceil(WORD_BITS);
    let mut words = vec![0; stride * rows];
    for (index, row) in words.chunks_exact_mut(stride).rev().enumerate() {
        if !(clean::row(lines.rest(), width, row) && lines.finish_clean_line(width)) {
            let name = || rows::name(index, height);
            let line = lines.next().ok_or_else(|| Refusal::ended(lines, name()))?;
            untidy_row(line, name, width, row)?;
        }
    }
    Ok(Cave::from_checked(width, height, words))
}

fn untidy_row(
    line: Span<'_>,
    name: impl Fn() -> Phrase,
    width: usize,
    words: &mut [u64],
) -> Result<(), Refusal> {
    words.fill(0);
    let mut count = 0;
    let mut fault_at = line;
    for (symbol, span) in line.symbols().filter(|&(symbol, _)| !is_separator(symbol)) {
        let mineral = cave_cell(symbol).ok_or_else(|| unknown_cell(line, span, name()))?;
        if count < width {
            words[count / WORD_BITS] |= u64::from(mineral) << (count % WORD_BITS);
            fault_at = span.end();
        } else if count == width {
            fault_at = span;
        }
        count += 1;
    }
    if count == width {
        return Ok(());
    }
    Err(rows::wrong_length(fault_at, name(), width, count))
}

#[cold]
fn unknown_cell(line: Span<'_>, cell: Span<'_>, name: Phrase) -> Refusal {
    let expected = phrase!("read-cave-cell", "`.` or `x`");
    rows::unknown_symbol(line, cell, expected, name)
}

/// Compares the cave that is drawn with the one that the header promised.
fn shape_hint(top: Lines<'_>, width: usize, height: usize) -> Option<Phrase> {
    let widths: Vec<usize> = (top.clone().take(MAX_CAVE_SIDE + 1))
        .map_while(Span::cave_cells)
        .collect();
    let (&drawn_width, drawn_height) = (widths.first()?, widths.len());
    let is_even = widths.iter().all(|&other| other == drawn_width);
    let after = top.clone().nth(drawn_height);
    if !is_even || after.is_some_and(|line| line.numbers().is_none()) {
        return None;
    }
    Some(if (drawn_width, drawn_height) == (height, width) {
        phrase!(
            "read-cave-swapped",
            "width and height look swapped: rows come first, so write `{width} {height}`",
            width,
            height
        )
    } else {
        let (rows, cells) = (counted::rows(drawn_height), counted::cells(drawn_width));
        phrase!(
            "read-cave-shape",
            "the header says `{height} {width}`, but the cave has {rows} of {cells}",
            height,
            width,
            rows,
            cells
        )
    })
}
