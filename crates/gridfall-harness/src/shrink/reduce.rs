//! The systematic steps, each of which only takes something away.

use std::ops::Range;

use super::Shrinker;
use crate::Puzzle;
use crate::draft::Draft;

/// The most pieces into which a quick pass divides the cells, the moves or a side.
pub(super) const COARSE: usize = 32;
/// No bound: a last pass tries every single one.
pub(super) const FINE: usize = usize::MAX;

impl<P: Puzzle> Shrinker<'_, P> {
    /// Repeats every step on the current game until none helps.
    pub(super) fn reduce(&mut self, pieces: usize) {
        loop {
            let before = self.file[self.index].clone();
            self.cut(pieces, |draft| draft.moves.len(), Draft::without_moves);
            self.start_later();
            self.cut(pieces, |draft| draft.grid.height, Draft::without_rows);
            self.cut(pieces, |draft| draft.grid.width, Draft::without_columns);
            if self.file[self.index] == before {
                self.simplify_values(pieces);
            }
            if self.file[self.index] == before {
                return;
            }
        }
    }

    /// Takes the same rows or columns out of every game, for games that must stay alike.
    pub(super) fn cut_together(&mut self, pieces: usize) {
        self.cut_all(pieces, |draft| draft.grid.height, Draft::without_rows);
        self.cut_all(pieces, |draft| draft.grid.width, Draft::without_columns);
    }

    fn cut_all(
        &mut self,
        pieces: usize,
        length: fn(&Draft) -> usize,
        without: fn(&Draft, Range<usize>) -> Draft,
    ) {
        let shortest = |shrinker: &Self| {
            shrinker
                .file
                .iter()
                .map(|game| length(&game.draft()))
                .min()
                .unwrap_or(0)
        };
        self.sweep(shortest, pieces, |shrinker, cut| {
            let smaller =
                |game: &P| P::from_draft(&without(&game.draft(), cut.clone()), shrinker.judge);
            if let Some(file) = shrinker.file.iter().map(smaller).collect() {
                shrinker.attempt_file(file);
            }
        });
    }

    fn cut(
        &mut self,
        pieces: usize,
        length: fn(&Draft) -> usize,
        without: impl Fn(&Draft, Range<usize>) -> Draft,
    ) {
        let attempt = |shrinker: &mut Self, cut| shrinker.attempt(&without(&shrinker.draft(), cut));
        self.sweep(|shrinker| length(&shrinker.draft()), pieces, attempt);
        // A coarse sweep of a long side stops short of single lines, and the ends often can go.
        let last = length(&self.draft());
        if last > pieces {
            attempt(self, last - 1..last);
            attempt(self, 0..1);
        }
    }

    fn start_later(&mut self) {
        for game in self.file[self.index].later_starts() {
            if self.attempt_game(game) {
                return;
            }
        }
    }

    fn simplify_values(&mut self, pieces: usize) {
        let mut edit_cells = |edit: fn(u8) -> u8| {
            self.cut(
                pieces,
                |draft| draft.grid.cells.len(),
                |draft, cells| {
                    let mut draft = draft.clone();
                    draft.grid.cells[cells]
                        .iter_mut()
                        .for_each(|value| *value = edit(*value));
                    draft
                },
            );
        };
        edit_cells(|_| 0);
        if P::MAX_VALUE > 1 {
            edit_cells(|value| value.min(1));
            edit_cells(|value| if value > 1 { value - 1 } else { value });
        }
        self.cut(
            pieces,
            |draft| draft.moves.len(),
            |draft, moves| {
                let mut draft = draft.clone();
                draft.moves[moves].fill(0);
                draft
            },
        );
    }
}
