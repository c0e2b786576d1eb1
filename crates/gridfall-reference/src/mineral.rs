//! The mineral puzzle, rule by rule.
//!
//! 1. A stick flies level and removes the first mineral in its row, if there is one.
//! 2. Minerals that share an edge form a cluster. One with no cell in the bottom row is loose.
//! 3. After each throw, hit or miss, all loose clusters fall together and keep their shapes. Each
//!    stops when one of its cells has the floor or a resting mineral directly below, and from
//!    then on is resting itself.

pub use gridfall_model::mineral::{Cave, Fall, Flags, Game, Side, Solution, Throw, Turn};

use crate::{BoardError, Cell};

/// Plays every throw of a game.
///
/// ```
/// use gridfall_reference::mineral::{Cave, Game, solve};
///
/// let before = Cave::from_rows(&[
///     ".xx.",
///     ".x..", // the stick flies along this row
///     ".x.x",
/// ])?;
/// let after = Cave::from_rows(&[
///     "....",
///     ".xx.",
///     ".x.x",
/// ])?;
/// assert_eq!(solve(&Game::new(before, [1])?).cave, after);
/// # Ok::<(), gridfall_reference::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let mut play = Play::new(game.cave());
    let mut flags = Flags::default();
    flags.loose_at_start = !play.loose_clusters().is_empty();
    for (index, throw) in game.throws().enumerate() {
        let turn = play.throw(throw).expect("a game's throws are in its cave");
        if turn.falls.len() >= 2 {
            flags.two_clusters.get_or_insert(index);
        }
        if turn.falls.len() == 1 && turn.falls[0].caught_on_ledge() {
            flags.ledge.get_or_insert(index);
        }
    }
    Solution::new(play.cave(), flags)
}

/// A cave, played one throw at a time.
#[derive(Clone, Debug)]
pub struct Play {
    width: usize,
    height: usize,
    /// `grid[row][column]` is true for a mineral. Row 0 is on the floor.
    grid: Vec<Vec<bool>>,
}

impl Play {
    /// Starts from `cave` as it is: nothing falls before the first throw.
    pub fn new(cave: &Cave) -> Play {
        let width = cave.width();
        let height = cave.height();
        let mut grid = vec![vec![false; width]; height];
        for cell in cave.minerals() {
            grid[cell.row][cell.column] = true;
        }
        Play {
            width,
            height,
            grid,
        }
    }

    /// Throws one stick, and lets everything loose fall. Its row must be inside the cave.
    ///
    /// ```
    /// use gridfall_reference::Cell;
    /// use gridfall_reference::mineral::{Cave, Play, Side, Throw};
    ///
    /// let mut play = Play::new(&Cave::from_rows(&[
    ///     "xxx",
    ///     "x..",
    ///     "x..",
    /// ])?);
    /// let turn = play.throw(Throw { row: 2, side: Side::Left })?;
    /// assert_eq!(turn.hit, Some(Cell { row: 2, column: 0 }));
    /// assert_eq!(turn.falls[0].distance, 2);
    /// assert_eq!(play.cave(), Cave::from_rows(&[
    ///     "...",
    ///     "x..",
    ///     "xxx",
    /// ])?);
    /// # Ok::<(), gridfall_reference::BoardError>(())
    /// ```
    pub fn throw(&mut self, throw: Throw) -> Result<Turn, BoardError> {
        let row = BoardError::check("a throw's row", throw.row, 0..=self.height - 1)?;
        let column = match throw.side {
            Side::Left => self.grid[row].iter().position(|&mineral| mineral),
            Side::Right => self.grid[row].iter().rposition(|&mineral| mineral),
        };
        let hit = column.map(|column| Cell { row, column });
        if let Some(cell) = hit {
            self.grid[cell.row][cell.column] = false;
        }
        Ok(Turn::new(throw, hit, self.let_fall()))
    }

    /// The cave as it is now.
    pub fn cave(&self) -> Cave {
        Cave::from_fn(self.width, self.height, |cell| {
            self.grid[cell.row][cell.column]
        })
        .expect("the size came from a cave")
    }

    /// Only the minerals that are loose now. There can be some only before the first throw.
    pub fn loose(&self) -> Cave {
        let mut cave = Cave::new(self.width, self.height).expect("the size came from a cave");
        for cell in self.loose_clusters().concat() {
            cave.set(cell, true).expect("a cluster is in its cave");
        }
        cave
    }

    /// Rule 3. The loose clusters leave the grid, so that it holds only what is resting, and
    /// each comes back where it stops.
    fn let_fall(&mut self) -> Vec<Fall> {
        let mut falling = self.loose_clusters();
        for cell in falling.concat() {
            self.grid[cell.row][cell.column] = false;
        }
        let mut falls = Vec::new();
        let mut distance = 0;
        while !falling.is_empty() {
            distance += 1;
            let mut still_falling = Vec::new();
            for cluster in falling {
                let mut stops = cluster.clone();
                stops.retain(|cell| self.is_held_up(cell.row - distance, cell.column));
                if stops.is_empty() {
                    still_falling.push(cluster);
                    continue;
                }
                // Clusters that fall together never touch, so this cannot stop another one
                // before the next row.
                for cell in &cluster {
                    self.grid[cell.row - distance][cell.column] = true;
                }
                falls.push(Fall::new(cluster, distance, stops));
            }
            falling = still_falling;
        }
        falls
    }

    fn is_held_up(&self, row: usize, column: usize) -> bool {
        row == 0 || self.grid[row - 1][column]
    }

    /// Rule 2, over the whole cave.
    fn loose_clusters(&self) -> Vec<Vec<Cell>> {
        let mut seen = vec![vec![false; self.width]; self.height];
        let mut clusters = Vec::new();
        for row in 0..self.height {
            for column in 0..self.width {
                if self.grid[row][column] && !seen[row][column] {
                    clusters.push(self.flood_fill(Cell { row, column }, &mut seen));
                }
            }
        }
        clusters.retain(|cluster| cluster.iter().all(|cell| cell.row > 0));
        clusters
    }

    fn flood_fill(&self, start: Cell, seen: &mut [Vec<bool>]) -> Vec<Cell> {
        let mut cluster = Vec::new();
        let mut to_visit = vec![(start.row, start.column)];
        while let Some((row, column)) = to_visit.pop() {
            if !self.grid[row][column] || seen[row][column] {
                continue;
            }
            seen[row][column] = true;
            cluster.push(Cell { row, column });
            if row > 0 {
                to_visit.push((row - 1, column));
            }
            if row + 1 < self.height {
                to_visit.push((row + 1, column));
            }
            if column > 0 {
                to_visit.push((row, column - 1));
            }
            if column + 1 < self.width {
                to_visit.push((row, column + 1));
            }
        }
        cluster
    }
}
