//! A frame as lines of text: the whole board for plain output, or a part of it for the viewer.

use std::fmt;
use std::ops::Range;

use gridfall_harness::frames::{Cell, Edge, Replay};
use gridfall_harness::{Locale, message};

use crate::picture::{Picture, Tile};
use crate::skin::{FAINT, SHOT, SUPPORT, Skin};
use crate::{MESSAGES, has_board, name_of};

/// The part of a board that is drawn.
#[derive(Clone, PartialEq)]
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// Draws a picture with its walls, its floor and its labels.
pub(crate) struct Drawing<'a> {
    pub picture: &'a Picture<'a>,
    pub window: &'a Window,
    pub skin: &'a Skin<'a>,
}

impl Drawing<'_> {
    /// The lines, from the top. The first is empty unless something drops in from above.
    pub(crate) fn lines(&self) -> Vec<String> {
        let tiles = self.picture.rows();
        let mut lines = vec![self.ball()];
        for row in self.window.rows.clone().rev() {
            lines.push(self.row(row, &tiles[row]));
        }
        lines.extend([self.floor(), self.ruler()]);
        lines
    }

    fn ball(&self) -> String {
        match self.picture.frame().shot {
            Some(ball) if ball.from == Edge::Top && self.window.columns.contains(&ball.lane) => {
                " ".repeat(self.offset(ball.lane)) + &self.skin.paint(SHOT, "v")
            }
            _ => String::new(),
        }
    }

    fn row(&self, row: usize, tiles: &[Tile]) -> String {
        let replay = self.picture.replay;
        let columns = &self.window.columns;
        let shot = self.picture.frame().shot;
        let stick = shot.filter(|shot| shot.from != Edge::Top && shot.lane == row);
        let wall = |edge, arrow, in_view| match stick {
            Some(stick) if stick.from == edge => self.skin.paint(SHOT, arrow),
            _ => self.skin.paint(FAINT, if in_view { "|" } else { "~" }),
        };
        let left = wall(Edge::Left, ">", columns.start == 0);
        let right = wall(Edge::Right, "<", columns.end == replay.start.width);
        let height = replay.start.height;
        let number = if replay.look.counts_from_top {
            height - row
        } else {
            row + 1
        };
        let label = format!("{number:>0$}", digits(height));
        let label = self.skin.paint(stick.map_or(FAINT, |_| SHOT), &label);
        let cells: String = tiles[columns.clone()]
            .iter()
            .map(|&tile| self.skin.tile(tile))
            .collect();
        format!("{label} {left} {cells} {right}")
    }

    fn floor(&self) -> String {
        let in_view = self.window.rows.start == 0;
        let line = if in_view { "-" } else { "~" };
        let stops = &self.picture.frame().stops;
        let under = |column| {
            let holds = in_view && stops.contains(&Cell { row: 0, column });
            let (style, text) = if holds { (SUPPORT, "#") } else { (FAINT, line) };
            self.skin.paint(style, &text.repeat(self.skin.cell_width()))
        };
        format!(
            "{} {}{}{}",
            " ".repeat(digits(self.picture.replay.start.height)),
            self.skin.paint(FAINT, &format!("+{line}")),
            self.window.columns.clone().map(under).collect::<String>(),
            self.skin.paint(FAINT, &format!("{line}+")),
        )
    }

    /// The number of every column where they fit, and otherwise of the first and every fifth.
    fn ruler(&self) -> String {
        let width = self.picture.replay.start.width;
        let all_fit = width < 10 || digits(width) < self.skin.cell_width();
        let mut line = String::new();
        for column in self.window.columns.clone() {
            if all_fit || column == 0 || (column + 1) % 5 == 0 {
                line = format!("{line:0$}{1}", self.offset(column), column + 1);
            }
        }
        self.skin.paint(FAINT, &line)
    }

    /// Where in a line the last character of a column's glyphs is.
    fn offset(&self, column: usize) -> usize {
        let cell_width = self.skin.cell_width();
        let gutter = digits(self.picture.replay.start.height) + " | ".len();
        gutter + (column - self.window.columns.start) * cell_width + cell_width.saturating_sub(2)
    }
}

pub(crate) fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// Every frame as plain text, one below the other.
pub fn plain(replay: &Replay, locale: Locale) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let skin = Skin::new(replay);
        let legend = skin.legend(locale).into_iter();
        let legend: Vec<_> = legend
            .map(|(sample, meaning)| format!("{sample} {meaning}"))
            .collect();
        if has_board(replay) {
            let key = message!("key", legend = legend.join("   "));
            writeln!(f, "{}", key.text(locale))?;
        }
        for line in &replay.lines {
            if let Some(name) = name_of(line, locale) {
                writeln!(f, "\n== {name} ==")?;
            }
            write_frames(f, Picture::new(replay, line), &skin, locale)?;
        }
        Ok(())
    })
}

fn write_frames(
    f: &mut fmt::Formatter,
    mut picture: Picture,
    skin: &Skin,
    locale: Locale,
) -> fmt::Result {
    let window = Window {
        rows: 0..picture.replay.start.height,
        columns: 0..picture.replay.start.width,
    };
    for (index, frame) in picture.line.frames.iter().enumerate() {
        picture.seek(index);
        if has_board(picture.replay) {
            writeln!(f)?;
        }
        writeln!(f, "{}", picture.caption(locale))?;
        for detail in &frame.details {
            writeln!(f, "  - {}", detail.text(locale))?;
        }
        if !has_board(picture.replay) {
            continue;
        }
        let drawing = Drawing {
            picture: &picture,
            window: &window,
            skin,
        };
        for line in drawing.lines().iter().filter(|line| !line.is_empty()) {
            writeln!(f, "{line}")?;
        }
    }
    Ok(())
}
