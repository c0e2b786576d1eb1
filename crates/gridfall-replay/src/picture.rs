//! The board as one frame shows it.

use gridfall_harness::frames::{Blast, Cell, Edge, Frame, Line, Mark, Replay, Shot};
use gridfall_harness::{Grid, Locale, Message};

/// A cell, and what is happening to it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub value: u8,
    pub mark: Option<Mark>,
    /// The tag of the group whose anchor it is.
    pub pin: Option<char>,
}

/// A place in a line, and the board there.
pub(crate) struct Picture<'a> {
    pub replay: &'a Replay,
    pub line: &'a Line,
    pub index: usize,
    board: Grid,
    /// What was in each cell that this move has emptied.
    vacated: Grid,
    tally: Option<&'a Message>,
}

impl<'a> Picture<'a> {
    /// The first frame.
    pub(crate) fn new(replay: &'a Replay, line: &'a Line) -> Picture<'a> {
        Picture {
            replay,
            line,
            index: 0,
            board: replay.start.clone(),
            vacated: Grid::new(replay.start.width, replay.start.height),
            tally: None,
        }
    }

    pub(crate) fn frame(&self) -> &'a Frame {
        &self.line.frames[self.index]
    }

    /// The heading, the caption and any tally.
    pub(crate) fn caption(&self, locale: Locale) -> String {
        let frame = self.frame();
        let heading = frame.heading.text(locale);
        let caption = frame.caption.text(locale);
        match frame.tally.as_ref().or(self.tally) {
            Some(tally) => format!("{heading}: {caption} [{}]", tally.text(locale)),
            None => format!("{heading}: {caption}"),
        }
    }

    /// Goes to a frame, or to the last if there are not so many.
    pub(crate) fn seek(&mut self, index: usize) {
        if index < self.index {
            *self = Picture::new(self.replay, self.line);
        }
        while self.index < index.min(self.line.frames.len() - 1) {
            self.advance();
        }
    }

    /// The rows, from the floor up, with this frame's marks.
    pub(crate) fn rows(&self) -> Vec<Vec<Tile>> {
        let tile = |&value: &u8| Tile {
            value,
            ..Tile::default()
        };
        let rows = self.board.cells.chunks(self.board.width);
        let mut rows: Vec<Vec<_>> = rows.map(|row| row.iter().map(tile).collect()).collect();
        for &(mark, _) in &self.replay.look.legend {
            for cell in self.cells_with(mark) {
                let tile = &mut rows[cell.row][cell.column];
                tile.mark = tile.mark.max(Some(mark));
            }
        }
        for Blast { cell, .. } in &self.frame().blasts {
            rows[cell.row][cell.column].value = self.vacated.get(cell.point());
        }
        for group in &self.frame().groups {
            if let Some(cell) = group.anchor {
                rows[cell.row][cell.column].pin = group.tag.chars().next().or(Some('@'));
            }
        }
        rows
    }

    fn cells_with(&self, mark: Mark) -> Vec<Cell> {
        let frame = self.frame();
        let earlier = self.line.frames[..self.index].last().into_iter();
        let before = earlier.filter(|before| before.heading == frame.heading && !before.turns);
        let groups = |is_chosen| {
            let groups = frame
                .groups
                .iter()
                .filter(|group| group.is_chosen == is_chosen);
            groups.flat_map(|group| group.cells.clone()).collect()
        };
        match mark {
            Mark::Vacated => self.empty_cells(|cell| self.vacated.get(cell.point()) != 0),
            Mark::Arrived => before
                .flat_map(|before| &before.motions)
                .map(|motion| motion.to)
                .collect(),
            Mark::Changed => before
                .flat_map(|before| &before.changes)
                .map(|change| change.cell)
                .collect(),
            Mark::Path => frame
                .shot
                .iter()
                .flat_map(|&shot| self.path(shot))
                .collect(),
            Mark::Reach => self.empty_cells(|cell| {
                frame
                    .blasts
                    .iter()
                    .any(|blast| blast.distance_to(cell).is_some())
            }),
            Mark::Source => frame.blasts.iter().map(|blast| blast.cell).collect(),
            Mark::Candidate => groups(false),
            Mark::Chosen => groups(true),
            // A pin stands beside the cell's own mark.
            Mark::Anchor => Vec::new(),
            Mark::Moving => frame.motions.iter().map(|motion| motion.from).collect(),
            Mark::Support => {
                let above_floor = frame.stops.iter().filter(|stop| stop.row > 0);
                above_floor
                    .map(|&stop| Cell {
                        row: stop.row - 1,
                        ..stop
                    })
                    .collect()
            }
            Mark::Removed => frame.removed.clone(),
        }
    }

    fn empty_cells(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let cells = self.board.points().map(Cell::at);
        cells
            .filter(|&cell| self.board.get(cell.point()) == 0 && is_wanted(cell))
            .collect()
    }

    fn advance(&mut self) {
        let frame = self.frame();
        let moving = frame.motions.iter().map(|motion| &motion.from);
        for cell in frame.removed.iter().chain(moving) {
            self.vacated.set(cell.point(), self.board.get(cell.point()));
        }
        frame.apply(&mut self.board);
        self.tally = frame.tally.as_ref().or(self.tally);
        self.index += 1;
        if frame.turns || self.frame().heading != frame.heading {
            self.vacated.cells.fill(0);
        }
    }

    fn path(&self, Shot { from, lane, length }: Shot) -> impl Iterator<Item = Cell> {
        let Grid { width, height, .. } = self.board;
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
