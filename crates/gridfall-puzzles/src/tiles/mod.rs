//! 2048: moves slide the tiles and join equal ones, and the largest tile wins.
//!
//! In a [`Case`], a tile of 2 to the power `e` is `e`, and the judge fixes the number of moves.

mod judges;
mod known;
mod legality;
mod oracles;
mod reach;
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
use gridfall_model::limits::{MAX_BOARD_SIDE, MAX_MOVES, MAX_TILE_SUM};
use gridfall_model::tiles::{Board, Direction, Game, read};
use gridfall_model::{Cell, ReadError};

pub use judges::{TILES, TILES_HARD};

static MESSAGES: Catalogue = catalogue!("messages");

/// The judges' largest tile, 1024.
const HIGHEST: u8 = 10;

static FACTS: Facts = Facts {
    name: "tiles",
    messages: &MESSAGES,
    rules: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
    answer_form: AnswerForm::Number,
    shapes: shapes::SHAPES,
    edits: &Edits {
        sides: Sides::Square,
        moves: Moves::Implied,
        max_value: HIGHEST,
        simpler: &[|_| 0, |value| value.saturating_sub(1)],
    },
    mistakes: wrong::MISTAKES,
    oracles: oracles::ORACLES,
    tunings: &[Tuning::Budget, Tuning::Memory, Tuning::Moves],
};

/// The puzzle.
#[derive(Debug)]
pub struct Tiles;

impl Puzzle for Tiles {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn read(&self, text: InputText, judge: &Judge) -> Result<Vec<Case>, ReadError> {
        let grid = to_grid(&text.read(read)?);
        Ok(vec![Case::new(grid, vec![0; judges::moves(judge)])])
    }

    fn write(&self, input: &[Case]) -> String {
        input.iter().map(|it| to_game(it).to_string()).collect()
    }

    fn answer(&self, input: &[Case]) -> String {
        format!(
            "{}\n",
            gridfall_solver::tiles::solve(&to_game(&input[0])).largest
        )
    }

    fn confirmed_answer(&self, input: &[Case]) -> String {
        format!("{}\n", oracles::slow_answer(&input[0]))
    }

    fn keeps_promises(&self, case: &Case, _: &Judge) -> bool {
        (1..=HIGHEST).contains(&rule::highest(&case.grid))
    }

    fn finish(&self, drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case {
        shapes::finish(drawn, judge, dice)
    }

    fn known_cases(&self, judge: &Judge) -> Vec<Case> {
        known::cases(judges::moves(judge))
    }

    fn reach(&self, case: &Case) -> Reach {
        reach::reach(case)
    }

    fn effort(&self, case: &Case, judge: &Judge) -> f64 {
        let area = case.area() as f64;
        // A program for the harder judge prunes, which works best where few boards are possible.
        match judge.harder {
            Some(_) => area / 4_000.0,
            None => (area * area / 10_000.0).min(3.0),
        }
    }

    fn mend(&self, case: Case, _: Option<&Judge>) -> Option<Case> {
        let Grid { width, height, .. } = case.grid;
        let sum: u128 = case
            .grid
            .cells
            .iter()
            .map(|&it| u128::from(value(it)))
            .sum();
        let is_playable = width == height
            && width <= MAX_BOARD_SIDE
            && case.moves.len() <= MAX_MOVES
            && sum <= MAX_TILE_SUM.into();
        is_playable.then_some(case)
    }

    fn shortcuts(&self, case: &Case) -> Vec<Case> {
        let after = |direction| case.with_grid(rule::slide(&case.grid, direction));
        Direction::ALL.map(after).into()
    }

    fn right_play(&self, case: &Case, _: Option<Blame>) -> Vec<Message> {
        vec![story::best_play_in_words(&to_game(case))]
    }

    fn solve(
        &self,
        text: InputText,
        judge: &Judge,
        options: &SolveOptions,
    ) -> Result<Solved, ReadError> {
        let moves = options.moves.unwrap_or(judges::moves(judge));
        Ok(solve::solve(&game(text.read(read)?, moves), options))
    }

    fn check(&self, text: InputText, judge: &Judge) -> Result<Faults, ReadError> {
        Ok(legality::check(text, &game(text.read(read)?, 0), judge))
    }

    fn story(
        &self,
        text: InputText,
        judge: &Judge,
        choices: &Choices,
    ) -> Result<Result<Replay, Message>, ReadError> {
        let game = game(text.read(read)?, judges::moves(judge));
        Ok(story::story(&game, choices))
    }
}

/// The game that a playable case stands for.
pub fn to_game(case: &Case) -> Game {
    let tile = |cell: Cell| value(case.grid.get((cell.column, cell.row)));
    let board = Board::from_fn(case.grid.width, tile).expect("the board is within the limits");
    game(board, case.moves.len())
}

fn game(board: Board, moves: usize) -> Game {
    Game::new(board, moves).expect("the moves are within the limit")
}

fn to_grid(board: &Board) -> Grid {
    Grid::from_fn(board.side(), board.side(), |(x, y)| {
        board.row_exponents(y)[x]
    })
}

/// The tile that a cell stands for, or 0.
fn value(exponent: u8) -> u64 {
    (1 << exponent) & !1
}

/// What scripts call a move. It never changes.
fn name(direction: Direction) -> &'static str {
    ["left", "right", "up", "down"][direction as usize]
}
