//! Bricks: balls set off chains of blasts, and the fewest bricks are to be left.
//!
//! In a [`Case`], a cell is a brick's value and each move is one ball.

mod edit;
mod judges;
mod known;
mod legality;
mod oracles;
mod patterns;
mod reach;
mod right_play;
mod rule;
mod shapes;
mod solve;
mod story;
mod wrong;

use gridfall_harness::frames::{Choices, Replay};
use gridfall_harness::legality::Faults;
use gridfall_harness::{
    AnswerForm, Blame, Case, Catalogue, Dice, Edits, Facts, Grid, InputText, Judge, Message, Moves,
    Puzzle, Reach, Sides, SolveOptions, Solved, Tuning, catalogue,
};
use gridfall_model::bricks::{Game, Wall, read, write};
use gridfall_model::{Cell, ReadError};

pub use judges::BRICKS;

static MESSAGES: Catalogue = catalogue!("messages");

static FACTS: Facts = Facts {
    name: "bricks",
    messages: &MESSAGES,
    rules: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
    answer_form: AnswerForm::Labelled,
    shapes: shapes::SHAPES,
    edits: &Edits {
        sides: Sides::Free,
        moves: Moves::Counted,
        max_value: 9,
        simpler: &[|_| 0, |value| value.min(1), |value| value.saturating_sub(1)],
    },
    mistakes: wrong::MISTAKES,
    oracles: oracles::ORACLES,
    tunings: &[Tuning::Budget, Tuning::Memory],
};

/// The puzzle.
#[derive(Debug)]
pub struct Bricks;

impl Puzzle for Bricks {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn read(&self, text: InputText, _: &Judge) -> Result<Vec<Case>, ReadError> {
        Ok(text.read(read)?.iter().map(to_case).collect())
    }

    fn write(&self, input: &[Case]) -> String {
        write(&Vec::from_iter(input.iter().map(to_game)))
    }

    fn answer(&self, input: &[Case]) -> String {
        solve::answer(input, gridfall_solver::bricks::solve)
    }

    fn confirmed_answer(&self, input: &[Case]) -> String {
        solve::answer(input, gridfall_reference::bricks::solve)
    }

    fn keeps_promises(&self, case: &Case, _: &Judge) -> bool {
        !rule::has_gap(&case.grid)
    }

    fn finish(&self, drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
        edit::finish(drawn, judge, dice)
    }

    fn known_cases(&self, _: &Judge) -> Vec<Case> {
        known::cases()
    }

    fn reach(&self, case: &Case) -> Reach {
        reach::reach(case)
    }

    fn effort(&self, case: &Case, _: &Judge) -> f64 {
        let sequences = (case.grid.width as f64).powi(case.moves.len() as i32);
        sequences / 12_f64.powi(4) * case.area() as f64 / (12.0 * 15.0)
    }

    fn mend(&self, case: Case, judge: Option<&Judge>) -> Option<Case> {
        edit::mend(case, judge)
    }

    fn shortcuts(&self, case: &Case) -> Vec<Case> {
        edit::later_starts(case)
    }

    fn right_play(&self, case: &Case, _: Option<Blame>) -> Vec<Message> {
        vec![right_play::tell(case)]
    }

    fn solve(
        &self,
        text: InputText,
        _: &Judge,
        options: &SolveOptions,
    ) -> Result<Solved, ReadError> {
        Ok(solve::solve(&text.read(read)?, options))
    }

    fn check(&self, text: InputText, judge: &Judge) -> Result<Faults, ReadError> {
        Ok(legality::check(text, &text.read(read)?, judge))
    }

    fn story(
        &self,
        text: InputText,
        _: &Judge,
        choices: &Choices,
    ) -> Result<Result<Replay, Message>, ReadError> {
        Ok(story::story(&text.read(read)?, choices))
    }
}

/// A game as plain numbers.
pub fn to_case(game: &Game) -> Case {
    Case::new(to_grid(game.wall()), vec![0; game.balls()])
}

/// The game that a playable case stands for.
pub fn to_game(case: &Case) -> Game {
    Game::new(to_wall(&case.grid), case.moves.len()).expect("the balls are within the limit")
}

fn to_grid(wall: &Wall) -> Grid {
    Grid::from_fn(wall.width(), wall.height(), |(column, row)| {
        wall.value(Cell { row, column })
    })
}

fn to_wall(grid: &Grid) -> Wall {
    let value = |cell: Cell| grid.get((cell.column, cell.row));
    Wall::from_fn(grid.width, grid.height, value)
        .expect("the size and values are within the limits")
}
