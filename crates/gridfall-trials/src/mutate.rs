//! Small changes to a trial. With them, what coverage has found stays found.

use gridfall_harness::oracle::Trial;
use gridfall_harness::{Edit, Editor, Oracle, Rng};

/// After so many changes that lead nowhere, a new trial is drawn.
const ATTEMPTS: usize = 16;

/// A trial that differs from this one by a value, a rectangle, a row, a column, a move or the
/// switches, and that the oracle can check. The editor must be that of the oracle's judge.
pub fn mutate(oracle: &Oracle, editor: &Editor, trial: &Trial, rng: &mut Rng) -> Trial {
    for _ in 0..ATTEMPTS {
        let mut switches = trial.switches;
        let edit = match rng.below(16) {
            1 | 2 => editor.resize(&trial.case, rng.chance(50), rng),
            choice => {
                let mut edit = Edit::from(trial.case.clone());
                match choice {
                    0 => switches = oracle.draw_switches(rng),
                    _ => editor.mutate(&mut edit, rng),
                }
                edit
            }
        };
        let mutant = editor
            .apply(&edit, rng)
            .map(|case| Trial { case, switches });
        if let Some(mutant) =
            mutant.filter(|mutant| mutant != trial && oracle.can_check(&mutant.case))
        {
            return mutant;
        }
    }
    oracle.trial(rng)
}
