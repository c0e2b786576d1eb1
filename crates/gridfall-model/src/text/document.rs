//! Reads a whole file: its title, its input, and whatever follows.

use encoding_rs::Encoding;

use super::error::ReadError;
use super::grammar::Grammar;
use super::note::Parsed;
use super::reader::Reader;
use super::span::Span;
use super::title::Title;
use super::{hints, leftover};
use crate::format::outline::Outline;
use crate::format::source::FormatError;

/// Reads the games of a file, each with `game`. The `outline` of their format serves the hints.
pub(crate) fn read<G>(
    bytes: &[u8],
    game: &dyn Fn(&mut Reader) -> Result<G, FormatError>,
    has_case_count: bool,
    outline: impl FnOnce() -> Outline,
) -> Result<Parsed<Vec<G>>, ReadError> {
    // Text with no mark is read where it lies, so that a huge one costs no pass and no copy.
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    let whole = Span::new(marked.as_deref().map_or(bytes, str::as_bytes));

    let grammar = Grammar {
        game,
        has_case_count,
    };
    let mut reader = Reader::new(whole);
    let games = grammar.games(&mut reader).map_err(|error| {
        ReadError::new(hints::explain(error, &reader, &grammar, outline), whole)
    })?;
    let below =
        leftover::notes(&reader, &grammar).map_err(|rejection| ReadError::new(rejection, whole))?;
    let above = reader.title.map(Title::note);
    Ok(Parsed {
        value: games,
        notes: above.into_iter().chain(below).collect(),
    })
}
