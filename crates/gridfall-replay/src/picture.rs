//! The board as one frame shows it.

use gridfall_model::Cell;

use crate::Replay;
use crate::frame::{Edge, Frame, Shot};

/// What is happening to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    /// The stick or the ball has crossed it.
    Path,
    Broken,
    /// It is about to fall, or has just landed.
    Falling,
    /// It has stopped a fall.
    Support,
    /// It was emptied earlier in this move.
    Vacated,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub value: u8,
    pub mark: Mark,
}

const VACATED: Tile = Tile {
    value: 0,
    mark: Mark::Vacated,
};

/// A place in a replay, and the board there.
#[derive(Debug)]
pub(crate) struct Picture<'a> {
    pub replay: &'a Replay,
    index: usize,
    /// The board with the marks that earlier frames of this move have left on it.
    settled: Vec<Tile>,
}

impl<'a> Picture<'a> {
    /// The first frame.
    pub(crate) fn new(replay: &'a Replay) -> Picture<'a> {
        let mark = Mark::None;
        let settled = replay.start.iter().map(|&value| Tile { value, mark });
        Picture {
            replay,
            index: 0,
            settled: settled.collect(),
        }
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn frame(&self) -> &'a Frame {
        &self.replay.frames[self.index]
    }

    /// Goes to a frame, or to the last if there are not so many.
    pub(crate) fn seek(&mut self, index: usize) {
        if index < self.index {
            *self = Picture::new(self.replay);
        }
        while self.index < index.min(self.replay.frames.len() - 1) {
            self.advance();
        }
    }

    /// The rows, from the floor up, with this frame's marks.
    pub(crate) fn rows(&self) -> Vec<Vec<Tile>> {
        let rows = self.settled.chunks(self.replay.width);
        let mut rows: Vec<Vec<Tile>> = rows.map(<[Tile]>::to_vec).collect();
        let mut mark = |cell: Cell, mark| rows[cell.row][cell.column].mark = mark;
        let frame = self.frame();
        for cell in frame.shot.iter().flat_map(|&shot| self.path(shot)) {
            mark(cell, Mark::Path);
        }
        for &cell in &frame.broken {
            mark(cell, Mark::Broken);
        }
        for falling in &frame.falling {
            mark(falling.cell, Mark::Falling);
        }
        for &stop in frame.stops.iter().filter(|stop| stop.row > 0) {
            let row = stop.row - 1;
            mark(Cell { row, ..stop }, Mark::Support);
        }
        rows
    }

    fn advance(&mut self) {
        let (frame, width) = (self.frame(), self.replay.width);
        let at = |cell: Cell| cell.row * width + cell.column;
        for &cell in &frame.broken {
            self.settled[at(cell)] = VACATED;
        }
        // All are lifted before any is put down, as one may land where another was.
        let lifted: Vec<u8> = (frame.falling.iter())
            .map(|falling| std::mem::replace(&mut self.settled[at(falling.cell)], VACATED).value)
            .collect();
        for (falling, value) in frame.falling.iter().zip(lifted) {
            let mark = Mark::Falling;
            self.settled[at(falling.landing())] = Tile { value, mark };
        }
        self.index += 1;
        if self.frame().heading != frame.heading {
            for tile in &mut self.settled {
                tile.mark = Mark::None;
            }
        }
    }

    fn path(&self, Shot { from, lane, length }: Shot) -> impl Iterator<Item = Cell> {
        let Replay { width, height, .. } = *self.replay;
        (0..length).map(move |step| {
            let (row, column) = match from {
                Edge::Left => (lane, step),
                Edge::Right => (lane, width - 1 - step),
                Edge::Top => (height - 1 - step, lane),
            };
            Cell { row, column }
        })
    }
}
