//! The systematic steps that keep a case's size, and make its cells and numbers plainer.

use std::ops::Range;

use gridfall_model::Values;
use gridfall_model::format::Number;

use super::cuts::{COARSE, FINE};
use super::state::Shrinker;
use crate::edit::Edit;

/// Ways to make a cell simpler, the boldest first. Each is tried on whole runs of cells.
const SIMPLER_CELLS: [fn(u8) -> u8; 4] = [
    |_| 0,
    |value| value.min(1),
    |value| value.min(2),
    |value| value.saturating_sub(1),
];

fn numbers(case: &Values) -> Vec<Number> {
    let mut numbers = Vec::new();
    case.visit(&mut |part| numbers.extend(&part.numbers));
    numbers
}

/// A case in which each number has become what `change` makes of its place and of itself.
fn with_numbers(case: &Values, change: impl Fn(usize, &Number) -> i64) -> Values {
    let mut case = case.clone();
    let (_, numbers) = case.counts_and_numbers();
    for (place, number) in numbers.into_iter().enumerate() {
        number.value = change(place, number);
    }
    case
}

impl<F: AsyncFnMut(&[Values]) -> bool> Shrinker<'_, F> {
    pub(super) async fn simplify(&mut self, pieces: usize) {
        if !self.case().grids.is_empty() {
            self.simplify_cells(pieces).await;
        }
        let simplest = |case: &Values, places: Range<usize>| {
            Edit::from(with_numbers(case, |place, number| {
                if places.contains(&place) {
                    number.simplest()
                } else {
                    number.value
                }
            }))
        };
        self.sweep(pieces, &|case| numbers(case).len(), &simplest)
            .await;
        if pieces == FINE || numbers(self.case()).len() <= COARSE {
            self.lower_numbers().await;
        }
    }

    async fn simplify_cells(&mut self, pieces: usize) {
        let area = |case: &Values| case.board().cells.len();
        for simpler in SIMPLER_CELLS {
            let edit = |case: &Values, places: Range<usize>| {
                let mut case = case.clone();
                for value in &mut case.grids[0].cells[places] {
                    *value = simpler(*value);
                }
                Edit::from(case)
            };
            // Some changes keep a failure only if they are made to every cell at once.
            while self.attempt(edit(self.case(), 0..area(self.case()))).await {}
            self.sweep(pieces, &area, &edit).await;
        }
        if pieces == FINE {
            self.rename_cells().await;
        }
    }

    /// Where values are only names, as colours are, all the cells of one must change together.
    async fn rename_cells(&mut self) {
        for high in 2..=*self.editor.cells.end() {
            for low in 1..high {
                let mut case = self.case().clone();
                for value in &mut case.grids[0].cells {
                    if [low, high].contains(value) {
                        *value = high - *value + low;
                    }
                }
                self.attempt(case).await;
            }
        }
    }

    /// A failure may need numbers to stay equal or in their order, so they first move together.
    async fn lower_numbers(&mut self) {
        let halved = |_, number: &Number| number.value.midpoint(number.simplest());
        while self.attempt(with_numbers(self.case(), halved)).await {}
        let mut place = 0;
        while let Some(&number) = numbers(self.case()).get(place)
            && !self.is_out_of_time()
        {
            self.lower(place, |_, other| other.value == number.value)
                .await;
            self.lower(place, |other, _| other == place).await;
            place += 1;
        }
    }

    /// Seeks the simplest failing value of one number by bisection, and gives it to all that are
    /// `chosen` too.
    async fn lower(&mut self, place: usize, chosen: impl Fn(usize, &Number) -> bool) {
        let start = self.case().clone();
        let Some(&number) = numbers(&start).get(place) else {
            return;
        };
        // Distances from the simplest value: those below `low` are taken to pass, and `high` fails.
        let direction = number.value.cmp(&number.simplest()) as i64;
        let mut low = 0;
        let mut high = number.value.abs_diff(number.simplest());
        while low < high {
            // Most numbers can be tiny, so the search first doubles its way up from there.
            let distance = low.midpoint(high).min(low.saturating_mul(2));
            let value = number.simplest() + direction * distance as i64;
            let changed = |place, other: &Number| {
                if chosen(place, other) {
                    value
                } else {
                    other.value
                }
            };
            if self.attempt(with_numbers(&start, changed)).await {
                high = distance;
            } else {
                low = distance + 1;
            }
        }
    }
}
