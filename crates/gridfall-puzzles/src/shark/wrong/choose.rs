//! How a wrong program finds groups, and chooses one.

use gridfall_harness::{Grid, Point, neighbours};

use super::program::Flaw::*;
use super::program::Program;
use super::program::Scan::*;
use crate::shark::cells::{RAINBOW, is_coloured};

pub(super) struct Group {
    pub cells: Vec<Point>,
    pub rainbows: usize,
    /// Its row and its column as programs count them, so that the rows grow downwards.
    anchor: (isize, isize),
}

impl Program {
    /// The group that it takes, on a board of so many colours.
    pub(super) fn choose(self, board: &Grid, colours: u8) -> Option<Group> {
        let mut groups = self.groups(board, colours).into_iter();
        let mut best = groups.next()?;
        for mut group in groups {
            if self.prefers(&group, &best) {
                if self.flaw == StaleRainbows && group.cells.len() > best.cells.len() {
                    group.rainbows = best.rainbows;
                }
                best = group;
            }
        }
        Some(best)
    }

    fn prefers(self, new: &Group, best: &Group) -> bool {
        let new = self.rank(new);
        let best = self.rank(best);
        match self.flaw {
            RainbowsNotNested => new[0] >= best[0] && new[1] >= best[1],
            AnchorNotNested if new[..2] == best[..2] => new[2] >= best[2] && new[3] >= best[3],
            _ => new > best || self.keeps_last && new == best,
        }
    }

    /// What it compares groups by, the most important first: rightly size, rainbows, row and
    /// column.
    fn rank(self, group: &Group) -> [isize; 4] {
        let size = group.cells.len() as isize;
        let rainbows = group.rainbows as isize;
        let (row, column) = group.anchor;
        match self.flaw {
            NoRainbowRule => [size, 0, row, column],
            FewestRainbows => [size, -rainbows, row, column],
            RainbowsFirst => [rainbows, size, row, column],
            SizeWithoutRainbows => [size - rainbows, rainbows, row, column],
            NoAnchorRule => [size, rainbows, 0, 0],
            NoColumnRule => [size, rainbows, row, 0],
            NoRowRule => [size, rainbows, 0, column],
            HighestAnchor => [size, rainbows, -row, column],
            _ => [size, rainbows, row, column],
        }
    }

    fn groups(self, board: &Grid, colours: u8) -> Vec<Group> {
        // For each cell, the colour of the last search that reached it.
        let mut marks = Grid::new(board.width, board.height);
        let mut groups = Vec::new();
        for (start, colour) in self.starts(board, colours) {
            if self.is_marked(marks.get(start), colour) {
                continue;
            }
            let cells = self.search(board, &mut marks, start, colour);
            let rainbows = cells
                .iter()
                .filter(|&&point| board.get(point) == RAINBOW)
                .count();
            let coloured = cells.len() - rainbows;
            let is_group = match self.flaw {
                Fewest(fewest) => cells.len() >= fewest,
                NeedsTwoColoured => coloured >= 2,
                RainbowsAlone => cells.len() >= 2,
                _ => cells.len() >= 2 && coloured >= 1,
            };
            // Only a scan by colours can trust a rainbow's mark for the next search.
            for &point in &cells {
                let is_rainbow = board.get(point) == RAINBOW && !self.keeps_rainbows();
                if self.scan == FromEveryBlock || is_rainbow && self.scan != FromRainbows {
                    marks.set(point, 0);
                }
            }
            if is_group {
                let anchor = self.anchor(board, &cells);
                groups.push(Group {
                    cells,
                    rainbows,
                    anchor,
                });
            }
        }
        groups
    }

    fn is_marked(self, mark: u8, colour: u8) -> bool {
        mark == colour || self.keeps_rainbows() && mark != 0
    }

    /// Where a search may start, and for which colour.
    fn starts(self, board: &Grid, colours: u8) -> Vec<(Point, u8)> {
        let mut starts = Vec::new();
        for point in board.points_from_top() {
            let value = board.get(point);
            match value {
                RAINBOW if self.scan == FromRainbows => {
                    starts.extend((1..=colours).map(|colour| (point, colour)))
                }
                RAINBOW if self.flaw == RainbowsAlone => starts.push((point, RAINBOW)),
                _ if self.flaw == LastColourSkipped && value == colours => {}
                _ => starts.extend(is_coloured(value).then_some((point, value))),
            }
        }
        match self.scan {
            Upwards => starts.reverse(),
            ByColour | FromRainbows => starts.sort_by_key(|&(_, colour)| colour),
            Downwards | FromEveryBlock => {}
        }
        starts
    }

    fn search(self, board: &Grid, marks: &mut Grid, start: Point, colour: u8) -> Vec<Point> {
        let mut cells = vec![start];
        let mut searched = 0;
        marks.set(start, colour);
        while let Some(&point) = cells.get(searched) {
            searched += 1;
            let [above, left, right, below] = neighbours(point);
            for near in [above, below, left, right] {
                let joins = match board.get(near) {
                    RAINBOW => true,
                    _ if self.flaw == RainbowEndsSearch && board.get(point) == RAINBOW => false,
                    value => value == colour,
                };
                if joins && !self.is_marked(marks.get(near), colour) {
                    marks.set(near, colour);
                    cells.push(near);
                }
            }
        }
        cells
    }

    fn anchor(self, board: &Grid, cells: &[Point]) -> (isize, isize) {
        let may_be = |point: &&Point| self.flaw == RainbowAnchor || board.get(**point) != RAINBOW;
        let place = |&(x, y): &Point| (-(y as isize), x as isize);
        let anchor = cells.iter().filter(may_be).map(place).reduce(|old, new| {
            let (old_row, old_column) = old;
            let (row, column) = new;
            match self.flaw {
                BothSmaller if row >= old_row || column >= old_column => old,
                NeitherLarger if row > old_row || column > old_column => old,
                AnchorApart => (old_row.min(row), old_column.min(column)),
                AnchorLast => old.max(new),
                AnchorLeftmost if (column, row) < (old_column, old_row) => new,
                AnchorLeftmost => old,
                _ => old.min(new),
            }
        });
        // Rainbows alone are anchored where their search began.
        anchor.unwrap_or(place(&cells[0]))
    }
}
