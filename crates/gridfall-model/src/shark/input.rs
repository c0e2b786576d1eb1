//! The text of a shark game.

use super::board::{Board, CELLS, number_of};
use super::game::Game;
use crate::format::{self, Bounds, Format, FormatError};
use crate::limits::{MAX_BOARD_SIDE, MAX_COLOURS};
use crate::text::error::ReadError;
use crate::text::note::Parsed;

/// The format of a game.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let side = format.side("N", Bounds::from(1..=20).readable(1..=MAX_BOARD_SIDE))?;
    let colours = Bounds::from(1..=5).readable(0..=MAX_COLOURS);
    let colours = format.number("M", colours.rule("colour-count"))?;
    let grid = format.grid(side, side, CELLS)?;
    let is_above_m = |point| number_of(grid.get(point)) > colours as i64;
    format.promise_of_cells("colour-above-m", &grid, is_above_m);
    Ok(Game::from_checked(Board::from_grid(grid), colours))
}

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
    format::read_game(bytes, input)
}
