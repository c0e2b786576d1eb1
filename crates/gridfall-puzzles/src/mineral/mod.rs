//! The harness for the mineral puzzle.

mod events;
mod known;
mod legality;
pub mod oracles;
mod shapes;
mod throws;
mod trial;
mod wrong;

use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Game};
use gridfall_solver::mineral::{Play, solve};

pub use events::events;
pub use legality::check;
pub use trial::{every_oracle, trial, trial_game};

use crate::draft::{Draft, Grid};
use crate::{Dice, Judge, Mistake, Puzzle, Shape};

const IN_CAVE: &str = "a game's throws are in its cave";

impl Puzzle for Game {
    const SHAPES: &'static [Shape] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Game>] = wrong::MISTAKES;
    const MAX_VALUE: u8 = 1;

    fn input(file: &[Game]) -> String {
        file.iter().map(Game::to_string).collect()
    }

    fn output(file: &[Game]) -> String {
        file.iter()
            .map(|game| solve(game).cave.to_string())
            .collect()
    }

    fn reference_output(file: &[Game]) -> String {
        let solutions = file.iter().map(gridfall_reference::mineral::solve);
        solutions
            .map(|solution| solution.cave.to_string())
            .collect()
    }

    fn is_legal(file: &[Game], judge: Judge) -> bool {
        matches!(file, [game] if legality::is_legal(game, judge))
    }

    fn known_cases(judge: Judge) -> Vec<Game> {
        let mut games = known::games();
        games.retain(|game| legality::is_legal(game, judge));
        games.sort_by_key(Game::area);
        games
    }

    fn from_drawing(mut grid: Grid, moves: usize, judge: Option<Judge>, dice: &mut Dice) -> Game {
        // Shapes have their weak spot on the left, where the first throw can reach it.
        let mirrored = dice.chance(if moves > 1 { 50 } else { 15 });
        if mirrored {
            grid = grid.mirrored();
        }
        if judge.is_some() || dice.chance(50) {
            if dice.chance(50) {
                prop_up(&mut grid, dice);
            }
            clear_loose(&mut grid);
        } else if dice.chance(60) {
            cut_loose(&mut grid, dice);
        }
        loop {
            let cave = to_cave(&grid);
            if let Some(rows) = throws::choose(&cave, moves, mirrored, judge, dice) {
                return Game::new(cave, rows).expect(IN_CAVE);
            }
            // Every throw broke a promise. One along an empty row never does.
            grid.fill(0..=grid.width, grid.height - 1..=grid.height, 0);
            clear_loose(&mut grid);
        }
    }

    fn draft(&self) -> Draft {
        Draft {
            grid: to_grid(self.cave()),
            moves: self.throws().map(|throw| throw.row).collect(),
        }
    }

    fn from_draft(draft: &Draft, judge: Option<Judge>) -> Option<Game> {
        Cave::new(draft.grid.width, draft.grid.height).ok()?;
        let mut grid = draft.grid.clone();
        if judge.is_some() {
            clear_loose(&mut grid);
        }
        Game::new(to_cave(&grid), draft.moves.iter().copied()).ok()
    }

    fn measures(&self) -> Vec<usize> {
        events::measures(self)
    }

    fn later_starts(&self) -> Vec<Game> {
        let mut play = Play::new(self.cave());
        let mut games = Vec::new();
        let count = self.throws().len();
        for (played, throw) in (1..count).zip(self.throws()) {
            play.throw(throw).expect(IN_CAVE);
            if played <= 2 || (count - played).is_power_of_two() {
                // A game starts from the left, so after an odd number it goes on in a mirror.
                let grid = to_grid(&play.cave());
                let grid = if played % 2 == 0 {
                    grid
                } else {
                    grid.mirrored()
                };
                let rows = self.throws().skip(played).map(|throw| throw.row);
                games.extend(Game::new(to_cave(&grid), rows));
            }
        }
        games.reverse();
        games
    }
}

fn to_grid(cave: &Cave) -> Grid {
    Grid::from_fn(cave.width(), cave.height(), |(column, row)| {
        cave.has_mineral(Cell { row, column }).into()
    })
}

pub(crate) fn to_cave(grid: &Grid) -> Cave {
    Cave::from_fn(grid.width, grid.height, |cell| {
        grid.get((cell.column, cell.row)) != 0
    })
    .expect("the size is within the model's limits")
}

fn clear_loose(grid: &mut Grid) {
    for cell in Play::new(&to_cave(grid)).loose().minerals() {
        grid.set((cell.column, cell.row), 0);
    }
}

/// Empties a band of rows, or scattered cells.
fn cut_loose(grid: &mut Grid, dice: &mut Dice) {
    if dice.chance(50) {
        let row = dice.few(0, grid.height - 1);
        grid.fill(0..=grid.width, row..=row + dice.few(0, grid.height / 2), 0);
    } else {
        grid.punch_holes(dice);
    }
}

/// Stands some of what is loose on stalks.
fn prop_up(grid: &mut Grid, dice: &mut Dice) {
    for Cell { row, column } in Play::new(&to_cave(grid)).loose().minerals() {
        if dice.chance(15) {
            let foot = (0..row).rfind(|&y| grid.get((column, y)) != 0);
            grid.fill(column..=column, foot.unwrap_or(0)..=row, 1);
        }
    }
}
