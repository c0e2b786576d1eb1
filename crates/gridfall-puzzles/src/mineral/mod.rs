//! Mineral: sticks break a cave, and clusters that come loose fall as rigid pieces.
//!
//! In a [`Case`], a mineral is a 1 and a move is the row of a throw.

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
mod throws;
mod wrong;

use gridfall_harness::frames::{Choices, Replay};
use gridfall_harness::legality::Faults;
use gridfall_harness::{
    AnswerForm, Blame, Case, Catalogue, Dice, Edits, Facts, Grid, InputText, Judge, Message, Moves,
    Puzzle, Reach, Sides, SolveOptions, Solved, catalogue,
};
use gridfall_model::mineral::{Cave, Game, read};
use gridfall_model::{Cell, ReadError};

pub use judges::{MINERAL, MINERAL2};

static MESSAGES: Catalogue = catalogue!("messages");

const IN_CAVE: &str = "a game's throws are in its cave";

static FACTS: Facts = Facts {
    name: "mineral",
    messages: &MESSAGES,
    rules: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
    answer_form: AnswerForm::Board(".x"),
    shapes: shapes::SHAPES,
    edits: &Edits {
        sides: Sides::Free,
        moves: Moves::Rows,
        max_value: 1,
        simpler: &[|_| 0],
    },
    mistakes: wrong::MISTAKES,
    oracles: oracles::ORACLES,
    tunings: &[],
};

/// The puzzle.
#[derive(Debug)]
pub struct Mineral;

impl Puzzle for Mineral {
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
        solve::answer(input, gridfall_solver::mineral::solve)
    }

    fn confirmed_answer(&self, input: &[Case]) -> String {
        solve::answer(input, gridfall_reference::mineral::solve)
    }

    fn keeps_promises(&self, case: &Case, judge: &Judge) -> bool {
        legality::keeps_promises(case, judge)
    }

    fn finish(&self, drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
        edit::finish(drawn, judge, dice)
    }

    fn known_cases(&self, judge: &Judge) -> Vec<Case> {
        let cases = known::cases().into_iter();
        cases.filter(|case| judge.could_give(case)).collect()
    }

    fn reach(&self, case: &Case) -> Reach {
        reach::reach(case)
    }

    fn effort(&self, case: &Case, _: &Judge) -> f64 {
        case.area() as f64 * case.moves.len() as f64 / 100_f64.powi(3)
    }

    fn mend(&self, case: Case, judge: Option<&Judge>) -> Option<Case> {
        edit::mend(case, judge)
    }

    fn shortcuts(&self, case: &Case) -> Vec<Case> {
        edit::later_starts(case)
    }

    fn right_play(&self, case: &Case, blame: Option<Blame>) -> Vec<Message> {
        blame.map_or(Vec::new(), |blame| right_play::tell(case, blame))
    }

    fn solve(
        &self,
        text: InputText,
        judge: &Judge,
        options: &SolveOptions,
    ) -> Result<Solved, ReadError> {
        Ok(solve::solve(&text.read(read)?, judge, options))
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
    let rows = game.throws().map(|throw| throw.row);
    Case::new(to_grid(game.cave()), rows.collect())
}

/// The game that a playable case stands for.
pub fn to_game(case: &Case) -> Game {
    Game::new(to_cave(&case.grid), case.moves.iter().copied()).expect(IN_CAVE)
}

fn to_grid(cave: &Cave) -> Grid {
    Grid::from_fn(cave.width(), cave.height(), |(column, row)| {
        cave.has_mineral(Cell { row, column }).into()
    })
}

fn to_cave(grid: &Grid) -> Cave {
    let has_mineral = |cell: Cell| grid.get((cell.column, cell.row)) != 0;
    Cave::from_fn(grid.width, grid.height, has_mineral).expect("the size is within the limits")
}
