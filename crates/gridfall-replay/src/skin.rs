//! The characters and colours of a cell in text.
//!
//! Every mark has characters of its own, so colour is never the only sign. They are all ASCII,
//! because terminals set up for Korean may draw blocks and box lines two columns wide.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::{Ansi256Color, RgbColor, Style};
use gridfall_harness::Locale;
use gridfall_harness::frames::{Look, Mark, Piece, Replay};

use crate::picture::Tile;

pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const SHOT: Style = Ansi256Color(203).on_default().bold();
pub(crate) const SUPPORT: Style = filled(BLACK, 78);
const REMOVED: Style = filled(WHITE, 160).bold();
const MOVING: Style = filled(52, 220);
const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// Both colours are set, so that it reads the same on a light and on a dark terminal.
const fn filled(ink: u8, paper: u8) -> Style {
    let paper = anstyle::Color::Ansi256(Ansi256Color(paper));
    Ansi256Color(ink).on_default().bg_color(Some(paper))
}

/// The piece for each value that is ever on the board. An empty board has one too, for the legend
/// to show its marks on and for a program that prints one.
pub(crate) fn pieces(replay: &Replay) -> BTreeMap<u8, Piece> {
    let frames = replay.lines.iter().flat_map(|line| &line.frames);
    let changes = frames.flat_map(|frame| &frame.changes);
    let mut values: BTreeSet<_> = changes.map(|change| change.value).collect();
    values.extend(&replay.start.cells);
    values.remove(&0);
    if values.is_empty() {
        values.insert(1);
    }
    values
        .into_iter()
        .map(|value| (value, (replay.look.piece)(value)))
        .collect()
}

/// Whether white reads better on a piece than black does.
pub(crate) fn is_dark(piece: &Piece) -> bool {
    let [_, red, green, blue] = piece.colour.to_be_bytes().map(u32::from);
    299 * red + 587 * green + 114 * blue < 135_000
}

/// How cells are written.
pub(crate) struct Skin<'a> {
    look: &'a Look,
    /// The columns of the widest glyph.
    glyph_width: usize,
    pieces: BTreeMap<u8, Piece>,
    /// Whether a cell of a dense board takes two columns, and so looks square.
    pub square: bool,
    pub colour: bool,
}

impl Skin<'_> {
    /// With no colour, and cells as narrow as they can be.
    pub(crate) fn new(replay: &Replay) -> Skin<'_> {
        let pieces = pieces(replay);
        Skin {
            look: &replay.look,
            glyph_width: pieces
                .values()
                .map(|piece| piece.glyph.len())
                .fold(1, usize::max),
            pieces,
            square: false,
            colour: false,
        }
    }

    /// The columns that one cell takes.
    pub(crate) fn cell_width(&self) -> usize {
        if self.look.is_dense {
            1 + usize::from(self.square)
        } else {
            self.glyph_width + 2
        }
    }

    pub(crate) fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.colour { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }

    pub(crate) fn tile(&self, tile: Tile) -> String {
        let padded = format!("{:>1$}", self.text(tile), self.cell_width());
        self.paint(self.style(tile), &padded)
    }

    /// A sample of each named piece and each mark, and what it means.
    pub(crate) fn legend(&self, locale: Locale) -> Vec<(String, String)> {
        let named = self
            .pieces
            .iter()
            .filter_map(|(&value, piece)| Some((value, None, piece.name.as_ref()?)));
        let sample = self.pieces.keys().next_back().copied().unwrap_or_default();
        let marks = self.look.legend.iter().map(|(mark, meaning)| match mark {
            Mark::Vacated | Mark::Path | Mark::Reach => (0, Some(*mark), meaning),
            _ => (sample, Some(*mark), meaning),
        });
        let entries = named.chain(marks).map(|(value, mark, meaning)| {
            let pin = (mark == Some(Mark::Anchor)).then_some('A');
            let tile = Tile { value, mark, pin };
            let sample = self.paint(self.style(tile), self.text(tile).trim());
            (sample, meaning.text(locale))
        });
        entries.collect()
    }

    fn text(&self, Tile { value, mark, pin }: Tile) -> String {
        let glyph = self.pieces.get(&value).map(|piece| piece.glyph.as_str());
        let (alone, [left, right]) = signs(mark);
        if self.look.is_dense {
            return match (mark, glyph, self.square) {
                (None, Some(glyph), false) => glyph.to_owned(),
                (None, Some(_), true) => "[]".to_owned(),
                (None, None, true) => ". ".to_owned(),
                _ => alone.repeat(self.cell_width()),
            };
        }
        match (glyph, mark) {
            (Some(glyph), _) => format!("{}{glyph}{right}", pin.unwrap_or(left)),
            // A dash between numbers would read as a minus.
            (None, Some(Mark::Path)) => " ! ".to_owned(),
            (None, _) => format!(" {alone} "),
        }
    }

    fn style(&self, tile: Tile) -> Style {
        let Some(piece) = self.pieces.get(&tile.value) else {
            let is_hot = matches!(tile.mark, Some(Mark::Path | Mark::Reach));
            return if is_hot { SHOT } else { FAINT };
        };
        let [_, red, green, blue] = piece.colour.to_be_bytes();
        let paper = anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue));
        let at_rest = filled(if is_dark(piece) { WHITE } else { BLACK }, paper.0);
        match tile.mark {
            None => at_rest,
            Some(Mark::Removed) => REMOVED,
            Some(Mark::Moving) => MOVING,
            Some(Mark::Support) => SUPPORT,
            Some(_) => at_rest.bold(),
        }
    }
}

/// How a mark is written: in place of a cell, or on both sides of its glyph.
fn signs(mark: Option<Mark>) -> (&'static str, [char; 2]) {
    match mark {
        None => (".", [' ', ' ']),
        Some(Mark::Vacated) => (":", [' ', ' ']),
        Some(Mark::Arrived) => ("@", ['_', '_']),
        Some(Mark::Changed) => ("=", ['=', '=']),
        Some(Mark::Path) => ("-", [' ', ' ']),
        Some(Mark::Reach) => ("+", [' ', ' ']),
        Some(Mark::Source) => ("%", ['<', '>']),
        Some(Mark::Candidate | Mark::Anchor) => ("?", ['{', '}']),
        Some(Mark::Chosen) => ("&", ['[', ']']),
        Some(Mark::Moving) => ("o", ['(', ')']),
        Some(Mark::Support) => ("#", ['#', '#']),
        Some(Mark::Removed) => ("*", ['*', '*']),
    }
}
