//! Puyo: groups of four or more pop, the rest fall, and the steps of the chain are counted.
//!
//! In a [`Case`], a cell is 0 or a colour from 1, and there are no moves.

mod edit;
mod judges;
mod known;
mod legality;
mod oracles;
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
    Puzzle, Reach, Sides, SolveOptions, Solved, catalogue,
};
use gridfall_model::puyo::{Colour, Field, Game, read};
use gridfall_model::{Cell, ReadError};

pub use judges::PUYO;

static MESSAGES: Catalogue = catalogue!("messages");

const COLOURS: usize = Colour::ALL.len();

static FACTS: Facts = Facts {
    name: "puyo",
    messages: &MESSAGES,
    rules: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
    answer_form: AnswerForm::Number,
    shapes: shapes::SHAPES,
    edits: &Edits {
        sides: Sides::Fixed,
        moves: Moves::Implied,
        max_value: COLOURS as u8,
        simpler: &[|_| 0, |colour| colour.min(1), |colour| colour.min(2)],
    },
    mistakes: wrong::MISTAKES,
    oracles: oracles::ORACLES,
    tunings: &[],
};

/// The puzzle.
#[derive(Debug)]
pub struct Puyo;

impl Puzzle for Puyo {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn read(&self, text: InputText, _: &Judge) -> Result<Vec<Case>, ReadError> {
        Ok(vec![to_case(&text.read(read)?)])
    }

    fn write(&self, input: &[Case]) -> String {
        input.iter().map(|it| to_game(it).to_string()).collect()
    }

    fn answer(&self, input: &[Case]) -> String {
        solve::answer(input, gridfall_solver::puyo::solve)
    }

    fn confirmed_answer(&self, input: &[Case]) -> String {
        solve::answer(input, gridfall_reference::puyo::solve)
    }

    fn keeps_promises(&self, case: &Case, _: &Judge) -> bool {
        rule::floating(&case.grid).next().is_none()
    }

    fn finish(&self, drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
        edit::finish(&drawn.grid, judge, dice)
    }

    fn known_cases(&self, _: &Judge) -> Vec<Case> {
        known::cases()
    }

    fn reach(&self, case: &Case) -> Reach {
        reach::reach(&case.grid)
    }

    fn effort(&self, case: &Case, _: &Judge) -> f64 {
        (case.area() + 10 * case.grid.count()) as f64 * 1e-6
    }

    fn mend(&self, case: Case, judge: Option<&Judge>) -> Option<Case> {
        edit::mend(&case.grid, judge)
    }

    fn shortcuts(&self, case: &Case) -> Vec<Case> {
        edit::shorter_chains(case)
    }

    fn right_play(&self, case: &Case, _: Option<Blame>) -> Vec<Message> {
        right_play::tell(&to_game(case))
    }

    fn solve(
        &self,
        text: InputText,
        _: &Judge,
        options: &SolveOptions,
    ) -> Result<Solved, ReadError> {
        Ok(solve::solve(&text.read(read)?, options))
    }

    fn check(&self, text: InputText, _: &Judge) -> Result<Faults, ReadError> {
        Ok(legality::check(text, &text.read(read)?))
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
    Case::new(to_grid(game.field()), Vec::new())
}

/// The game that a playable case stands for.
pub fn to_game(case: &Case) -> Game {
    let colour = |cell: Cell| to_colour(case.grid.get((cell.column, cell.row)));
    Game::new(Field::from_fn(colour))
}

fn to_grid(field: &Field) -> Grid {
    Grid::from_fn(Field::WIDTH, Field::HEIGHT, |(column, row)| {
        let colour = field.colour(Cell { row, column });
        colour.map_or(0, |colour| colour as u8 + 1)
    })
}

fn to_colour(value: u8) -> Option<Colour> {
    Some(Colour::ALL[usize::from(value.checked_sub(1)?)])
}

fn colour_name(colour: Colour) -> Message {
    MESSAGES.message(format!("colour-{}", colour.letter()))
}
