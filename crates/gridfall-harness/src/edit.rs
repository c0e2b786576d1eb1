//! Changes to a case that need nothing but its format.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::RangeInclusive;

use gridfall_model::format::{self, Field, Role};
use gridfall_model::{Fitting, Grid, Rng, Values, neighbours};

use crate::judge::Judge;
use crate::sizes::Sizes;

/// Which sizes a puzzle's board can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sides {
    /// Any width and any height.
    Free,
    /// As many rows as columns, so that they come and go together.
    Square,
    /// One size only. Fewer filled cells count as smaller.
    Fixed,
    /// There is no board, or its size follows from counts.
    Absent,
}

/// A case that has been changed, and may no longer fit its format.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The values.
    pub values: Values,
    /// Where rows or items were taken out or put in.
    pub at: Option<usize>,
}

impl From<Values> for Edit {
    fn from(values: Values) -> Edit {
        Edit { values, at: None }
    }
}

impl Edit {
    /// A case with a board whose lines have come or gone at some place.
    pub fn of_board(case: &Values, board: Grid, at: usize) -> Edit {
        Edit {
            values: case.with_board(board),
            at: Some(at),
        }
    }

    /// A case with one of its counts changed by so much, at some place.
    pub fn of_count(case: &Values, which: usize, growth: isize, at: usize) -> Edit {
        let mut values = case.clone();
        let (mut counts, _) = values.counts_and_numbers();
        if let Some(count) = counts.get_mut(which) {
            count.value += growth as i64;
        }
        Edit {
            values,
            at: Some(at),
        }
    }
}

/// Edits the cases of one judge.
#[derive(Clone, Debug)]
pub struct Editor {
    /// The judge.
    pub judge: &'static Judge,
    /// Whether every case has to be legal, and not only readable.
    pub legal_only: bool,
    /// Which sizes the board can have.
    pub sides: Sides,
    /// The legal values of the board's cells.
    pub cells: RangeInclusive<u8>,
    /// The legal sizes of an input.
    pub sizes: Sizes,
    /// How far apart the legal widths are, the heights, and the numbers of moves.
    pub(crate) steps: [usize; 3],
    /// Whether a case has a list, such as one of moves.
    pub has_list: bool,
}

impl Editor {
    /// An editor for a judge's legal cases, or for all that it can read.
    pub fn new(judge: &'static Judge, legal_only: bool) -> Editor {
        let outline = format::outline(judge.rules.input);
        let has_sides = outline
            .size(&[Role::Rows, Role::Columns, Role::Side])
            .is_some();
        assert!(
            outline.board.is_some() || !has_sides,
            "in {}, no grid follows `rows`, `columns` or `side`: use `count`",
            judge.name
        );
        let sides = match outline.size(&[Role::Side]) {
            Some(_) => Sides::Square,
            None if has_sides => Sides::Free,
            None if outline.is_board_fixed => Sides::Fixed,
            None => Sides::Absent,
        };
        let board = outline.board.filter(|_| sides != Sides::Absent);
        let (width, height) = board.map_or((1, 1), |(_, width, height)| (width, height));
        let range = |roles: &[Role], otherwise: usize| match outline.size(roles) {
            Some(&Field {
                legal: (low, high), ..
            }) => low as usize..=high.try_into().unwrap_or(usize::MAX),
            None => otherwise..=otherwise,
        };
        let step = |roles: &[Role]| outline.size(roles).map_or(1, |field| field.step as usize);
        Editor {
            judge,
            legal_only,
            sides,
            cells: outline.board.map_or(0..=0, |(cells, ..)| cells.legal()),
            sizes: Sizes {
                width: range(&[Role::Columns, Role::Side], width),
                height: range(&[Role::Rows, Role::Side], height),
                moves: range(&[Role::Count], 0),
                cases: 1..=judge.most_cases,
            },
            steps: [
                step(&[Role::Columns, Role::Side]),
                step(&[Role::Rows, Role::Side]),
                step(&[Role::Count]),
            ],
            has_list: outline.has_list,
        }
    }

    /// The case that an edit leads to, if there is one. What it lacks is drawn.
    pub fn apply(&self, edit: &Edit, rng: &mut Rng) -> Option<Values> {
        let fitting = Fitting {
            legal_only: self.legal_only,
            edited_at: edit.at,
            rng: Some(rng),
            ..Fitting::default()
        };
        self.judge.fit(&edit.values, fitting)
    }

    /// Whether a case has one of these sizes.
    pub fn admits(&self, sizes: &Sizes, case: &Values) -> bool {
        let board = case.board();
        let has_sides = sizes.width.contains(&board.width) && sizes.height.contains(&board.height);
        (has_sides || self.sides == Sides::Absent) && sizes.moves.contains(&case.moves())
    }

    /// What "smaller" means first: the cells of a board; if those cannot vary, the filled ones; and
    /// with no board, the counts.
    pub fn size(&self, case: &Values) -> usize {
        match self.sides {
            Sides::Free | Sides::Square => case.board().cells.len(),
            Sides::Fixed => case.board().count(),
            Sides::Absent => total_count(case),
        }
    }

    /// One small random change that keeps the sides of the board.
    pub fn mutate(&self, edit: &mut Edit, rng: &mut Rng) {
        let values = &mut edit.values;
        let has_board = !values.board().cells.is_empty();
        let has_numbers = !(values.counts.is_empty() && values.numbers.is_empty());
        // Most of a game is its board, so most changes go there.
        if has_board && (!has_numbers || rng.chance(80)) {
            return self.mutate_board(&mut values.grids[0], rng);
        }
        if let Some(list) = values.lists.last_mut().filter(|list| list.len() > 1)
            && rng.chance(20)
        {
            let from = rng.below(list.len());
            let to = rng.below(list.len());
            if rng.chance(50) {
                list.swap(from, to)
            } else {
                list[to] = list[from].clone()
            }
            return;
        }
        let (mut counts, mut numbers) = values.counts_and_numbers();
        if !counts.is_empty() && (numbers.is_empty() || rng.chance(30)) {
            let count = counts.swap_remove(rng.below(counts.len()));
            edit.at = Some(rng.between(0, count.value as usize));
            count.value += rng.pick(&[-1, 1]);
        } else if !numbers.is_empty() {
            let other = numbers[rng.below(numbers.len())].value;
            let number = numbers.swap_remove(rng.below(numbers.len()));
            let any = rng.integer(number.low, number.high.max(number.low));
            let near = number.value.saturating_add(rng.pick(&[-1, 1]));
            let end = rng.pick(&[number.low, number.high]);
            number.value = rng.pick(&[any, any, near, near, other, end]);
        }
    }

    /// Fills a rectangle, turns or mirrors the board, or changes a cell or two.
    fn mutate_board(&self, board: &mut Grid, rng: &mut Rng) {
        let mut any_point = || (rng.below(board.width), rng.below(board.height));
        let (x, y) = any_point();
        let other = any_point();
        let highest = *self.cells.end();
        let value = rng.few(1, highest.into()) as u8;
        match rng.below(10) {
            0 => {
                let right = rng.between(x, board.width);
                let top = rng.between(y, board.height);
                board.fill(x..=right, y..=top, rng.pick(&[0, 1, value]));
            }
            1 if self.sides == Sides::Square && rng.chance(50) => *board = board.turned(),
            1 => *board = board.mirrored(),
            2 | 3 => board.set((x, y), 0),
            // Equal values are what most rules are about.
            4 if highest > 1 => board.set((x, y), board.get(other)),
            5 if highest > 1 => board.set(rng.pick(&neighbours((x, y))), board.get((x, y))),
            // This moves a piece of which there has to be exactly one.
            6 if highest > 1 => {
                let moved = board.get(other);
                board.set(other, board.get((x, y)));
                board.set((x, y), moved);
            }
            _ => board.set((x, y), value),
        }
    }

    /// Takes out or doubles a row or a column, or one of each where the board is square.
    pub fn resize(&self, case: &Values, grows: bool, rng: &mut Rng) -> Edit {
        let (in_columns, in_rows) = match self.sides {
            Sides::Free => rng.pick(&[(true, false), (false, true)]),
            Sides::Square => (true, true),
            Sides::Fixed | Sides::Absent => {
                let growth = if grows { 1 } else { -1 };
                return Edit::of_count(case, 0, growth, rng.below(case.moves()));
            }
        };
        let mut board = case.board().clone();
        let x = rng.below(board.width);
        let y = rng.below(board.height);
        if in_columns {
            board = if grows {
                board.with_column_doubled(x)
            } else {
                board.without_columns(x..x + 1)
            };
        }
        if in_rows {
            board = if grows {
                board.with_row_doubled(y)
            } else {
                board.without_rows(y..y + 1)
            };
        }
        Edit::of_board(case, board, if in_rows { y } else { x })
    }
}

/// The sum of a case's counts, at every depth.
pub(crate) fn total_count(case: &Values) -> usize {
    let mut total = 0;
    case.visit(&mut |part| total += part.counts.iter().map(|count| count.value).sum::<i64>());
    total as usize
}

/// A number that stands for an input or a case. Where two share one, that only costs a candidate.
pub fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
