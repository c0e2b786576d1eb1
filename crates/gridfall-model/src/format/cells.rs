//! How the cells of a grid are written.

use std::fmt::Write;
use std::ops::RangeInclusive;

use crate::grid::Grid;

/// What the cells of a grid may be. Two things convert into it:
///
/// - A range such as `0..=9`. The cells are those numbers, with spaces between them.
/// - An alphabet such as `".#"`. The cells are its characters, with no spaces, and a
///   [`Grid`](crate::Grid) holds each one's place in the alphabet. List the plainest first.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub(crate) spelling: Spelling,
    /// The least value.
    pub(crate) least: u8,
    /// The highest value that the judge gives.
    pub(crate) most_legal: u8,
    /// The highest value that is read.
    pub(crate) most_readable: u8,
    /// The values that stand in exactly one cell each.
    pub(crate) once: &'static [u8],
}

/// How a grid's values stand in a text.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// Each as the character at its place here.
    Symbols(&'static str),
    /// Each as the number that this makes of it.
    Numbers(fn(u8) -> i64),
}

impl From<&'static str> for Cells {
    fn from(alphabet: &'static str) -> Cells {
        let most = alphabet.chars().skip(1).take(u8::MAX.into()).count() as u8;
        Cells {
            spelling: Spelling::Symbols(alphabet),
            ..Cells::from(0..=most)
        }
    }
}

impl From<RangeInclusive<u8>> for Cells {
    fn from(values: RangeInclusive<u8>) -> Cells {
        Cells {
            spelling: Spelling::Numbers(i64::from),
            least: *values.start(),
            most_legal: *values.end(),
            most_readable: *values.end(),
            once: &[],
        }
    }
}

impl Cells {
    /// The same, where each of these values stands in exactly one cell. With a start and a goal,
    /// that is `Cells::from(".#SG").once(&[2, 3])`. Any other grid is refused.
    pub fn once(self, values: &'static [u8]) -> Cells {
        Cells {
            once: values,
            ..self
        }
    }

    /// Adds a value to a text. One that has no character is written as its number.
    fn write(&self, value: u8, text: &mut String) {
        match self.spelling {
            Spelling::Symbols(alphabet) => match alphabet.chars().nth(value.into()) {
                Some(symbol) => text.push(symbol),
                None => write_number(value.into(), text),
            },
            Spelling::Numbers(number) => write_number(number(value), text),
        }
    }

    /// A grid as in an input: the top row first, and a newline after every row. A value that no
    /// input has is `.`.
    pub(crate) fn text_of(&self, grid: &Grid) -> String {
        let is_spaced = matches!(self.spelling, Spelling::Numbers(_));
        let mut text = String::new();
        for row in grid.cells.rchunks(grid.width.max(1)) {
            for (column, &value) in row.iter().enumerate() {
                if is_spaced && column > 0 {
                    text.push(' ');
                }
                if value <= self.most_readable {
                    self.write(value, &mut text)
                } else {
                    text.push('.')
                }
            }
            text.push('\n');
        }
        text
    }

    /// The values that the judge gives.
    #[doc(hidden)]
    pub fn legal(&self) -> RangeInclusive<u8> {
        self.least..=self.most_legal
    }

    /// The values that are read.
    pub(crate) fn readable(&self) -> RangeInclusive<u8> {
        self.least..=self.most_readable
    }

    /// A value as text.
    #[doc(hidden)]
    pub fn glyph(&self, value: u8) -> String {
        let mut glyph = String::new();
        self.write(value, &mut glyph);
        glyph
    }
}

/// Adds a number to a text.
pub(super) fn write_number(number: i64, text: &mut String) {
    match number {
        // Most numbers of most inputs, and several times as quick as formatting them.
        0..=9 => text.push(char::from(b'0' + number as u8)),
        _ => _ = write!(text, "{number}"),
    }
}
