//! The harness for the bricks puzzle.

mod events;
mod known;
mod legality;
pub mod oracles;
mod shapes;
mod trial;
mod wrong;

use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Wall, write};
use gridfall_solver::bricks::{Play, solve};

pub use events::events;
pub use legality::check;
pub use trial::{every_oracle, trial, trial_game};

use crate::draft::{Draft, Grid};
use crate::{Dice, Judge, Mistake, Puzzle, Shape};

impl Puzzle for Game {
    const SHAPES: &'static [Shape] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Game>] = wrong::MISTAKES;
    const MAX_VALUE: u8 = 9;

    fn input(file: &[Game]) -> String {
        write(file)
    }

    fn output(file: &[Game]) -> String {
        answer_lines(file.iter().map(|game| solve(game).remaining))
    }

    fn reference_output(file: &[Game]) -> String {
        let solutions = file.iter().map(gridfall_reference::bricks::solve);
        answer_lines(solutions.map(|solution| solution.remaining))
    }

    fn is_legal(file: &[Game], _: Judge) -> bool {
        check(file).is_legal()
    }

    fn known_cases(_: Judge) -> Vec<Game> {
        let mut games = known::games();
        games.sort_by_key(Game::area);
        games
    }

    fn from_drawing(mut grid: Grid, moves: usize, judge: Option<Judge>, dice: &mut Dice) -> Game {
        grid.close_gaps();
        if judge.is_none() && dice.chance(25) {
            grid.punch_holes(dice);
        }
        to_game(
            &if dice.chance(50) {
                grid.mirrored()
            } else {
                grid
            },
            moves,
        )
    }

    fn draft(&self) -> Draft {
        Draft {
            grid: to_grid(self.wall()),
            moves: vec![0; self.balls()],
        }
    }

    fn from_draft(draft: &Draft, judge: Option<Judge>) -> Option<Game> {
        Wall::new(draft.grid.width, draft.grid.height).ok()?;
        let mut grid = draft.grid.clone();
        if judge.is_some() {
            grid.close_gaps();
        }
        Some(to_game(&grid, draft.moves.len()))
    }

    fn measures(&self) -> Vec<usize> {
        events::measures(self)
    }

    fn later_starts(&self) -> Vec<Game> {
        let after_ball = |column| {
            let mut play = Play::new(self.wall());
            play.drop_ball(column).ok()?;
            Game::new(play.wall(), self.balls().checked_sub(1)?).ok()
        };
        (0..self.wall().width()).filter_map(after_ball).collect()
    }
}

fn answer_lines(answers: impl Iterator<Item = impl std::fmt::Display>) -> String {
    let lines = (1..).zip(answers);
    lines
        .map(|(case, answer)| format!("#{case} {answer}\n"))
        .collect()
}

fn to_grid(wall: &Wall) -> Grid {
    Grid::from_fn(wall.width(), wall.height(), |(column, row)| {
        wall.value(Cell { row, column })
    })
}

pub(crate) fn to_game(grid: &Grid, balls: usize) -> Game {
    Wall::from_fn(grid.width, grid.height, |cell| {
        grid.get((cell.column, cell.row))
    })
    .and_then(|wall| Game::new(wall, balls))
    .expect("the sizes and values are within the model's limits")
}
