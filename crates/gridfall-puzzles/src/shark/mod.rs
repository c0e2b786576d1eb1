//! Shark: each round removes the best group of blocks, and the board turns.
//!
//! In a [`Case`], the setting is M and there are no moves. Cells go from simple to less so: 0 is a
//! black block, 1 to 5 are the judge's colours, 6 is a rainbow, and further colours follow it.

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
use gridfall_model::shark::{Block, Board, Game, read};
use gridfall_model::{Cell, ReadError};

pub use judges::SHARK;

static MESSAGES: Catalogue = catalogue!("messages");

/// The most colours that the judge gives.
const COLOURS: usize = 5;
const BLACK: u8 = 0;
const RAINBOW: u8 = COLOURS as u8 + 1;
/// Only play makes such a cell.
const EMPTY: u8 = u8::MAX;

static FACTS: Facts = Facts {
    name: "shark",
    messages: &MESSAGES,
    rules: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
    answer_form: AnswerForm::Number,
    shapes: shapes::SHAPES,
    edits: &Edits {
        sides: Sides::Square,
        moves: Moves::Implied,
        max_value: RAINBOW,
        simpler: &[|_| BLACK, |value| value.min(1), |value| value.min(2)],
    },
    mistakes: wrong::MISTAKES,
    oracles: oracles::ORACLES,
    tunings: &[],
};

/// The puzzle.
#[derive(Debug)]
pub struct Shark;

impl Puzzle for Shark {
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
        solve::answer(input, gridfall_solver::shark::solve)
    }

    fn confirmed_answer(&self, input: &[Case]) -> String {
        solve::answer(input, gridfall_reference::shark::solve)
    }

    fn keeps_promises(&self, case: &Case, _: &Judge) -> bool {
        (highest_colour(&case.grid).max(1)..=COLOURS).contains(&case.setting)
    }

    fn finish(&self, drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
        edit::finish(drawn.grid, judge, dice)
    }

    fn known_cases(&self, _: &Judge) -> Vec<Case> {
        known::cases()
    }

    fn reach(&self, case: &Case) -> Reach {
        reach::reach(&case.grid)
    }

    fn effort(&self, case: &Case, _: &Judge) -> f64 {
        // Each round looks at the whole board, and there are more rounds the more varied it is.
        let pairs = case.grid.cells.windows(2);
        let changes = pairs.filter(|it| it[0] != it[1] && it[1] != BLACK).count();
        (case.area() * (changes + 10)) as f64 * 8e-7
    }

    fn mend(&self, case: Case, judge: Option<&Judge>) -> Option<Case> {
        edit::mend(case, judge)
    }

    fn shortcuts(&self, case: &Case) -> Vec<Case> {
        edit::shorter_games(case)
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
    Case {
        setting: game.colours(),
        ..Case::new(to_grid(game.board()), Vec::new())
    }
}

/// The game that a playable case stands for.
pub fn to_game(case: &Case) -> Game {
    let block = |cell: Cell| Some(to_block(case.grid.get((cell.column, cell.row))));
    let game = Board::from_fn(case.grid.width, block).and_then(|it| Game::new(it, case.setting));
    game.expect("the size and the colours are within the limits")
}

fn to_grid(board: &Board) -> Grid {
    Grid::from_fn(board.side(), board.side(), |(column, row)| {
        board.block(Cell { row, column }).map_or(EMPTY, to_value)
    })
}

fn to_value(block: Block) -> u8 {
    match block {
        Block::Black => BLACK,
        Block::Rainbow => RAINBOW,
        Block::Colour(colour) => colour + u8::from(colour >= RAINBOW),
    }
}

fn to_block(value: u8) -> Block {
    match value {
        BLACK => Block::Black,
        RAINBOW => Block::Rainbow,
        _ => Block::Colour(value - u8::from(value > RAINBOW)),
    }
}

/// The highest colour on a full board, or 0 if it has none.
fn highest_colour(board: &Grid) -> usize {
    let colours = board.cells.iter().map(|&value| match to_block(value) {
        Block::Colour(colour) => colour.into(),
        Block::Black | Block::Rainbow => 0,
    });
    colours.fold(0, usize::max)
}
