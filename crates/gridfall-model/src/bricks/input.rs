//! The text of bricks games.

use super::game::Game;
use super::wall::{MAX_VALUE, Wall};
use crate::format::{self, Bounds, Format, FormatError, Wanted};
use crate::limits::{MAX_BALLS, MAX_WALL_SIDE};
use crate::text::error::ReadError;
use crate::text::note::Parsed;

/// The format of one case.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let balls = Bounds::from(1..=4).readable(0..=MAX_BALLS);
    let balls = format.count("N", balls.rule("ball-count"))?;
    let width = format.columns("W", Bounds::from(2..=12).readable(1..=MAX_WALL_SIDE))?;
    let height = format.rows("H", Bounds::from(2..=15).readable(1..=MAX_WALL_SIDE))?;
    let grid = format.grid(height, width, 0..=MAX_VALUE)?;
    format.promise_of_cells("floating-brick", &grid, |point| grid.is_above_gap(point));
    Ok(Game::from_checked(Wall::from_grid(grid), balls))
}

/// Reads the judge's input: `T`, then for each case `N W H` and H rows of W values.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::bricks;
///
/// let parsed = bricks::read(b"1\n3, 2, 2\n02\n11\n\n#1 0\n")?;
/// assert_eq!(bricks::write(&parsed.value), "1\n3 2 2\n0 2\n1 1\n");
/// assert_eq!(parsed.notes[0].line(), 6);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Vec<Game>>, ReadError> {
    let parsed = format::read(bytes, input, true, Wanted::default())?;
    Ok(parsed.map(|cases| cases.into_iter().map(|case| case.game).collect()))
}
