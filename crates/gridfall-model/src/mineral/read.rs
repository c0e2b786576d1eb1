//! The fast reader of a mineral game. It keeps a cell in a bit from the start, and takes rows and
//! heights in the judge's own spelling in bulk. All else is left to the reader of any format.

use super::cave::{Cave, words_of};
use super::clean::{self, WORD_BITS};
use super::game::Game;
use super::input::{ALPHABET, input, size, throw_count, throw_row};
use crate::format::source::{Layout, ValueSource};
use crate::format::{self, Format, FormatError};
use crate::text::reader::Reader;
use crate::text::span::Span;
use crate::text::{Parsed, ReadError, document};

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
    let parsed = document::read(bytes, &game, false, || format::outline(input))?;
    Ok(parsed.map(|mut games| games.remove(0)))
}

fn game(reader: &mut Reader) -> Result<Game, FormatError> {
    let (height, width) = size(&mut Format::new(reader))?;
    let cave = cave(reader, width, height)?;
    let throws = throw_count(&mut Format::new(reader))?;
    let rows = throw_rows(reader, throws, height)?;
    Ok(Game::from_checked(cave, rows))
}

fn cave(reader: &mut Reader, width: usize, height: usize) -> Result<Cave, FormatError> {
    let board = reader.begin_board(height, width, ALPHABET.into())?;
    let rest = &mut reader.rest;
    // Room is made only for the rows that the text could hold, and for the one that then fails.
    let rows = height.min(rest.bytes().len() / width + 1);
    let stride = width.div_ceil(WORD_BITS);
    let mut words = vec![0; stride * rows];
    for (index, row) in words.rchunks_exact_mut(stride).enumerate() {
        rest.seek("");
        let is_clean = clean::row(rest.bytes(), width, row) && rest.skip_whole_line(width);
        if !is_clean && !take_spaced_row(rest, width, row) {
            let mut cells = Vec::with_capacity(width);
            board.read_row(index, rest, &mut cells)?;
            for (word, packed) in row.iter_mut().zip(words_of(&cells)) {
                *word = packed;
            }
        }
    }
    reader.end_board();
    Ok(Cave::from_checked(width, height, words))
}

/// The fast path for a row that is clean but for spaces, commas and capitals.
fn take_spaced_row(rest: &mut Span, width: usize, row: &mut [u64]) -> bool {
    let mut below = *rest;
    let line = below.take_to_line_break().bytes().iter();
    let cells = line.filter(|byte| !matches!(byte, b' ' | b'\t' | b','));
    let cells: Vec<u8> = cells.take(width + 1).map(u8::to_ascii_lowercase).collect();
    let is_row = cells.len() == width && clean::row(&cells, width, row);
    if is_row {
        *rest = below;
    }
    is_row
}

fn throw_rows(reader: &mut Reader, throws: usize, height: usize) -> Result<Vec<u16>, FormatError> {
    reader.begin_list(throws, Layout::Spaced)?;
    // A height takes at least a digit and a space.
    let mut rows = Vec::with_capacity(throws.min(reader.rest.bytes().len().div_ceil(2)));
    while rows.len() < throws {
        reader.rest.seek("");
        // The last height is left to the reader, which must stop right after it.
        let used = clean::heights(reader.rest.bytes(), height, throws - 1, &mut rows);
        reader.rest.take(used);
        reader.begin_item(rows.len());
        rows.push(throw_row(&mut Format::new(reader), height)?);
    }
    reader.end_list();
    Ok(rows)
}
