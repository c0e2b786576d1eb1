//! The rules, plainly but quickly, for whatever chooses a game by playing it. The solver must not
//! choose its own tests, and the reference is too slow to try every row of a large cave.

use gridfall_harness::{Grid, Point, neighbours};
use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Fall, Side, Throw, Turn};
use gridfall_reference::mineral as reference;

pub(super) const IN_CAVE: &str = "a game's throws are in its cave";

/// A cave, played one throw at a time from alternate sides.
pub(super) struct Play {
    pub cave: Grid,
    /// It can be so only before the first throw.
    pub has_loose: bool,
    /// Where the next throw comes from.
    side: Side,
    /// For each cell, the number of the last search that came to it.
    marks: Vec<u32>,
    searches: u32,
}

impl Play {
    pub(super) fn new(cave: Grid) -> Play {
        Play {
            has_loose: !loose_cells(&cave).is_empty(),
            side: Side::Left,
            marks: vec![0; cave.cells.len()],
            searches: 0,
            cave,
        }
    }

    /// What the next throw would do, unless two clusters would fall or some hang from the start.
    pub(super) fn foresee(&mut self, row: usize) -> Option<Turn> {
        if self.has_loose {
            return None;
        }
        let side = self.side;
        let throw = Throw { row, side };
        let hit = first_hit(throw, self.cave.width, |cell| {
            self.cave.get(cell.point()) != 0
        });
        let mut falls = Vec::new();
        if let Some(point) = hit.map(Cell::point) {
            self.cave.set(point, 0);
            let first_search = self.searches + 1;
            for start in neighbours(point) {
                falls.extend(self.fall_from(start, first_search));
            }
            self.cave.set(point, 1);
        }
        (falls.len() < 2).then(|| Turn::new(throw, hit, falls))
    }

    /// Makes the next throw. What cannot be foreseen is left to the reference.
    pub(super) fn throw(&mut self, row: usize) -> Turn {
        let turn = self.foresee(row).unwrap_or_else(|| {
            let mut play = reference::Play::new(&Cave::from_grid(&self.cave));
            play.throw(Throw {
                row,
                side: self.side,
            })
            .expect(IN_CAVE)
        });
        self.follow(&turn);
        turn
    }

    /// Makes a throw that was foreseen.
    pub(super) fn follow(&mut self, turn: &Turn) {
        apply(turn, &mut self.cave, 1);
        self.has_loose = false;
        self.side = opposite(self.side);
    }

    /// The fall of the cluster at `start`, if it is loose and no search since `first_search` has
    /// been there. The search goes down first, so it mostly meets the floor at once.
    fn fall_from(&mut self, start: Point, first_search: u32) -> Option<Fall> {
        self.searches += 1;
        let mut cells = Vec::new();
        let mut to_visit = vec![start];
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
            cells.push(Cell::at((x, y)));
            to_visit.extend(neighbours((x, y)));
        }
        let distance = cells
            .iter()
            .filter_map(|&cell| self.room_below(cell))
            .min()?;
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

pub(super) fn opposite(side: Side) -> Side {
    match side {
        Side::Left => Side::Right,
        Side::Right => Side::Left,
    }
}

/// The mineral that a stick meets.
pub(super) fn first_hit(
    throw: Throw,
    width: usize,
    has_mineral: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let mut cells = (0..width).map(|column| Cell::at((column, throw.row)));
    match throw.side {
        Side::Left => cells.find(|&cell| has_mineral(cell)),
        Side::Right => cells.rfind(|&cell| has_mineral(cell)),
    }
}

/// Changes a cave as a turn says. What has fallen gets the value `landed`.
pub(super) fn apply(turn: &Turn, cave: &mut Grid, landed: u8) {
    let falling = turn.falls.iter().flat_map(|fall| &fall.cells);
    for cell in falling.chain(&turn.hit) {
        cave.set(cell.point(), 0);
    }
    for fall in &turn.falls {
        for cell in &fall.cells {
            cave.set((cell.column, cell.row - fall.distance), landed);
        }
    }
}

/// The minerals that no path joins to the floor, from the lowest up.
pub(super) fn loose_cells(cave: &Grid) -> Vec<Point> {
    let mut loose = cave.clone();
    for x in 0..cave.width {
        if loose.get((x, 0)) != 0 {
            loose.take_cluster((x, 0), 0, |value| value != 0);
        }
    }
    loose.filled_points().collect()
}
