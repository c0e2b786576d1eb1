//! Names the likely mistake. No match, no guess.

mod form;
mod mistakes;

use gridfall_model::message;

use super::examine::{Examiner, Outcome};
use crate::compare::same_tokens;
use crate::messages::MESSAGES;
use crate::report::Diagnosis;
use crate::run::{Ending, Limits};

/// How Python, Java and JavaScript say that a recursion went too deep.
const PYTHON_RECURSION: &str = "RecursionError";
const STACK_OVERFLOWS: [&str; 2] = ["StackOverflowError", "Maximum call stack size"];

impl Examiner {
    pub(super) async fn diagnose(
        &mut self,
        outcome: &Outcome,
        expected: &str,
    ) -> Option<Diagnosis> {
        let Outcome { input, run, .. } = outcome;
        let answer_form = self.plan.judge.answer_form;
        if run.ending == Ending::Finished
            && let Some(fault) = form::fault_of_form(expected, &run.output, answer_form)
        {
            return Some(fault);
        }
        if run.crashed()
            && let Some(cause) = self.cause_of_crash(outcome, expected).await
        {
            return Some(cause);
        }
        if input.len() == 1 {
            return self.closest_mistake(outcome).await;
        }
        for case in input.chunks(1) {
            if self.screen(case).await.failed() {
                return None;
            }
        }
        // Many cases may only add up to more than the judge allows.
        let carried_over =
            Diagnosis::of_play("state-carried-over", message!("cause-state-carried-over"));
        (!outcome.is_exhausted()).then_some(carried_over)
    }

    async fn cause_of_crash(&mut self, outcome: &Outcome, expected: &str) -> Option<Diagnosis> {
        let Outcome {
            input, run, limits, ..
        } = outcome;
        let says = |words: &str| run.errors.iter().any(|line| line.contains(words));
        if says(PYTHON_RECURSION) {
            let site = self.plan.judge.site;
            let cure = if site.refuses_import("sys") {
                message!("cause-recursion-limit-is-fixed", site = site.name)
            } else {
                message!("cause-recursion-limit")
            };
            return Some(Diagnosis::of_play("deep-recursion", cure));
        }
        if limits.stack < Limits::LARGE_STACK {
            let stack = Limits::LARGE_STACK;
            let with_room = self.run(input, Limits { stack, ..*limits }, true).await;
            if !with_room.failed() {
                let cause = message!("cause-stack-too-small", limit = limits.stack >> 20);
                return Some(Diagnosis::of_play("stack-overflow", cause));
            }
        }
        if STACK_OVERFLOWS.into_iter().any(says) {
            return Some(Diagnosis::of_play(
                "deep-recursion",
                message!("cause-deep-recursion"),
            ));
        }
        let is_only_a_status = matches!(run.ending, Ending::Status(_)) && run.errors.is_empty();
        same_tokens(expected, &run.output).then(|| {
            if is_only_a_status {
                Diagnosis::of_form("exit-status", message!("cause-exit-status"))
            } else {
                Diagnosis::of_form("crash-after-answer", message!("cause-crash-after-answer"))
            }
        })
    }
}
