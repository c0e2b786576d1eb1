//! A whole input, and trying whether one stands at some place of a text.

use super::reader::{Case, Reader};
use super::span::Span;
use crate::format::bounds::Bounds;
use crate::format::source::{FormatError, ValueSource};
use crate::format::statement::Format;
use crate::limits::MAX_CASES;

/// How the text of a puzzle is read.
pub(crate) struct Grammar<'g, G> {
    /// Reads one game, to the end of its last line.
    pub game: &'g dyn Fn(&mut Reader<'_>) -> Result<G, FormatError>,
    /// Whether a line above the games says how many there are.
    pub has_case_count: bool,
}

impl<G> Grammar<'_, G> {
    pub(super) fn games(&self, reader: &mut Reader) -> Result<Vec<G>, FormatError> {
        if !self.has_case_count {
            return Ok(vec![(self.game)(reader)?]);
        }
        let bounds = Bounds::from(0..=MAX_CASES).readable(0..=MAX_CASES);
        let count = Format::new(reader).count("T", bounds)?;
        reader.end_line()?;
        let mut games = Vec::new();
        for number in 1..=count {
            let top = reader.rest;
            reader.case = Some(Case { number, count, top });
            games.push((self.game)(reader)?);
        }
        Ok(games)
    }

    /// Where the game ends that a text starts with. One that is sound up to a list below its board
    /// counts too, as nothing else looks like that.
    pub(super) fn game_end(&self, text: Span) -> Option<usize> {
        let mut reader = untitled(text);
        let is_whole = (self.game)(&mut reader).is_ok();
        let has_board = reader.board.is_some_and(|board| board.below.is_some());
        (is_whole || has_board && !reader.lists.is_empty()).then_some(reader.rest.start)
    }

    pub(super) fn starts_game(&self, text: Span) -> bool {
        self.game_end(text).is_some()
    }

    /// Takes a whole input off a text, or else as much as was read. Says whether there was one.
    pub(super) fn take_input(&self, text: &mut Span) -> bool {
        let mut reader = untitled(*text);
        let games = self.games(&mut reader);
        *text = reader.rest;
        games.is_ok_and(|games| !games.is_empty())
    }
}

/// A reader that allows no title above the input.
fn untitled(text: Span<'_>) -> Reader<'_> {
    let mut reader = Reader::new(text);
    reader.start = Some(text);
    reader
}
