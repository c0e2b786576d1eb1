//! The format of a mineral game, in the parts that the fast reader shares.

use super::cave::Cave;
use super::game::Game;
use crate::format::{Bounds, Format, FormatError};
use crate::limits::{MAX_CAVE_SIDE, MAX_THROWS};

pub(super) const ALPHABET: &str = ".x";

/// The format of a game, without the promises that only playing it can check.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let (height, width) = size(format)?;
    let grid = format.grid(height, width, ALPHABET)?;
    let throws = throw_count(format)?;
    let rows = format.list(throws, |format| throw_row(format, height))?;
    Ok(Game::from_checked(Cave::from_grid(&grid), rows))
}

/// The cave's height and width.
pub(super) fn size(format: &mut Format) -> Result<(usize, usize), FormatError> {
    let side = Bounds::from(1..=100).readable(1..=MAX_CAVE_SIDE);
    let height = format.rows("R", side)?;
    let width = format.columns("C", side)?;
    format.end_line()?;
    Ok((height, width))
}

pub(super) fn throw_count(format: &mut Format) -> Result<usize, FormatError> {
    let throws = Bounds::from(1..=100).readable(0..=MAX_THROWS);
    let throws = format.count("N", throws.rule("throw-count"))?;
    format.end_line()?;
    Ok(throws)
}

#[inline]
pub(super) fn throw_row(format: &mut Format, cave_height: usize) -> Result<u16, FormatError> {
    let height = format.number("height", 1..=cave_height)?;
    Ok((height - 1) as u16)
}
