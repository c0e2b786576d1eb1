//! The text of a shark game.

use super::{Block, Board, Game};
use crate::ReadErrorKind::PastLimit;
use crate::limits::MAX_COLOURS;
use crate::text::fields::{self, Field};
use crate::text::header::Header;
use crate::text::{Lines, Phrase, Refusal, Span, phrase, rows, square};
use crate::{Note, Parsed, ReadError, mix_up};

const HEADER: Header<2> = Header {
    name: || phrase!("read-shark-header", "the header `N M`"),
    fields: [square::SIDE, COLOURS],
    hint: |_| None,
};

const COLOURS: Field = Field {
    unit: |count| phrase!("read-colours", "{count} colour", count).plural(count),
    least: 0,
    limit: MAX_COLOURS,
};

/// Reads the judge's input: `N M`, then N rows of N blocks.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::shark;
///
/// let parsed = shark::read("2 3\n−1, 3\n0, 1\n\n4\n".as_bytes())?;
/// assert_eq!(parsed.value.to_string(), "2 3\n-1 3\n0 1\n");
/// assert_eq!(parsed.notes[0].line(), 5);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    mix_up::read(bytes, grammar)
}

pub(crate) fn grammar(lines: &mut Lines<'_>, notes: &mut Vec<Note>) -> Result<Game, Refusal> {
    let [side, colours] = square::header(&HEADER, lines, notes)?;
    let blocks = square::board(lines, notes, side, |token, row| block(token, row).map(Some))?;
    Ok(Game::from_checked(Board { blocks }, colours))
}

fn block(token: Span<'_>, row: &dyn Fn() -> Phrase) -> Result<Block, Refusal> {
    match fields::number(token) {
        Some(0) => Ok(Block::Rainbow),
        Some(colour @ ..=MAX_COLOURS) => Ok(Block::Colour(colour as u8)),
        Some(_) => {
            let most = MAX_COLOURS;
            let expected = phrase!("read-colour-limit", "a colour of at most {most}", most);
            Err(Refusal::quoting(PastLimit, token, expected))
        }
        None if token.bytes.strip_suffix(b"1").is_some_and(is_minus) => Ok(Block::Black),
        None => {
            let expected = phrase!("read-block", "-1, 0 or a colour from 1");
            // The usual hint would say that no number has a sign.
            let hint = fields::spelling_hint(token).filter(|_| !token.bytes.starts_with(b"-"));
            Err(rows::unknown_cell(token, expected, row()).or_hint(hint))
        }
    }
}

/// Web pages and word processors put a true minus or a dash for the hyphen.
fn is_minus(bytes: &[u8]) -> bool {
    let sign = str::from_utf8(bytes)
        .ok()
        .and_then(|sign| sign.parse().ok());
    let is_full_width_in_cp949 = bytes == b"\xA3\xAD";
    matches!(
        sign,
        Some('-' | '\u{2010}'..='\u{2014}' | '\u{2212}' | '\u{FF0D}')
    ) || is_full_width_in_cp949
}
