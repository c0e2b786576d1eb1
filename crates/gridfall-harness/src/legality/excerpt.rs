//! The cells around a broken promise, as text.

use gridfall_model::{Cell, Message, message};

use crate::messages::MESSAGES;

/// The most columns and rows that are drawn: they fit a terminal.
const MOST_COLUMNS: usize = 64;
const MOST_ROWS: usize = 24;

/// The board around a fault, in the puzzle's own glyphs. A small board is shown whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The rows from the top, each with its number: at first, its height from 1.
    pub rows: Vec<(usize, String)>,
    /// What the marks in them mean, and which part of the board this is.
    pub key: Vec<Message>,
}

impl Excerpt {
    /// Draws each cell near `focus` as its `glyph`. Of `key`, only the marks that occur are kept.
    pub fn around<Glyph: ToString>(
        focus: Cell,
        (width, height): (usize, usize),
        key: impl IntoIterator<Item = (char, Message)>,
        glyph: impl Fn(Cell) -> Glyph,
    ) -> Excerpt {
        let window = |centre: usize, length: usize, most: usize| {
            let shown = length.min(most);
            let start = centre.saturating_sub(shown / 2).min(length - shown);
            start..start + shown
        };
        let columns = window(focus.column, width, MOST_COLUMNS);
        let rows: Vec<_> = window(focus.row, height, MOST_ROWS)
            .rev()
            .map(|row| {
                let cells = columns.clone().map(|column| Cell { row, column });
                let line: String = cells.map(|cell| glyph(cell).to_string()).collect();
                (row + 1, line.trim_end().to_owned())
            })
            .collect();
        let occurs =
            |(mark, _): &(char, Message)| rows.iter().any(|(_, line)| line.contains(*mark));
        let mut key: Vec<_> = key
            .into_iter()
            .filter(occurs)
            .map(|(_, meaning)| meaning)
            .collect();
        if (columns.len(), rows.len()) != (width, height) {
            key.push(message!(
                "cropped",
                first = columns.start + 1,
                last = columns.end
            ));
        }
        Excerpt { rows, key }
    }
}
