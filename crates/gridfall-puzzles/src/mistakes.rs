//! From a puzzle's list of flaws to its wrong solvers.

use gridfall_harness::{Mistake, Prediction};

/// One mistake for each program in which a flaw gives other answers.
pub(crate) fn catalogue<Game: 'static, Flaw: Copy, Program: Copy + 'static>(
    flaws: &[(&'static str, Flaw)],
    variants: fn(Flaw) -> Vec<Program>,
    predict: fn(&Game, Program) -> Prediction,
) -> Vec<Mistake<Game>> {
    let mut mistakes = Vec::new();
    for &(name, flaw) in flaws {
        for program in variants(flaw) {
            mistakes.push(Mistake::predicting(name, move |game| {
                predict(game, program)
            }));
        }
    }
    mistakes
}
