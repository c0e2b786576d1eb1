//! The random steps, which may add something in order to take more away.

use std::time::Instant;

use super::Shrinker;
use super::reduce::COARSE;
use crate::draft::{Draft, Grid};
use crate::{Dice, Puzzle, Recipe, Sizes};

/// How many runs of the test may go by without a smaller board, for each cell of the board.
const PATIENCE_PER_CELL: usize = 60;
const MOST_PATIENCE: usize = 2_500;
/// Most candidates for a tiny board are illegal or have been seen, and cost no run.
const CANDIDATES_PER_RUN: usize = 4;

impl<P: Puzzle> Shrinker<'_, P> {
    /// Wanders among failing games of the current size, and keeps looking for a smaller one.
    pub(super) fn explore(&mut self) {
        // The last pass, and any other game of the file, need some of the time too.
        let shares = (self.file.len() - self.index) as u32;
        let now = Instant::now();
        let stop = self
            .deadline
            .map(|end| now + end.saturating_duration_since(now) * 3 / 4 / shares);
        let mut dice = Dice::seeded(0, 0);
        while self.find_smaller(&mut dice, stop) {
            self.reduce(COARSE);
        }
    }

    fn find_smaller(&mut self, dice: &mut Dice, stop: Option<Instant>) -> bool {
        let mut wanderer = self.draft();
        let area = wanderer.grid.cells.len();
        let patience = (area * PATIENCE_PER_CELL).min(MOST_PATIENCE);
        let last_run = self.tested.len() + patience;
        for _ in 0..patience * CANDIDATES_PER_RUN {
            let is_late = self.is_out_of_time() || stop.is_some_and(|stop| Instant::now() >= stop);
            if is_late || self.tested.len() >= last_run {
                break;
            }
            let Some(game) = self.candidate(&wanderer, dice) else {
                continue;
            };
            if !self.fails_with(&game) {
                continue;
            }
            wanderer = game.draft();
            if self.is_simpler(&game) {
                self.file = self.file_with(&game);
            }
            if wanderer.grid.cells.len() < area {
                return true;
            }
        }
        false
    }

    fn candidate(&self, wanderer: &Draft, dice: &mut Dice) -> Option<P> {
        if dice.chance(30) {
            return self.fresh_game(wanderer, dice);
        }
        if dice.chance(20) {
            return P::from_draft(&crowd(wanderer, dice), self.judge);
        }
        let mut draft = wanderer.clone();
        let shrinks = dice.chance(60);
        for _ in 0..dice.few(usize::from(!shrinks), 4) {
            edit(&mut draft, P::MAX_VALUE, dice);
        }
        if shrinks {
            draft = make_smaller(&draft, dice);
            // The old moves may no longer reach what matters.
            if !draft.grid.cells.is_empty() && dice.chance(20) {
                return Some(P::from_drawing(
                    draft.grid,
                    draft.moves.len(),
                    self.judge,
                    dice,
                ));
            }
        }
        P::from_draft(&draft, self.judge)
    }

    /// A mistake that needs a tall, a wide or a crowded board often shows on a much smaller one
    /// of another shape, so one side is often kept.
    fn fresh_game(&self, like: &Draft, dice: &mut Dice) -> Option<P> {
        let Grid { width, height, .. } = like.grid;
        let most = width * height - 1;
        let area = if dice.chance(65) {
            dice.between(most / 2, most)
        } else {
            dice.few(1, most)
        };
        let (width, height) = match dice.below(4) {
            0 => (width, area / width),
            1 => (area / height, height),
            _ => {
                let side = dice.between(1, area.isqrt());
                dice.pick(&[(side, area / side), (area / side, side)])
            }
        };
        let moves = like.moves.len();
        let sizes = Sizes::boards(width..=width, height..=height);
        let sizes = sizes.with_moves(dice.pick(&[1, moves])..=moves + 1);
        let recipe = match self.judge {
            Some(judge) => Recipe::legal(judge),
            // Nothing larger or longer than the game in hand, which the test is known to bear.
            None => Recipe::unruly(
                Sizes::boards(1..=like.grid.width, 1..=like.grid.height).with_moves(0..=moves),
            ),
        };
        Some(recipe.sized(&sizes)?.sample(dice).game)
    }
}

/// One random change that keeps the size of the board.
fn edit(Draft { grid, moves }: &mut Draft, max_value: u8, dice: &mut Dice) {
    let (x, y) = (dice.below(grid.width), dice.below(grid.height));
    let value = dice.few(1, max_value.into()) as u8;
    match dice.below(10) {
        0 if !moves.is_empty() => {
            let index = dice.below(moves.len());
            moves[index] = y;
        }
        1 if !moves.is_empty() && dice.chance(50) => drop(moves.remove(dice.below(moves.len()))),
        1 if moves.len() < 4 => moves.insert(dice.between(0, moves.len()), y),
        2 => {
            let (right, top) = (dice.between(x, grid.width), dice.between(y, grid.height));
            grid.fill(x..=right, y..=top, dice.pick(&[0, 1, value]));
        }
        3 => *grid = grid.mirrored(),
        4 | 5 => grid.set((x, y), 0),
        _ => grid.set((x, y), value),
    }
}

/// Cuts a band out of the board and fills most of the rest, for a mistake that needs many cells
/// in play. The edges may stay, as they often hold what starts it.
fn crowd(draft: &Draft, dice: &mut Dice) -> Draft {
    let rows = dice.chance(50);
    let length = if rows {
        draft.grid.height
    } else {
        draft.grid.width
    };
    let band = dice.between(1, length / 2);
    let start = dice.size(&(0..=length - band));
    let without = if rows {
        Draft::without_rows
    } else {
        Draft::without_columns
    };
    let mut crowded = without(draft, start..start + band);
    let grid = &mut crowded.grid;
    let value = draft
        .grid
        .cells
        .iter()
        .copied()
        .filter(|&value| value != 0)
        .nth(dice.below(draft.grid.count()));
    let [left, right, bottom, top] = [(); 4].map(|()| dice.pick(&[0, 0, 0, 1, 2]));
    let (right, top) = (
        grid.width.saturating_sub(right + 1),
        grid.height.saturating_sub(top + 1),
    );
    grid.fill(left..=right, bottom..=top, value.unwrap_or(1));
    crowded
}

/// Takes out a row or a column, often one with a step in it, which passes round what must stay.
/// Now and then the board gains a line the other way, if it is smaller all the same.
fn make_smaller(draft: &Draft, dice: &mut Dice) -> Draft {
    let Grid { width, height, .. } = draft.grid;
    let (x, y) = (dice.below(width), dice.below(height));
    let rows = dice.chance(50);
    let (mut first, second) = if rows {
        let other = dice.below(height);
        (
            draft.without_rows(y..y + 1),
            draft.without_rows(other..other + 1),
        )
    } else {
        let other = dice.below(width);
        (
            draft.without_columns(x..x + 1),
            draft.without_columns(other..other + 1),
        )
    };
    if dice.chance(50) {
        let past_step = |(column, row)| if rows { column > x } else { row > y };
        for point in first.grid.points().filter(|&point| past_step(point)) {
            first.grid.set(point, second.grid.get(point));
        }
    }
    let Grid {
        width: w,
        height: h,
        ..
    } = first.grid;
    let (w, h) = if rows { (w + 1, h) } else { (w, h + 1) };
    if w * h < width * height && dice.chance(20) {
        let repeated = |(column, row)| {
            if rows {
                (column - usize::from(column > x), row)
            } else {
                (column, row - usize::from(row > y))
            }
        };
        first.grid = Grid::from_fn(w, h, |point| first.grid.get(repeated(point)));
    }
    first
}
