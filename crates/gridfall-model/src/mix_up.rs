//! Files that were meant for another puzzle.

use crate::text::header::meant_for;
use crate::text::{self, Grammar};
use crate::{Parsed, ReadError, bricks, mineral, puyo, shark, tiles};

/// As [`text::read`], with a hint if the text is refused and another puzzle's reader takes it.
pub(crate) fn read<T>(bytes: &[u8], grammar: Grammar<T>) -> Result<Parsed<T>, ReadError> {
    text::read(bytes, grammar).map_err(|error| error.with_hint(puzzle_of(bytes).map(meant_for)))
}

fn puzzle_of(bytes: &[u8]) -> Option<&'static str> {
    let has_cases = bricks::read(bytes).is_ok_and(|games| !games.value.is_empty());
    let readings = [
        ("mineral", mineral::read(bytes).is_ok()),
        ("bricks", has_cases),
        ("puyo", text::read(bytes, puyo::read::grammar).is_ok()),
        ("shark", text::read(bytes, shark::read::grammar).is_ok()),
        ("2048", text::read(bytes, tiles::read::grammar).is_ok()),
    ];
    let mut puzzles = readings.into_iter();
    puzzles.find_map(|(puzzle, is_read)| is_read.then_some(puzzle))
}
