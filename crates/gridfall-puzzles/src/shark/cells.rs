//! The values of a grid, from simple to less so: 0 is a black block, 1 to 5 are the judge's
//! colours, 6 is a rainbow, and further colours follow it.

use gridfall_harness::Grid;

/// The most colours that the judge gives.
pub(super) const COLOURS: usize = 5;
pub(super) const BLACK: u8 = 0;
pub(super) const RAINBOW: u8 = 6;
/// Only play makes such a cell.
pub(super) const EMPTY: u8 = u8::MAX;

pub(super) fn is_coloured(value: u8) -> bool {
    !matches!(value, BLACK | RAINBOW | EMPTY)
}

/// The least M that a board of the judge's colours allows.
pub(super) fn colours_used(board: &Grid) -> usize {
    let colours = board
        .cells
        .iter()
        .copied()
        .filter(|&value| is_coloured(value));
    colours.fold(1, u8::max).into()
}

/// A board from its rows, the top one first, with `/` between them. `#` is a black block, and `*`
/// a rainbow.
pub(super) fn pictured(picture: &str) -> Grid {
    Grid::from_picture(picture, "#12345*")
}
