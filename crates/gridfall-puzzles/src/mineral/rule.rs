//! The rules, plainly but quickly, for whatever steers by playing. The solver must not choose its
//! own tests, and the reference is too slow to try every row of a large cave.

use gridfall_harness::{Grid, Point, neighbours};
use gridfall_model::Cell;
use gridfall_model::mineral::{Fall, Side, Throw, Turn};

use super::{IN_CAVE, to_cave};

/// A cave, played one throw at a time from alternate sides.
pub(super) struct Play {
    cave: Grid,
    throws: usize,
    starts_loose: bool,
    /// For each cell, the number of the last search that came to it.
    marks: Vec<u32>,
    searches: u32,
}

impl Play {
    pub(super) fn new(cave: &Grid) -> Play {
        Play {
            cave: cave.clone(),
            throws: 0,
            starts_loose: !loose_cells(cave).is_empty(),
            marks: vec![0; cave.cells.len()],
            searches: 0,
        }
    }

    pub(super) fn cave(&self) -> &Grid {
        &self.cave
    }

    /// What the next throw would do, unless two clusters would fall or some hang from the start.
    pub(super) fn foresee(&mut self, row: usize) -> Option<Turn> {
        if self.starts_loose && self.throws == 0 {
            return None;
        }
        let throw = self.next_throw(row);
        let mut minerals = (0..self.cave.width).filter(|&x| self.cave.get((x, row)) != 0);
        let first = match throw.side {
            Side::Left => minerals.next(),
            Side::Right => minerals.next_back(),
        };
        let Some(column) = first else {
            return Some(Turn::new(throw, None, Vec::new()));
        };
        self.cave.set((column, row), 0);
        let first_search = self.searches + 1;
        let starts = neighbours((column, row)).into_iter();
        let falls = Vec::from_iter(starts.filter_map(|start| self.fall_from(start, first_search)));
        self.cave.set((column, row), 1);
        (falls.len() < 2).then(|| Turn::new(throw, Some(Cell { row, column }), falls))
    }

    /// Makes the next throw. What cannot be foreseen is left to the reference.
    pub(super) fn throw(&mut self, row: usize) -> Turn {
        let turn = self.foresee(row).unwrap_or_else(|| {
            let mut play = gridfall_reference::mineral::Play::new(&to_cave(&self.cave));
            play.throw(self.next_throw(row)).expect(IN_CAVE)
        });
        let falling = turn.falls.iter().flat_map(|fall| &fall.cells);
        for cell in falling.chain(&turn.hit) {
            self.cave.set((cell.column, cell.row), 0);
        }
        for fall in &turn.falls {
            for cell in &fall.cells {
                self.cave.set((cell.column, cell.row - fall.distance), 1);
            }
        }
        self.throws += 1;
        turn
    }

    fn next_throw(&self, row: usize) -> Throw {
        let side = [Side::Left, Side::Right][self.throws % 2];
        Throw { row, side }
    }

    /// The fall of the cluster at `start`, if it is loose and no search since `first_search` has
    /// been there. The search goes down first, so it mostly meets the floor at once.
    fn fall_from(&mut self, start: Point, first_search: u32) -> Option<Fall> {
        self.searches += 1;
        let (mut cells, mut to_visit) = (Vec::new(), vec![start]);
        while let Some((x, y)) = to_visit.pop() {
            if self.cave.get((x, y)) == 0 {
                continue;
            }
            let mark = &mut self.marks[y * self.cave.width + x];
            if *mark == self.searches {
                continue;
            }
            if y == 0 || *mark >= first_search {
                return None;
            }
            *mark = self.searches;
            cells.push(Cell { row: y, column: x });
            to_visit.extend(neighbours((x, y)));
        }
        let distance = cells.iter().filter_map(|&it| self.room_below(it)).min()?;
        let mut stops = cells.clone();
        stops.retain(|&cell| self.room_below(cell) == Some(distance));
        Some(Fall::new(cells, distance, stops))
    }

    /// The empty cells under one of the cluster last searched, unless more of it comes next.
    fn room_below(&self, Cell { row, column }: Cell) -> Option<usize> {
        match (0..row).rfind(|&y| self.cave.get((column, y)) != 0) {
            None => Some(row),
            Some(y) if self.marks[y * self.cave.width + column] == self.searches => None,
            Some(y) => Some(row - y - 1),
        }
    }
}

/// The minerals that no path joins to the floor, from the lowest up.
pub(super) fn loose_cells(cave: &Grid) -> Vec<Point> {
    let mut loose = cave.clone();
    let mut to_visit = Vec::from_iter((0..cave.width).map(|x| (x, 0)));
    while let Some(point) = to_visit.pop() {
        if loose.get(point) != 0 {
            loose.set(point, 0);
            to_visit.extend(neighbours(point));
        }
    }
    loose.points().filter(|&it| loose.get(it) != 0).collect()
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Dice, Recipe, Sizes};

    use super::*;
    use crate::mineral::{Mineral, to_game, to_grid};

    #[test]
    fn it_plays_as_the_reference_does() {
        let sizes = Sizes::boards(1..=14, 1..=14).with_moves(1..=12);
        let recipe = Recipe::beyond_promises(&Mineral, sizes);
        for index in 0..3_000 {
            let case = recipe.sample(&mut Dice::seeded(0, index)).case;
            let (game, mut play) = (to_game(&case), Play::new(&case.grid));
            let mut reference = gridfall_reference::mineral::Play::new(game.cave());
            let loose = Vec::from_iter(reference.loose().minerals().map(|it| (it.column, it.row)));
            assert_eq!(loose_cells(&case.grid), loose, "{game}");
            for (index, throw) in game.throws().enumerate() {
                let turn = reference.throw(throw).unwrap();
                let is_plain = turn.falls.len() < 2 && (index > 0 || loose.is_empty());
                assert_eq!(play.foresee(throw.row).is_some(), is_plain, "{game}");
                assert_eq!(play.throw(throw.row), turn, "{game}");
                assert_eq!(play.cave(), &to_grid(&reference.cave()), "{game}");
            }
        }
    }
}
