//! Turns a suspicion into the smallest failure that a fresh process repeats, or drops it.

use std::rc::Rc;
use std::time::Duration;

use gridfall_model::{Rng, Values, message};

use super::examine::{Examiner, Outcome, STRIKES};
use super::fixed_set::costliest_tests;
use super::plan::Pace;
use super::stage::Stage;
use crate::edit::{Edit, Editor, Sides};
use crate::judge::Judge;
use crate::messages::MESSAGES;
use crate::run::Ending;
use crate::shrink::Shrinker;

/// How long shrinking may keep the report waiting.
const SHRINK_TIME: Duration = Duration::from_secs(12);
/// Less, since the full limits have yet to be waited out.
const SHRINK_TIME_IF_EXHAUSTED: Duration = Duration::from_secs(7);
/// Runs are slow there and someone is watching, so the shrinker gives up sooner on a lucky find.
const PATIENCE_IN_BROWSER: Duration = Duration::from_secs(1);
/// How hard to try for a failure that was seen in a fresh process and did not come again.
const RETRY_TIME: Duration = Duration::from_secs(2);
const RETRIES: usize = 200;
/// The CPU time for proving and shrinking a verdict's time limit, unless that is less than so many
/// times the judge's limit. With the tests before it and the search for a cause, it makes 25 s.
const PROOF_CPU: Duration = Duration::from_secs(15);
const PROOF_LIMITS: u32 = 3;
/// How many lines an input that only looked like a hang gains, from one try to the next.
const GROWTH: [usize; 5] = [1, 1, 1, 2, 3];

impl Examiner {
    /// The smallest failure that a suspicion leads to, unless it turns out to be unfounded.
    pub(super) async fn prove(&mut self, mut suspect: Outcome) -> Option<Outcome> {
        if !(self.holds_to_judge() && suspect.timed_out()) {
            return self.prove_suspect(suspect).await;
        }
        // It was handed out with less than its full time, so only the run shows how much it had.
        let had = match suspect.run.ending {
            Ending::Stalled => self.timeouts.least().min(suspect.limits.cpu / 4),
            _ => suspect.run.cpu,
        };
        suspect.limits.cpu = suspect.limits.cpu.min(had);
        let budget = PROOF_CPU.max(self.plan.judges_limits().cpu * PROOF_LIMITS);
        self.cpu_deadline = Some((self.cpu_used + budget).saturating_sub(had));

        let mut proof = self.prove_suspect(suspect).await;
        if proof.is_none() && !self.has_tried_costliest {
            proof = self.try_costliest().await;
        }
        if !proof.as_ref().is_some_and(Outcome::timed_out) {
            self.cpu_deadline = None;
        }
        proof
    }

    /// A slow program can spend minutes passing small tests before it comes to the one that it
    /// fails. Any other failure is left to its turn, since a smaller test may show it first.
    async fn try_costliest(&mut self) -> Option<Outcome> {
        self.has_tried_costliest = true;
        if self.plan.pace != Pace::AsOnJudge {
            return None;
        }
        for test in costliest_tests(self.plan.judge) {
            self.timeouts.limits.cpu = self.plan.judges_limits().cpu * test.time_factor();
            let limits = self.timeouts.full(&test.input);
            let outcome = self.run(&test.input, limits, true).await;
            if outcome.timed_out() {
                return self.prove_exhaustion(outcome).await;
            }
            if outcome.failed() {
                break;
            }
        }
        None
    }

    async fn prove_suspect(&mut self, suspect: Outcome) -> Option<Outcome> {
        self.exchange.stage.set(Stage::Confirming);
        let found = self.reproduce(suspect).await?;
        let proof = if found.is_exhausted() {
            self.prove_exhaustion(found).await
        } else {
            Some(self.prove_misbehaviour(found).await)
        };
        if proof.is_none() {
            self.timeouts.grow();
        }
        proof
    }

    /// A failure of the same input in a fresh process. A hang gets more time, but not yet all:
    /// that is better spent on the shrunk input.
    async fn reproduce(&mut self, suspect: Outcome) -> Option<Outcome> {
        let Outcome {
            input, run, limits, ..
        } = &suspect;
        if suspect.is_exhausted() && !run.warm && limits.cpu >= self.timeouts.full(input).cpu {
            return Some(suspect);
        }
        if !suspect.timed_out() {
            let again = self.repeat(input, !run.warm).await;
            match (&again, run.warm) {
                (Some(_), _) => {}
                (None, true) => self.warm_strikes = STRIKES,
                (None, false) => {
                    self.note(message!("note-varies"));
                    // Once is enough for a judge, but the use of memory varies with the machine.
                    return (!suspect.is_exhausted()).then_some(suspect);
                }
            }
            return again;
        }
        let longer = self.timeouts.second_look(input, limits.cpu);
        let again = self.run(input, longer, true).await;
        // A run that had less time than a tiny input gets now says nothing of the program.
        if !again.failed() && limits.cpu >= self.timeouts.least() {
            if run.warm && again.run.cpu < limits.cpu / 2 {
                self.warm_strikes += 1;
            } else {
                self.timeouts.grow();
            }
        }
        self.accuses(&again).then_some(again)
    }

    /// A failure on this input in a fresh process, under the full limits.
    async fn repeat(&mut self, input: &[Values], persist: bool) -> Option<Outcome> {
        self.exchange.stage.set(Stage::Confirming);
        let give_up = self.exchange.now() + RETRY_TIME;
        for attempt in 0..if persist { RETRIES } else { 1 } {
            let outcome = self.run(input, self.timeouts.full(input), true).await;
            if self.accuses(&outcome) {
                if attempt > 0 {
                    self.note(message!("note-varies"));
                }
                return Some(outcome);
            }
            if self.exchange.now() > give_up {
                break;
            }
        }
        None
    }

    /// For a wrong answer, a crash or a flood of output, which a run shows at once.
    async fn prove_misbehaviour(&mut self, found: Outcome) -> Outcome {
        for time in [SHRINK_TIME, SHRINK_TIME / 3] {
            let (small, _) = self.shrink(&found, time).await;
            if small == found.input {
                break;
            }
            if let Some(proof) = self.repeat(&small, true).await {
                return proof;
            }
            // A warm process, or luck, led the shrinker astray.
            self.warm_strikes = STRIKES;
        }
        found
    }

    /// The shrinker cannot wait out the limits, so it ends on an input that may be only slow. The
    /// way back up is then tried from the bottom, where runs are short.
    async fn prove_exhaustion(&mut self, found: Outcome) -> Option<Outcome> {
        let full = self.timeouts.full(&found.input).cpu;
        let time = match self.plan.pace {
            Pace::Unknown => SHRINK_TIME_IF_EXHAUSTED.min(full / 2),
            Pace::AsOnJudge | Pace::Slower => SHRINK_TIME_IF_EXHAUSTED,
        };
        let is_proved = !found.timed_out() || found.limits.cpu >= full;
        // What is found must still wait out its limit, which for an empty input is the shortest.
        let spare = self.spare_cpu().saturating_sub(self.timeouts.full(&[]).cpu);
        let time = time.min(spare / 3 * 2);
        if !time.is_zero()
            && let Some(proof) = self.prove_smaller(&found, time).await
        {
            return Some(proof);
        }
        if is_proved {
            return Some(found);
        }
        self.repeat(&found.input, false).await
    }

    async fn prove_smaller(&mut self, found: &Outcome, time: Duration) -> Option<Outcome> {
        let (small, trail) = self.shrink(found, time).await;
        let give_up = self.exchange.now() + self.timeouts.full(&found.input).cpu * 2 + RETRY_TIME;
        for input in way_back(small, trail, self.plan.judge) {
            let is_affordable = self.timeouts.full(&input).cpu <= self.spare_cpu();
            if input == found.input || !is_affordable || self.exchange.now() > give_up {
                break;
            }
            if let Some(proof) = self.repeat(&input, false).await {
                return Some(proof);
            }
        }
        None
    }

    /// The smallest input that still seems to fail, and all those that did on the way to it.
    async fn shrink(&mut self, found: &Outcome, time: Duration) -> (Vec<Values>, Vec<Vec<Values>>) {
        let exchange = Rc::clone(&self.exchange);
        let judge = self.plan.judge;
        exchange.stage.set(Stage::Shrinking);
        let started = exchange.now();
        let spent = || {
            exchange
                .now()
                .saturating_sub(started)
                .div_duration_f64(time)
        };
        let mut trail = vec![found.input.clone()];
        let patience = match self.plan.pace {
            Pace::Unknown => PATIENCE_IN_BROWSER.div_duration_f64(time),
            Pace::AsOnJudge | Pace::Slower => 1.0,
        };
        let test = async |input: &[Values]| {
            let fails = self.still_fails(input, found).await;
            trail.extend(fails.then(|| input.to_vec()));
            fails
        };
        let mut shrinker =
            Shrinker::new(found.input.clone(), Editor::new(judge, true), &spent, test);
        shrinker.patience = patience;
        let small = shrinker.finish().await;
        (small, trail)
    }

    /// One mistake can crash on one input and print nonsense on another, and what looks like a
    /// hang may be on its way to any limit. Otherwise the verdict must stay the same.
    async fn still_fails(&mut self, input: &[Values], found: &Outcome) -> bool {
        let least = self.timeouts.least();
        let cpu = if found.is_exhausted() {
            let impatient = self.timeouts.impatient(input);
            impatient.cpu.min(least * 3 / 2)
        } else {
            (least + found.run.cpu * 3).min(self.timeouts.full(input).cpu)
        };
        let mut outcome = self.run(input, self.timeouts.with_cpu(cpu), false).await;
        // A program that sleeps needs more time than its CPU time shows.
        if outcome.run.ending == Ending::Stalled && !found.is_exhausted() {
            self.timeouts.grow();
            outcome = self.run(input, found.limits, false).await;
        }
        let is_same = outcome.verdict == found.verdict
            || outcome.run.ended_itself() && found.run.ended_itself();
        self.accuses(&outcome) && (is_same || found.is_exhausted())
    }
}

/// Legal inputs of ever larger size: the smallest, the same with lines doubled, and the trail.
fn way_back(
    small: Vec<Values>,
    mut trail: Vec<Vec<Values>>,
    judge: &'static Judge,
) -> Vec<Vec<Values>> {
    let editor = Editor::new(judge, true);
    let size = |input: &[Values]| input.iter().map(|case| editor.size(case)).sum::<usize>();
    let mut way = vec![small.clone()];
    if let [case] = &small[..]
        && matches!(editor.sides, Sides::Free | Sides::Square)
    {
        let mut case = case.clone();
        for lines in GROWTH {
            let mut board = case.board().clone();
            let middle = board.height / 2;
            for _ in 0..lines {
                board = board
                    .with_row_doubled(middle)
                    .with_column_doubled(board.width / 2);
            }
            let edit = Edit::of_board(&case, board, middle);
            match editor.apply(&edit, &mut Rng::seeded(0, 0)) {
                Some(grown) if editor.size(&grown) < size(&trail[0]) => case = grown,
                _ => break,
            }
            way.push(vec![case.clone()]);
        }
        way.dedup();
    }
    trail.sort_by_key(|input| size(input));
    for input in trail {
        // Inputs of nearly the same size would mostly end alike.
        if way
            .last()
            .is_some_and(|last| size(&input) > size(last) * 3 / 2)
        {
            way.push(input);
        }
    }
    way
}
