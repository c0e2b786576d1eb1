//! The systematic steps, each of which only takes something away.

use std::ops::Range;

use super::{Cuts, FINE, Shrinker};
use crate::{Case, Moves, Sides};

/// Up to this side, every row of a square board is tried together with every column.
const FEW_LINES: usize = 10;

type Length = fn(&Case) -> usize;
type Edit<'a> = &'a dyn Fn(&Case, Range<usize>) -> Case;

const MOVES: Length = |case| case.moves.len();
const ROWS: Length = |case| case.grid.height;
const COLUMNS: Length = |case| case.grid.width;

impl<F: AsyncFnMut(&[Case]) -> bool> Shrinker<'_, F> {
    /// Repeats every step on the current case until none helps.
    pub(super) async fn reduce(&mut self, pieces: usize) {
        while !self.is_out_of_time() {
            let before = self.case().clone();
            if self.bounds.edits.moves != Moves::Implied {
                self.sweep(pieces, MOVES, &Case::without_moves).await;
            }
            for case in self.bounds.puzzle.shortcuts(self.case()) {
                if self.attempt(case).await {
                    break;
                }
            }
            if self.bounds.edits.sides == Sides::Square {
                self.cut_square(pieces).await;
            } else {
                self.sweep(pieces, ROWS, &Case::without_rows).await;
                self.sweep(pieces, COLUMNS, &Case::without_columns).await;
            }
            if *self.case() == before {
                self.simplify_values(pieces).await;
            }
            if *self.case() == before {
                return;
            }
        }
    }

    /// Takes the same rows or columns out of every case, for cases that must stay alike.
    pub(super) async fn cut_together(&mut self, pieces: usize) {
        let sides: [(Length, Edit); 2] = [
            (ROWS, &Case::without_rows),
            (COLUMNS, &Case::without_columns),
        ];
        for (length, without) in sides {
            let shortest = |input: &[Case]| input.iter().map(length).min().unwrap_or(0);
            let mut cuts = Cuts::new(shortest(&self.input), pieces);
            while let Some(cut) = cuts.next(shortest(&self.input)) {
                let smaller = |case| self.bounds.mend(without(case, cut.clone()));
                if let Some(input) = self.input.iter().map(smaller).collect() {
                    self.attempt_input(input).await;
                }
            }
        }
    }

    /// Rows go with the columns that cross them on either diagonal, and at last with any.
    async fn cut_square(&mut self, pieces: usize) {
        let rising: Edit = &|case, cut| case.without_rows(cut.clone()).without_columns(cut);
        let falling: Edit = &|case, cut| {
            let columns = case.grid.width - cut.end..case.grid.width - cut.start;
            case.without_rows(cut).without_columns(columns)
        };
        self.sweep(pieces, ROWS, rising).await;
        self.sweep(pieces, ROWS, falling).await;
        let case = self.case().clone();
        for (x, y) in case.grid.points().filter(|_| ROWS(&case) <= FEW_LINES) {
            let smaller = case.without_rows(y..y + 1).without_columns(x..x + 1);
            if self.attempt(smaller).await {
                return;
            }
        }
    }

    async fn simplify_values(&mut self, pieces: usize) {
        for simpler in self.bounds.edits.simpler {
            let edit = |case: &Case, cells: Range<usize>| {
                let mut case = case.clone();
                (case.grid.cells[cells].iter_mut()).for_each(|value| *value = simpler(*value));
                case
            };
            // Some changes keep a failure only if they are made to every cell at once.
            while self.attempt(edit(self.case(), 0..self.case().area())).await {}
            self.sweep(pieces, Case::area, &edit).await;
        }
        if pieces == FINE {
            self.rename_values().await;
        }
        let to_the_floor = |case: &Case, moves: Range<usize>| {
            let mut case = case.clone();
            case.moves[moves].fill(0);
            case
        };
        self.sweep(pieces, MOVES, &to_the_floor).await;
        for setting in 0..self.case().setting {
            let case = self.case().clone();
            self.attempt(Case { setting, ..case }).await;
        }
    }

    /// Where values are only names, as colours are, all the cells of one must change together.
    async fn rename_values(&mut self) {
        for high in 2..=self.bounds.edits.max_value {
            for low in 1..high {
                let mut case = self.case().clone();
                for value in &mut case.grid.cells {
                    if [low, high].contains(value) {
                        *value = low + high - *value;
                    }
                }
                self.attempt(case).await;
            }
        }
    }

    /// Tries an edit on ever shorter ranges of something that the case has `length` of.
    async fn sweep(&mut self, pieces: usize, length: Length, edit: Edit<'_>) {
        let mut cuts = Cuts::new(length(self.case()), pieces);
        while !self.is_out_of_time()
            && let Some(cut) = cuts.next(length(self.case()))
        {
            self.attempt(edit(self.case(), cut)).await;
        }
        // A coarse sweep of a long side stops short of single lines, and the ends often can go.
        let last = length(self.case());
        if last > pieces {
            self.attempt(edit(self.case(), last - 1..last)).await;
            self.attempt(edit(self.case(), 0..1)).await;
        }
    }
}
