//! The characters and colours of a cell in text.
//!
//! Every mark has characters of its own, so colour is never the only sign. They are all ASCII,
//! because terminals set up for Korean may draw blocks and box lines two columns wide.

use anstyle::{Ansi256Color, Style};

use crate::frame::Puzzle;
use crate::picture::{Mark, Tile};

pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const SHOT: Style = Ansi256Color(203).on_default().bold();
pub(crate) const SUPPORT: Style = filled(16, 78);
const BROKEN: Style = filled(231, 160).bold();
const FALLING: Style = filled(52, 220);
const MINERAL: Style = filled(110, 67);
/// The backgrounds of bricks of value 1 to 9.
const BRICKS: [u8; 9] = [250, 152, 116, 117, 111, 147, 183, 219, 218];

/// Both colours are set, so that it reads the same on a light and on a dark terminal.
const fn filled(ink: u8, paper: u8) -> Style {
    let paper = anstyle::Color::Ansi256(Ansi256Color(paper));
    Ansi256Color(ink).on_default().bg_color(Some(paper))
}

/// How cells are written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skin {
    pub puzzle: Puzzle,
    /// Whether a mineral takes two columns, and so looks square. Otherwise it is as in the input.
    pub square: bool,
    pub colour: bool,
}

impl Skin {
    /// The columns that one cell takes.
    pub(crate) fn cell_width(self) -> usize {
        match self.puzzle {
            Puzzle::Mineral => 1 + usize::from(self.square),
            Puzzle::Bricks => 3,
        }
    }

    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        let style = if self.colour { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }

    pub(crate) fn tile(self, tile: Tile) -> String {
        let text = match self.puzzle {
            Puzzle::Mineral => mineral_text(tile)[usize::from(self.square)].to_owned(),
            Puzzle::Bricks => brick_text(tile),
        };
        self.paint(self.style(tile), &text)
    }

    /// A sample of each mark, and what it means.
    pub(crate) fn legend(self) -> impl Iterator<Item = (Tile, &'static str)> {
        let marks: &[_] = match self.puzzle {
            Puzzle::Mineral => &[
                (1, Mark::None, "mineral"),
                (0, Mark::Path, "stick"),
                (1, Mark::Broken, "broken"),
                (1, Mark::Falling, "falling"),
                (1, Mark::Support, "stops it"),
                (0, Mark::Vacated, "emptied"),
            ],
            Puzzle::Bricks => &[
                (0, Mark::Path, "ball"),
                (2, Mark::Broken, "set off"),
                (2, Mark::Falling, "falling"),
                (0, Mark::Vacated, "emptied"),
            ],
        };
        (marks.iter()).map(|&(value, mark, meaning)| (Tile { value, mark }, meaning))
    }

    fn style(self, tile: Tile) -> Style {
        match (tile.mark, tile.value, self.puzzle) {
            (Mark::Path, ..) => SHOT,
            (Mark::Broken, ..) => BROKEN,
            (Mark::Falling, ..) => FALLING,
            (Mark::Support, ..) => SUPPORT,
            (Mark::Vacated, ..) | (Mark::None, 0, _) => FAINT,
            (Mark::None, _, Puzzle::Mineral) => MINERAL,
            (Mark::None, value, Puzzle::Bricks) => filled(16, BRICKS[usize::from(value) - 1]),
        }
    }
}

/// The narrow form and the square one.
fn mineral_text(tile: Tile) -> [&'static str; 2] {
    match tile.mark {
        Mark::None if tile.value == 0 => [".", ". "],
        Mark::None => ["x", "[]"],
        Mark::Path => ["-", "--"],
        Mark::Broken => ["*", "**"],
        Mark::Falling => ["o", "()"],
        Mark::Support => ["#", "##"],
        Mark::Vacated => [":", "::"],
    }
}

fn brick_text(Tile { value, mark }: Tile) -> String {
    match mark {
        Mark::None if value == 0 => " . ".to_owned(),
        Mark::None | Mark::Support => format!(" {value} "),
        Mark::Path => " ! ".to_owned(),
        Mark::Broken => format!("*{value}*"),
        Mark::Falling => format!("({value})"),
        Mark::Vacated => " : ".to_owned(),
    }
}
