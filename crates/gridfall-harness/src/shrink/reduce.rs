//! The systematic steps that make an input smaller.

use std::ops::Range;

use gridfall_model::Values;
use gridfall_model::format::Number;

use super::cuts::{COARSE, Cuts, FINE};
use super::state::Shrinker;
use crate::edit::{Edit, Sides};

/// Up to this side, every row of a square board is tried together with every column.
const FEW_LINES: usize = 10;

type Length<'a> = &'a dyn Fn(&Values) -> usize;
type Cut<'a> = &'a dyn Fn(&Values, Range<usize>) -> Edit;

fn rows(case: &Values) -> usize {
    case.board().height
}

fn columns(case: &Values) -> usize {
    case.board().width
}

fn without_rows(case: &Values, cut: Range<usize>) -> Edit {
    Edit::of_board(case, case.board().without_rows(cut.clone()), cut.start)
}

fn without_columns(case: &Values, cut: Range<usize>) -> Edit {
    Edit::of_board(case, case.board().without_columns(cut.clone()), cut.start)
}

fn without_both(case: &Values, rows: Range<usize>, columns: Range<usize>) -> Edit {
    let board = case.board().without_rows(rows.clone());
    Edit::of_board(case, board.without_columns(columns), rows.start)
}

/// The count at this place among all of a case's, at every depth.
fn count(case: &Values, which: usize) -> Option<usize> {
    let mut counts: Vec<Number> = Vec::new();
    case.visit(&mut |part| counts.extend(&part.counts));
    counts.get(which).map(|count| count.value as usize)
}

impl<F: AsyncFnMut(&[Values]) -> bool> Shrinker<'_, F> {
    /// Takes every step, and gives the smallest failing input.
    pub(crate) async fn finish(mut self) -> Vec<Values> {
        self.reduce_input(COARSE).await;
        for index in 0..self.input.len() {
            self.index = index;
            self.follow_measures().await;
            self.explore().await;
        }
        self.reduce_input(FINE).await;
        self.input
    }

    /// One case may be needed only for what it leaves behind for the next, so making either
    /// smaller can free the other.
    async fn reduce_input(&mut self, pieces: usize) {
        loop {
            let before = self.input.clone();
            self.drop_cases().await;
            if self.input.len() > 1 {
                self.cut_together(pieces).await;
            }
            for index in 0..self.input.len() {
                self.index = index;
                self.reduce(pieces).await;
            }
            if self.input == before {
                return;
            }
        }
    }

    async fn drop_cases(&mut self) {
        let mut cuts = Cuts::new(self.input.len(), FINE);
        while let Some(cut) = cuts.next(self.input.len()) {
            let mut input = self.input.clone();
            input.drain(cut);
            self.attempt_input(input).await;
        }
    }

    /// Takes the same rows or columns out of every case, for cases that must stay alike.
    async fn cut_together(&mut self, pieces: usize) {
        let sides: [(Length, Cut); 2] = [(&rows, &without_rows), (&columns, &without_columns)];
        for (length, without) in sides {
            let shortest = |input: &[Values]| input.iter().map(length).min().unwrap_or(0);
            let mut cuts = Cuts::new(shortest(&self.input), pieces);
            while let Some(cut) = cuts.next(shortest(&self.input)) {
                let smaller = |case| {
                    let smaller = self
                        .editor
                        .apply(&without(case, cut.clone()), &mut self.rng);
                    smaller.filter(|smaller| length(smaller) < length(case))
                };
                if let Some(input) = self.input.iter().map(smaller).collect() {
                    self.attempt_input(input).await;
                }
            }
        }
    }

    /// Repeats every step on the current case until none helps.
    pub(super) async fn reduce(&mut self, pieces: usize) {
        while !self.is_out_of_time() {
            let before = self.case().clone();
            self.lower_counts(pieces).await;
            for case in (self.editor.judge.hooks.shortcuts)(self.case()) {
                if self.attempt(case).await {
                    break;
                }
            }
            match self.editor.sides {
                Sides::Square => self.cut_square(pieces).await,
                Sides::Free | Sides::Fixed => {
                    self.sweep(pieces, &rows, &without_rows).await;
                    self.sweep(pieces, &columns, &without_columns).await;
                }
                Sides::Absent => {}
            }
            if *self.case() == before {
                self.simplify(pieces).await;
            }
            if *self.case() == before {
                return;
            }
        }
    }

    /// Whatever a count stands for goes with it: the items of a list, or the vertices of a graph.
    async fn lower_counts(&mut self, pieces: usize) {
        let mut which = 0;
        while count(self.case(), which).is_some() && which < pieces {
            let length = |case: &Values| count(case, which).unwrap_or(0);
            let without = |case: &Values, cut: Range<usize>| {
                Edit::of_count(case, which, -(cut.len() as isize), cut.start)
            };
            self.sweep(pieces, &length, &without).await;
            which += 1;
        }
    }

    /// Rows go with the columns that cross them on either diagonal, and at last with any.
    async fn cut_square(&mut self, pieces: usize) {
        let rising: Cut = &|case, cut| without_both(case, cut.clone(), cut);
        let falling: Cut = &|case, cut| {
            let mirrored = columns(case) - cut.end..columns(case) - cut.start;
            without_both(case, cut, mirrored)
        };
        self.sweep(pieces, &rows, rising).await;
        self.sweep(pieces, &rows, falling).await;
        let case = self.case().clone();
        for (x, y) in case.board().points().filter(|_| rows(&case) <= FEW_LINES) {
            if self.attempt(without_both(&case, y..y + 1, x..x + 1)).await {
                return;
            }
        }
    }

    /// Tries an edit on ever shorter ranges of something that the case has `length` of.
    pub(super) async fn sweep(&mut self, pieces: usize, length: Length<'_>, edit: Cut<'_>) {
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
