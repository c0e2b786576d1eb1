//! What the viewer shows, and how keys change that.

use std::ops::Range;

use crossterm::event::KeyCode;

use super::screen;
use crate::Replay;
use crate::picture::Picture;
use crate::skin::Skin;
use crate::text::{Drawing, Window};

/// How many cells a key scrolls by.
const SCROLL: isize = 5;

#[derive(Debug)]
pub(super) struct Player<'a> {
    pub title: &'a str,
    pub picture: Picture<'a>,
    pub playing: bool,
    pub skin: Skin,
    /// The terminal's columns and lines.
    pub size: (usize, usize),
    pub window: Window,
}

impl<'a> Player<'a> {
    pub(super) fn new(replay: &'a Replay, title: &'a str, colour: bool) -> Player<'a> {
        Player {
            title,
            picture: Picture::new(replay),
            playing: false,
            skin: Skin {
                puzzle: replay.puzzle,
                square: true,
                colour,
            },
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
        let margins = Drawing::margins(replay);
        let columns = size.0.saturating_sub(margins.0);
        let rows = screen::lines_for_board(size.1).saturating_sub(margins.1);
        self.skin.square = 2 * replay.width <= columns;
        self.window = Window {
            rows: 0..rows.clamp(1, replay.height),
            columns: 0..(columns / self.skin.cell_width()).clamp(1, replay.width),
        };
        self.follow();
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        let index = self.picture.index();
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
            KeyCode::Char('w') => self.scroll(SCROLL, 0),
            KeyCode::Char('s') => self.scroll(-SCROLL, 0),
            KeyCode::Char('a') => self.scroll(0, -SCROLL),
            KeyCode::Char('d') => self.scroll(0, SCROLL),
            _ => {}
        }
    }

    /// Shows the next frame, and pauses if it is the last.
    pub(super) fn play_on(&mut self) {
        self.play_at(self.picture.index() + 1);
    }

    pub(super) fn last(&self) -> usize {
        self.picture.replay.frames.len() - 1
    }

    fn toggle(&mut self) {
        if self.playing {
            self.playing = false;
        } else if self.picture.index() == self.last() {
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
        let frames = &self.picture.replay.frames;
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
        shift(&mut self.window.rows, rows, replay.height);
        shift(&mut self.window.columns, columns, replay.width);
    }
}

/// Centres on `place`, unless it is well inside already: a view that keeps still is easier to read.
fn shift_to_show(range: &Range<usize>, place: usize) -> isize {
    let from_centre = place as isize - range.start.midpoint(range.end) as isize;
    let well_inside = from_centre.unsigned_abs() <= range.len() / 3;
    if well_inside { 0 } else { from_centre }
}

fn shift(range: &mut Range<usize>, by: isize, limit: usize) {
    let start = (range.start.saturating_add_signed(by)).min(limit - range.len());
    *range = start..start + range.len();
}
