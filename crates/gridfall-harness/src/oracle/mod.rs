//! Checks of a fast solver. Proptest, the fuzz targets, the soak and the saved regressions all run
//! the [`Oracle`]s that a puzzle lists, and know nothing else of it.

mod mismatch;
mod space;
mod traces;

pub use mismatch::{Mismatch, same, same_events, same_in_engines, same_turns};
pub use space::Space;
pub use traces::compare_engines;

use gridfall_model::{Fitting, Rng, Values};

use crate::edit::Edit;
use crate::generate::Generator;
use crate::judge::Judge;
use crate::puzzle::Puzzle;

/// One check of a fast solver, with the cases that suit it.
#[derive(Clone, Copy, Debug)]
pub struct Oracle {
    /// The name of its fuzz target and its corpus: the puzzle's, or that with a suffix.
    pub name: &'static str,
    /// The judge whose format its cases have.
    pub judge: &'static Judge,
    /// Whether the expected values come from outside the solver: from the reference, or from a
    /// plain program that is itself compared with it. Laws have only the solver's own word.
    pub is_independent: bool,
    /// Draws a case, legal or not, from its mix of sizes. It is then fitted to the format.
    pub draw: fn(&mut Rng) -> Values,
    /// The work of checking a case, where 1 is the most that it takes on.
    pub load: fn(&Values) -> f64,
    /// The most load of a case that a fuzzer keeps and goes on changing. Its corpus drifts up to
    /// that, so this sets its speed. Heavier cases are still drawn and checked.
    pub kept_load: f64,
    /// Checks the solver on a case that fits the format.
    pub check: fn(&Values, SwitchCode) -> Result<(), Mismatch>,
    /// How many sets of switches the solver lists, or 1 if it has no switches.
    pub switch_sets: usize,
    /// How many trials `cargo test` draws. A puzzle's should take about a second in all.
    pub trials: u32,
    /// The kinds of small board of which every one is checked.
    pub spaces: &'static [Space],
}

/// What an oracle checks: a case, and the way in which the solver is to solve it.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The case.
    pub case: Values,
    /// The solver's back end and shortcuts.
    pub switches: SwitchCode,
}

/// Stands for a set of any solver's switches. The default is the solver as users get it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SwitchCode(pub u32);

impl SwitchCode {
    /// Codes below this count through the listed sets. The rest give each switch a bit.
    const LISTED: u32 = 64;

    /// The switches that it stands for, by a solver's `SWITCHES` and `SETS`.
    pub fn decode<S: Copy>(self, switches: &[S], sets: &[&[S]]) -> Vec<S> {
        if self.0 < Self::LISTED {
            return sets[self.0 as usize % sets.len()].to_vec();
        }
        let bits = self.0 / Self::LISTED;
        let thrown = (0..switches.len()).filter(|index| bits >> index & 1 == 1);
        thrown.map(|index| switches[index]).collect()
    }
}

impl Oracle {
    /// The comparison of a puzzle's two engines, step by step, on mostly small legal cases and on
    /// whatever readable ones a fuzzer makes of them.
    pub const fn of<P: Puzzle>(name: &'static str) -> Oracle {
        Oracle {
            name,
            judge: P::JUDGE,
            is_independent: true,
            draw: |rng| {
                Generator::legal(P::JUDGE)
                    .at_level(rng.few(0, 2))
                    .sample(rng)
                    .case
            },
            load: |case| P::JUDGE.effort_of(case),
            kept_load: 1.0,
            check: |case, _| compare_engines(P::JUDGE, case),
            switch_sets: 1,
            trials: 2_000,
            spaces: &[],
        }
    }

    /// Whether a case is small enough for it.
    pub fn can_check(&self, case: &Values) -> bool {
        (self.load)(case) <= 1.0
    }

    /// A trial that it can check. A case that is too heavy loses moves, or else is drawn again.
    pub fn trial(&self, rng: &mut Rng) -> Trial {
        loop {
            let mut drawn = (self.draw)(rng);
            while let Some(case) = self.judge.fit(&drawn, Fitting::default()) {
                if self.can_check(&case) {
                    let switches = self.draw_switches(rng);
                    return Trial { case, switches };
                }
                if case.moves() <= 1 {
                    break;
                }
                drawn = Edit::of_count(&case, 0, -1, 0).values;
                if self.judge.fit(&drawn, Fitting::default()) == Some(case) {
                    break;
                }
            }
        }
    }

    /// The default switches, a listed set or an arbitrary one.
    pub fn draw_switches(&self, rng: &mut Rng) -> SwitchCode {
        let sets = self.switch_sets;
        // A quarter of the trials, at least, check the solver as users get it.
        SwitchCode(match rng.below(4) {
            0 => 0,
            1 if sets > 1 => SwitchCode::LISTED * rng.between(1, u16::MAX.into()) as u32,
            _ => rng.below(sets) as u32,
        })
    }

    /// Each listed set of switches, the default first.
    pub fn each_switch_set(&self) -> impl Iterator<Item = SwitchCode> + use<> {
        (0..self.switch_sets as u32).map(SwitchCode)
    }
}
