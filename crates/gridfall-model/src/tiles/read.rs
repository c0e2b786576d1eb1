//! The text of a 2048 board.

use super::Board;
use super::board::exponent_of;
use crate::ReadErrorKind::PastLimit;
use crate::limits::MAX_TILE_SUM;
use crate::text::header::Header;
use crate::text::{Lines, Phrase, Refusal, Span, fields, phrase, rows, square};
use crate::{Argument, Note, Parsed, ReadError, mix_up};

const HEADER: Header<1> = Header {
    name: || phrase!("read-tiles-header", "the size `N`"),
    fields: [square::SIDE],
    hint: |_| None,
};

/// Reads the judge's input: `N`, then N rows of N values. The number of moves is not in the text,
/// so this gives a board, of which [`Game::new`](super::Game::new) makes a game.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::tiles;
///
/// let parsed = tiles::read(b"2\n0, 4\n2, 2\n\n8\n")?;
/// assert_eq!(parsed.value.to_string(), "0 4\n2 2\n");
/// assert_eq!(parsed.notes[0].line(), 5);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Board>, ReadError> {
    mix_up::read(bytes, grammar)
}

pub(crate) fn grammar(lines: &mut Lines<'_>, notes: &mut Vec<Note>) -> Result<Board, Refusal> {
    let [side] = square::header(&HEADER, lines, notes)?;
    let mut sum = 0;
    let exponents = square::board(lines, notes, side, |token, row| {
        let value = number(token).ok_or_else(|| not_a_tile(token, row()))?;
        sum = value.saturating_add(sum);
        if sum > MAX_TILE_SUM {
            return Err(past_limit(token));
        }
        exponent_of(value).ok_or_else(|| not_a_tile(token, row()))
    })?;
    Ok(Board::from_checked(exponents, sum))
}

/// As [`fields::number`], which on 32 bits is too narrow for a tile.
fn number(token: Span<'_>) -> Option<u64> {
    token.bytes.iter().try_fold(0_u64, |value, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit.into()))
    })
}

fn not_a_tile(token: Span<'_>, row: Phrase) -> Refusal {
    let expected = phrase!("read-tile", "0 or a power of two from 2");
    rows::unknown_cell(token, expected, row).or_hint(fields::spelling_hint(token))
}

fn past_limit(token: Span<'_>) -> Refusal {
    let most = Argument::Number(MAX_TILE_SUM);
    let expected = phrase!("read-tile-sum", "tiles that add up to at most {most}", most);
    Refusal::quoting(PastLimit, token, expected)
}
