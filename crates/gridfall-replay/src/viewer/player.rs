//! What the viewer shows, and how keys change that.

use std::ops::Range;

use crossterm::event::KeyCode;
use gridfall_harness::Locale;
use gridfall_harness::frames::Replay;

use super::screen;
use crate::picture::Picture;
use crate::skin::Skin;
use crate::text::{Window, digits};

/// How many cells a key scrolls by.
const SCROLL: isize = 5;

pub(super) struct Player<'a> {
    pub title: &'a str,
    pub locale: Locale,
    pub picture: Picture<'a>,
    pub playing: bool,
    pub skin: Skin<'a>,
    /// The terminal's columns and lines.
    pub size: (usize, usize),
    pub window: Window,
}

impl<'a> Player<'a> {
    pub(super) fn new(
        replay: &'a Replay,
        title: &'a str,
        locale: Locale,
        colour: bool,
    ) -> Player<'a> {
        let mut skin = Skin::new(replay);
        skin.colour = colour;
        Player {
            title,
            locale,
            picture: Picture::new(replay, &replay.lines[0]),
            playing: false,
            skin,
            size: (0, 0),
            window: Window {
                rows: 0..0,
                columns: 0..0,
            },
        }
    }

    /// Fits the window to a terminal of this size.
    pub(super) fn resize(&mut self, size: (usize, usize)) {
        if size == std::mem::replace(&mut self.size, size) {
            return;
        }
        let replay = self.picture.replay;
        let walls = digits(replay.start.height) + " |  |".len();
        let columns = size.0.saturating_sub(walls);
        let rows = screen::rows_of_cells(replay, size.1);
        self.skin.square = 2 * replay.start.width <= columns;
        self.window = Window {
            rows: 0..rows.max(1).min(replay.start.height),
            columns: 0..(columns / self.skin.cell_width())
                .max(1)
                .min(replay.start.width),
        };
        self.follow();
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        let index = self.picture.index;
        match key {
            KeyCode::Char(' ') => self.toggle(),
            KeyCode::Right => self.pause_at(index + 1),
            KeyCode::Left => self.pause_at(index.saturating_sub(1)),
            KeyCode::Down | KeyCode::PageDown => {
                self.pause_at(self.move_starts().find(|&i| i > index).unwrap_or(index));
            }
            KeyCode::Up | KeyCode::PageUp => {
                self.pause_at(self.move_starts().rfind(|&i| i < index).unwrap_or(0));
            }
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(self.last()),
            KeyCode::Tab => self.switch_line(),
            KeyCode::Char('w' | 'W' | 'ㅈ') => self.scroll(SCROLL, 0),
            KeyCode::Char('s' | 'S' | 'ㄴ') => self.scroll(-SCROLL, 0),
            KeyCode::Char('a' | 'A' | 'ㅁ') => self.scroll(0, -SCROLL),
            KeyCode::Char('d' | 'D' | 'ㅇ') => self.scroll(0, SCROLL),
            _ => {}
        }
    }

    /// Shows the next frame, and pauses if it is the last.
    pub(super) fn play_on(&mut self) {
        self.play_at(self.picture.index + 1);
    }

    pub(super) fn last(&self) -> usize {
        self.picture.line.frames.len() - 1
    }

    /// Shows the same move of the other line, or the end if this line is at its end.
    fn switch_line(&mut self) {
        let Picture { replay, line, .. } = self.picture;
        let Some(other) = replay.lines.iter().find(|other| other.mover != line.mover) else {
            return;
        };
        let heading = &self.picture.frame().heading;
        let same_move = other
            .frames
            .iter()
            .position(|frame| frame.heading == *heading);
        self.picture = Picture::new(replay, other);
        self.pause_at(same_move.unwrap_or(usize::MAX));
    }

    fn toggle(&mut self) {
        if self.playing {
            self.playing = false;
        } else if self.picture.index == self.last() {
            self.play_at(0);
        } else {
            self.play_on();
        }
    }

    fn play_at(&mut self, index: usize) {
        self.pause_at(index);
        self.playing = index < self.last();
    }

    fn pause_at(&mut self, index: usize) {
        self.playing = false;
        self.picture.seek(index);
        self.follow();
    }

    fn move_starts(&self) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let frames = &self.picture.line.frames;
        (1..frames.len()).filter(|&i| frames[i].heading != frames[i - 1].heading)
    }

    fn follow(&mut self) {
        if let Some(focus) = self.picture.frame().focus {
            let rows = shift_to_show(&self.window.rows, focus.row);
            self.scroll(rows, shift_to_show(&self.window.columns, focus.column));
        }
    }

    fn scroll(&mut self, rows: isize, columns: isize) {
        let replay = self.picture.replay;
        shift(&mut self.window.rows, rows, replay.start.height);
        shift(&mut self.window.columns, columns, replay.start.width);
    }
}

/// Centres on `place`, unless it is well inside already: a view that keeps still is easier to read.
fn shift_to_show(range: &Range<usize>, place: usize) -> isize {
    let from_centre = place as isize - range.start.midpoint(range.end) as isize;
    let well_inside = from_centre.unsigned_abs() <= range.len() / 3;
    if well_inside { 0 } else { from_centre }
}

fn shift(range: &mut Range<usize>, by: isize, limit: usize) {
    let start = range
        .start
        .saturating_add_signed(by)
        .min(limit - range.len());
    *range = start..start + range.len();
}
