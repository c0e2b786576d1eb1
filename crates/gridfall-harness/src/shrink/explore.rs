//! The random steps, which may add something in order to take more away.

use super::{Bounds, COARSE, Shrinker};
use crate::{Case, Dice, Grid, Moves, Recipe, Sides, Sizes};

/// How many runs of the test may go by without a smaller board, for each cell of the board.
const RUNS_PER_CELL: usize = 60;
/// More where the sides are not free: the next size down is then much smaller, and seldom fails.
const RUNS_PER_BOUND_CELL: usize = 150;
const MOST_RUNS: usize = 2_500;
/// Most candidates for a tiny board are illegal or have been seen, and cost no run.
const CANDIDATES_PER_RUN: usize = 4;

impl<F: AsyncFnMut(&[Case]) -> bool> Shrinker<'_, F> {
    /// Wanders among failing cases of the current size, and keeps looking for a smaller one.
    pub(super) async fn explore(&mut self) {
        // The last pass, and any other case of the input, need some of the time too.
        let (shares, spent) = (self.input.len() - self.index, (self.bounds.spent)());
        let stop = spent + (1.0 - spent) * 0.75 / shares as f64;
        let mut dice = Dice::seeded(0, 0);
        while self.find_smaller(&mut dice, stop).await {
            self.reduce(COARSE).await;
        }
    }

    async fn find_smaller(&mut self, dice: &mut Dice, stop: f64) -> bool {
        let stop = stop.min((self.bounds.spent)() + self.bounds.patience);
        let mut wanderer = self.case().clone();
        let size = self.bounds.edits.size(&wanderer);
        let runs = MOST_RUNS.min(match self.bounds.edits.sides {
            Sides::Free => size * RUNS_PER_CELL,
            Sides::Square | Sides::Fixed => size * RUNS_PER_BOUND_CELL,
        });
        let last_run = self.tested.len() + runs;
        for _ in 0..runs * CANDIDATES_PER_RUN {
            if (self.bounds.spent)() >= stop || self.tested.len() >= last_run {
                break;
            }
            let candidate = self.bounds.candidate(&wanderer, dice);
            let Some(case) = candidate.filter(|it| self.bounds.edits.size(it) <= size) else {
                continue;
            };
            let input = self.input_with(&case);
            if !self.fails(&input).await {
                continue;
            }
            if self.is_simpler(&case) {
                self.input = input;
            }
            if self.bounds.edits.size(&case) < size {
                return true;
            }
            wanderer = case;
        }
        false
    }
}

impl Bounds<'_> {
    fn candidate(&self, wanderer: &Case, dice: &mut Dice) -> Option<Case> {
        if dice.chance(30) {
            return self.fresh_case(wanderer, dice);
        }
        if self.edits.sides == Sides::Free && dice.chance(20) {
            return self.mend(crowd(wanderer, dice));
        }
        let mut case = wanderer.clone();
        let shrinks = dice.chance(60);
        for _ in 0..dice.few(usize::from(!shrinks), 4) {
            self.edits.mutate(&mut case, dice);
        }
        if shrinks {
            case = make_smaller(&case, self.edits.sides, dice);
            // The old moves may no longer reach what matters.
            if self.edits.moves == Moves::Rows && case.area() > 0 && dice.chance(20) {
                case.moves.fill(0);
                return Some(self.puzzle.finish(case, self.judge, dice));
            }
        }
        self.mend(case)
    }

    fn fresh_case(&self, like: &Case, dice: &mut Dice) -> Option<Case> {
        let (width, height) = smaller_sides(&like.grid, self.edits.sides, dice);
        let moves = like.moves.len();
        let fewest = match self.edits.moves {
            Moves::Implied => moves,
            Moves::Counted | Moves::Rows => dice.pick(&[1, moves]),
        };
        let sizes = Sizes::boards(width..=width, height..=height).with_moves(fewest..=moves + 1);
        // Nothing larger or longer than the case in hand, which the test is known to bear.
        let in_hand = Sizes::boards(1..=like.grid.width, 1..=like.grid.height);
        let in_hand = Recipe::beyond_promises(self.puzzle, in_hand.with_moves(0..=moves));
        let recipe = match self.judge {
            Some(judge) if self.edits.sides != Sides::Fixed => Recipe::legal(judge),
            judge => Recipe { judge, ..in_hand },
        };
        Some(recipe.sized(&sizes)?.sample(dice).case)
    }
}

/// A mistake that needs a tall, a wide or a crowded board often shows on a much smaller one of
/// another shape, so one side is often kept.
fn smaller_sides(grid: &Grid, sides: Sides, dice: &mut Dice) -> (usize, usize) {
    let Grid { width, height, .. } = *grid;
    if sides == Sides::Square {
        // The next size down, or one of the smallest, where a mistake is easiest to hit.
        let sides = [
            width - dice.few(1, width - 1),
            dice.between(2, 5).min(width - 1),
        ];
        let side = dice.pick(&sides);
        return (side, side);
    }
    if sides == Sides::Fixed {
        let top = grid.cells.iter().rposition(|&value| value != 0);
        let (in_use, any) = (top.unwrap_or(0) / width + 1, dice.between(1, height));
        let rows = dice.pick(&[in_use, any]);
        // Shapes seldom fill all that they are given.
        return (dice.between(1, width.min(grid.count() * 2 / rows)), rows);
    }
    let most = width * height - 1;
    let area = if dice.chance(65) {
        dice.between(most / 2, most)
    } else {
        dice.few(1, most)
    };
    match dice.below(4) {
        0 => (width, area / width),
        1 => (area / height, height),
        _ => {
            let side = dice.between(1, area.isqrt());
            dice.pick(&[(side, area / side), (area / side, side)])
        }
    }
}

/// Cuts a band out of the board and fills most of the rest, for a mistake that needs many cells
/// in play. The edges may stay, as they often hold what starts it.
fn crowd(case: &Case, dice: &mut Dice) -> Case {
    let mut band = |length: usize| {
        let lines = dice.between(1, length / 2);
        let start = dice.size(&(0..=length - lines));
        start..start + lines
    };
    let (rows, columns) = (band(case.grid.height), band(case.grid.width));
    let mut crowded = if dice.chance(50) {
        case.without_rows(rows)
    } else {
        case.without_columns(columns)
    };
    let mut values = case.grid.cells.iter().copied().filter(|&value| value != 0);
    let value = values.nth(dice.below(case.grid.count())).unwrap_or(1);
    let [left, right, bottom, top] = [(); 4].map(|()| dice.pick(&[0, 0, 0, 1, 2]));
    let grid = &mut crowded.grid;
    let right = grid.width.saturating_sub(right + 1);
    let top = grid.height.saturating_sub(top + 1);
    grid.fill(left..=right, bottom..=top, value);
    crowded
}

fn make_smaller(case: &Case, sides: Sides, dice: &mut Dice) -> Case {
    if sides == Sides::Square {
        return without_line(&without_line(case, true, dice), false, dice);
    }
    if sides == Sides::Fixed && dice.chance(70) {
        let mut case = case.clone();
        let mut filled = Vec::from_iter(case.grid.cells.iter_mut().filter(|value| **value != 0));
        if !filled.is_empty() {
            *filled.swap_remove(dice.below(filled.len())) = 0;
        }
        return case;
    }
    let is_row = dice.chance(50);
    let smaller = without_line(case, is_row, dice);
    // Now and then the board gains a line the other way. It may be smaller all the same.
    match (sides == Sides::Free && dice.chance(20), is_row) {
        (true, true) => smaller.with_column_doubled(dice.below(case.grid.width)),
        (true, false) => smaller.with_row_doubled(dice.below(case.grid.height)),
        (false, _) => smaller,
    }
}

/// Takes out a row or a column, often one with a step in it, which passes round what must stay.
fn without_line(case: &Case, is_row: bool, dice: &mut Dice) -> Case {
    let Grid { width, height, .. } = case.grid;
    let mut without_any = || {
        let line = dice.below(if is_row { height } else { width });
        if is_row {
            case.without_rows(line..line + 1)
        } else {
            case.without_columns(line..line + 1)
        }
    };
    let (mut first, second) = (without_any(), without_any());
    if dice.chance(50) {
        let step = dice.below(if is_row { width } else { height });
        let is_past_step = |&(x, y): &(usize, usize)| step < if is_row { x } else { y };
        for point in first.grid.points().filter(is_past_step) {
            first.grid.set(point, second.grid.get(point));
        }
    }
    first
}
