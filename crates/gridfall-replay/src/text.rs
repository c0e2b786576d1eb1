//! A frame as lines of text: the whole board for plain output, or a part of it for the viewer.

use std::fmt;
use std::ops::Range;

use gridfall_model::Cell;

use crate::Replay;
use crate::frame::{Edge, Puzzle};
use crate::picture::{Picture, Tile};
use crate::skin::{FAINT, SHOT, SUPPORT, Skin};

/// The part of a board that is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// Draws a picture with its walls, its floor and its labels.
#[derive(Debug)]
pub(crate) struct Drawing<'a> {
    pub picture: &'a Picture<'a>,
    pub window: &'a Window,
    pub skin: Skin,
}

impl Drawing<'_> {
    /// The columns and the lines that are needed besides those of the cells.
    pub(crate) fn margins(replay: &Replay) -> (usize, usize) {
        let ball_line = usize::from(replay.puzzle == Puzzle::Bricks);
        (digits(replay.height) + " |  |".len(), 2 + ball_line)
    }

    /// The lines, from the top.
    pub(crate) fn lines(&self) -> Vec<String> {
        let tiles = self.picture.rows();
        let rows = self.window.rows.clone().rev();
        let ball = (self.skin.puzzle == Puzzle::Bricks).then(|| self.ball());
        (ball.into_iter())
            .chain(rows.map(|row| self.row(row, &tiles[row])))
            .chain([self.floor(), self.ruler()])
            .collect()
    }

    fn ball(&self) -> String {
        let column = self.picture.frame().shot.map(|shot| shot.lane);
        match column.filter(|column| self.window.columns.contains(column)) {
            Some(column) => " ".repeat(self.offset(column)) + &self.skin.paint(SHOT, "v"),
            None => String::new(),
        }
    }

    fn row(&self, row: usize, tiles: &[Tile]) -> String {
        let (replay, columns) = (self.picture.replay, &self.window.columns);
        let shot = self.picture.frame().shot;
        let stick = shot.filter(|shot| shot.from != Edge::Top && shot.lane == row);
        let wall = |edge, arrow, in_view| match stick {
            Some(stick) if stick.from == edge => self.skin.paint(SHOT, arrow),
            _ => self.skin.paint(FAINT, if in_view { "|" } else { "~" }),
        };
        let left = wall(Edge::Left, ">", columns.start == 0);
        let right = wall(Edge::Right, "<", columns.end == replay.width);
        let label = format!("{:>1$}", row + 1, digits(replay.height));
        let label = self.skin.paint(stick.map_or(FAINT, |_| SHOT), &label);
        let cells: String = (tiles[columns.clone()].iter())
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
            " ".repeat(digits(self.picture.replay.height)),
            self.skin.paint(FAINT, &format!("+{line}")),
            self.window.columns.clone().map(under).collect::<String>(),
            self.skin.paint(FAINT, &format!("{line}+")),
        )
    }

    /// The number of every column where they fit, and otherwise of the first and every fifth.
    fn ruler(&self) -> String {
        let width = self.picture.replay.width;
        let all_fit = width < 10 || digits(width) < self.skin.cell_width();
        let mut line = String::new();
        for column in self.window.columns.clone() {
            if all_fit || column == 0 || (column + 1) % 5 == 0 {
                line = format!("{line:0$}{1}", self.offset(column), column + 1);
            }
        }
        self.skin.paint(FAINT, &line)
    }

    /// Where in a line the middle of a column is.
    fn offset(&self, column: usize) -> usize {
        let cell_width = self.skin.cell_width();
        let gutter = digits(self.picture.replay.height) + " | ".len();
        gutter + (column - self.window.columns.start) * cell_width + (cell_width - 1) / 2
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skin = Skin {
            puzzle: self.puzzle,
            square: false,
            colour: false,
        };
        let window = Window {
            rows: 0..self.height,
            columns: 0..self.width,
        };
        let legend: Vec<String> = (skin.legend())
            .map(|(tile, meaning)| format!("{} {meaning}", skin.tile(tile).trim()))
            .collect();
        writeln!(f, "Key: {}", legend.join("   "))?;

        let mut picture = Picture::new(self);
        for (index, frame) in self.frames.iter().enumerate() {
            picture.seek(index);
            writeln!(f, "\n{}: {}", frame.heading, frame.caption)?;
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
}
