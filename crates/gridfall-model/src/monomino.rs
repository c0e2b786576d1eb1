//! Monomino: blocks slide from a table into two wells, whose full lines score.

use crate::format::{self, Bounds, Format, FormatError};
use crate::limits::MAX_BLOCKS;
use crate::text::{Parsed, ReadError};

/// The blocks of a game. [`read`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    blocks: Vec<Block>,
}

/// One tile or a domino, within the 4 x 4 table. Unlike other rows, these count from the top, as
/// the text's `x` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The row of its top left tile.
    pub row: u8,
    /// The column of that tile.
    pub column: u8,
    /// Its rows: 1 or 2.
    pub height: u8,
    /// Its columns: 1 or 2.
    pub width: u8,
}

/// What moves once full lines have gone. The two judges differ only in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fall {
    /// The lines nearer the table move along, and keep their gaps: `monomino`.
    Lines,
    /// Each block slides as far as it can, which may fill more lines: `monomino-hard`.
    Blocks,
}

/// The result of a game. It prints as the judge's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// The full lines that were removed.
    pub score: usize,
    /// The tiles that are left in both wells.
    pub tiles: usize,
}

impl Game {
    /// The blocks, in order.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }
}

impl std::fmt::Display for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}\n{}", self.score, self.tiles)
    }
}

/// The format of a game.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let counts = Bounds::from(1..=10_000).readable(0..=MAX_BLOCKS);
    let count = format.count("N", counts.rule("block-count"))?;
    let blocks = format.lines(count, |format| {
        let kind: u8 = format.number("t", 1..=3)?;
        let height = if kind == 3 { 2 } else { 1 };
        let width = if kind == 2 { 2 } else { 1 };
        Ok(Block {
            row: format.number("x", 0..=4 - height)?,
            column: format.number("y", 0..=4 - width)?,
            height,
            width,
        })
    })?;
    Ok(Game { blocks })
}

/// Reads the judge's input: `N`, then N blocks `t x y`.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
pub fn read(bytes: &[u8]) -> Result<Parsed<Game>, ReadError> {
    format::read_game(bytes, input)
}
