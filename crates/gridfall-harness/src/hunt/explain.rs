//! Works out all that can be said of a proved failure.

use std::time::Duration;

use gridfall_model::{Rng, Values, message};

use super::examine::{Examiner, Outcome};
use super::plan::Pace;
use super::stage::Stage;
use crate::compare::same_tokens;
use crate::edit::{Edit, Editor};
use crate::frames::Blame;
use crate::messages::MESSAGES;
use crate::report::{Failure, Verdict};
use crate::run::Ending;

/// The time for each question that takes further runs to answer.
const ASKING_TIME: Duration = Duration::from_secs(2);
/// How often a failure is run again to see whether it varies, if the time allows.
const REPEATS: usize = 24;

impl Examiner {
    pub(super) async fn explain(&mut self, outcome: Outcome) -> Failure {
        self.exchange.stage.set(Stage::Explaining);
        let judge = self.plan.judge;
        let Outcome { input, run, .. } = &outcome;
        let has_cpu_clock = self.plan.pace != Pace::Unknown;
        let mut failure = Failure::of_run(judge, input, run, outcome.limits, has_cpu_clock);
        let varies = run.ended_itself() && self.varies(&outcome).await;
        if varies {
            self.note(message!("note-varies"));
        } else {
            self.note_unread_input(&outcome).await;
            failure.diagnosis = self.diagnose(&outcome, &failure.expected).await;
        }

        // A thread can die of an exception and leave the exit status 0.
        let is_silent = run.ending == Ending::Finished && run.output.trim().is_empty();
        if !run.crashed() && !is_silent {
            failure.errors.clear();
        }
        let is_form = failure
            .diagnosis
            .as_ref()
            .is_some_and(|cause| cause.is_of_form);
        if !is_form && !same_tokens(&failure.expected, &run.output) {
            let case = &input[failure.case];
            let is_wrong_play = run.ending == Ending::Finished && !varies && !is_silent;
            let blame = if is_wrong_play {
                self.blame(case).await
            } else {
                None
            };
            failure.right_play = judge.right_play(case, blame);
        }
        failure
    }

    /// Whether the program does something else when it is run again.
    async fn varies(&mut self, outcome: &Outcome) -> bool {
        let give_up = self.exchange.now() + ASKING_TIME / 2;
        for _ in 0..REPEATS {
            let again = self.run(&outcome.input, outcome.limits, true).await;
            if again.verdict != outcome.verdict
                || !same_tokens(&again.run.output, &outcome.run.output)
            {
                return true;
            }
            if self.exchange.now() > give_up {
                break;
            }
        }
        false
    }

    /// Opening `/dev/stdin` leaves no trace, so the program must also do the same with no input.
    async fn note_unread_input(&mut self, Outcome { run, .. }: &Outcome) {
        if run.ending == Ending::Finished && run.ignored_input {
            let limits = self.timeouts.with_cpu(self.timeouts.least());
            let blind = self.run_text(String::new(), limits, true).await;
            if blind.ending == run.ending && blind.output == run.output {
                self.note(message!("note-unread-input"));
            }
        }
    }

    /// Where each item of a list is one turn, the first that goes wrong is the last of the shortest
    /// game with a wrong answer.
    async fn blame(&mut self, case: &Values) -> Option<Blame> {
        let editor = Editor::new(self.plan.judge, true);
        let count = case.lists.last()?.len();
        let which = case
            .counts
            .iter()
            .rposition(|number| number.value == count as i64)?;
        if count == 0 || self.plan.judge.turns(case) != count {
            return None;
        }
        let give_up = self.exchange.now() + ASKING_TIME;
        let mut is_first = true;
        for index in 0..count - 1 {
            if self.exchange.now() > give_up {
                is_first = false;
                break;
            }
            let kept = index + 1;
            let edit = Edit::of_count(case, which, kept as isize - count as isize, kept);
            let so_far = editor.apply(&edit, &mut Rng::seeded(0, 0));
            // The judge may give no game that is so short.
            let Some(so_far) = so_far.filter(|game| game.counts[which].value == kept as i64) else {
                is_first = false;
                continue;
            };
            match self.screen(&[so_far]).await.verdict {
                None => {}
                Some(Verdict::WrongAnswer) => return Some(Blame { index, is_first }),
                Some(_) => is_first = false,
            }
        }
        let index = count - 1;
        Some(Blame { index, is_first })
    }
}
