//! A toy puzzle: the answer is the sum of a grid of digits.

use gridfall_harness::frames::{Choices, Replay};
use gridfall_harness::legality::Faults;
use gridfall_harness::*;
use gridfall_model::ReadError;

static MESSAGES: Catalogue = Catalogue::new("mistake-top-row-lost = The top row is lost.\n", "");

pub(crate) static SUMS: Judge = Judge {
    name: "sums",
    aliases: &[],
    puzzle: &Sums,
    sizes: Sizes::boards(1..=30, 1..=30)
        .with_moves(0..=0)
        .with_cases(1..=1),
    promises: &[],
    site: &SWEA,
    time: TimeLimit::Stated(1, &[]),
    memory_mb: 256,
    classes: &[
        SizeClass::new([1..=4, 1..=4, 0..=0], 3, 40),
        SizeClass::new([5..=12, 5..=12, 0..=0], 1, 10),
        SizeClass::new([21..=30, 21..=30, 0..=0], 1, 6).costly(),
    ],
    harder: None,
};

/// The grid of an input.
pub(crate) fn grid(input: &str) -> Grid {
    let rows = Vec::from_iter(input.lines().rev().map(str::as_bytes));
    Grid::from_fn(rows[0].len(), rows.len(), |(x, y)| rows[y][x] - b'0')
}

pub(crate) fn sum(grid: &Grid) -> String {
    format!(
        "{}\n",
        grid.cells.iter().map(|&it| u32::from(it)).sum::<u32>()
    )
}

pub(crate) fn sum_without_top(grid: &Grid) -> String {
    sum(&grid.without_rows(grid.height - 1..grid.height))
}

static FACTS: Facts = Facts {
    name: "sums",
    messages: &MESSAGES,
    rules: ["", ""],
    answer_form: AnswerForm::Number,
    shapes: &[
        Shape::new("noise", Sizes::ANY, 1, |dice, size| {
            Grid::from_fn(size.width, size.height, |_| dice.few(0, 9) as u8)
        }),
        Shape::new("nines", Sizes::ANY, 1, |_, size| {
            Grid::from_fn(size.width, size.height, |_| 9)
        }),
    ],
    edits: &Edits {
        sides: Sides::Free,
        moves: Moves::Implied,
        max_value: 9,
        simpler: &[|_| 0, |value| value.saturating_sub(1)],
    },
    mistakes: &[Mistake {
        name: "top-row-lost",
        predict: |input| Prediction::Prints(sum_without_top(&input[0].grid)),
    }],
    oracles: &[],
    tunings: &[],
};

#[derive(Debug)]
struct Sums;

impl Puzzle for Sums {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }
    fn write(&self, input: &[Case]) -> String {
        let rows = input[0].grid.cells.chunks(input[0].grid.width).rev();
        let digits = |row: &[u8]| String::from_iter(row.iter().map(u8::to_string)) + "\n";
        rows.map(digits).collect()
    }
    fn answer(&self, input: &[Case]) -> String {
        sum(&input[0].grid)
    }
    fn confirmed_answer(&self, input: &[Case]) -> String {
        self.answer(input)
    }
    fn keeps_promises(&self, case: &Case, _: &Judge) -> bool {
        case.grid.count() > 0
    }
    fn finish(&self, mut drawn: Case, _: Option<&Judge>, _: &mut Dice) -> Case {
        drawn.grid.cells[0] = drawn.grid.cells[0].max(1);
        drawn
    }
    fn known_cases(&self, _: &Judge) -> Vec<Case> {
        vec![Case::new(grid("0\n1\n"), Vec::new())]
    }
    fn reach(&self, case: &Case) -> Reach {
        Reach {
            measures: vec![case.grid.count()],
            ..Reach::default()
        }
    }
    fn effort(&self, case: &Case, _: &Judge) -> f64 {
        case.area() as f64 / 900.0
    }
    fn mend(&self, case: Case, _: Option<&Judge>) -> Option<Case> {
        Some(case)
    }
    fn shortcuts(&self, _: &Case) -> Vec<Case> {
        Vec::new()
    }
    fn right_play(&self, _: &Case, _: Option<Blame>) -> Vec<Message> {
        Vec::new()
    }

    // A hunt asks for none of these.
    fn read(&self, _: InputText, _: &Judge) -> Result<Vec<Case>, ReadError> {
        unreachable!()
    }
    fn solve(&self, _: InputText, _: &Judge, _: &SolveOptions) -> Result<Solved, ReadError> {
        unreachable!()
    }
    fn check(&self, _: InputText, _: &Judge) -> Result<Faults, ReadError> {
        unreachable!()
    }
    fn story(
        &self,
        _: InputText,
        _: &Judge,
        _: &Choices,
    ) -> Result<Result<Replay, Message>, ReadError> {
        unreachable!()
    }
}
