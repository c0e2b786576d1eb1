//! Works out all that can be said of a proved failure.

use std::time::Duration;

use super::Stage;
use super::examine::{Examiner, Trial, seconds};
use crate::{Blame, Case, Ending, Failure, MAX_OUTPUT, MESSAGES, Message, Moves};
use crate::{Pace, Verdict, message, same_tokens};

/// The time for each question that takes further runs to answer.
const ASKING_TIME: Duration = Duration::from_secs(2);
const REPEATS: usize = 24;

impl Examiner {
    pub(super) async fn explain(&mut self, trial: Trial) -> Failure {
        self.exchange.stage.set(Stage::Explaining);
        let (puzzle, Trial { input, run, .. }) = (self.plan.judge.puzzle, &trial);
        let expected = puzzle.confirmed_answer(input);
        let varies = run.ended_itself() && self.varies(&trial).await;
        let mut diagnosis = None;
        if varies {
            self.note(message!("note-varies"));
        } else {
            self.note_unread_input(&trial).await;
            diagnosis = self.diagnose(&trial, &expected).await;
        }

        let case = puzzle.answer_form.first_wrong_case(&expected, &run.output);
        let is_right = same_tokens(&expected, &run.output);
        let is_form = diagnosis.as_ref().is_some_and(|it| it.is_of_form);
        let is_wrong_play = run.ending == Ending::Finished
            && !(varies || is_right || is_form || run.output.trim().is_empty());
        let blame = if is_wrong_play {
            self.blame(&input[case]).await
        } else {
            None
        };
        // A thread can die of an exception and leave the exit status 0.
        let is_silent = run.ending == Ending::Finished && run.output.trim().is_empty();
        Failure {
            verdict: trial.verdict.unwrap_or(Verdict::WrongAnswer),
            conduct: conduct(&trial, is_right, self.plan.pace),
            engines_agree: expected == puzzle.answer(input),
            input: puzzle.write(input),
            cases: input.len(),
            case,
            expected,
            actual: run.output.clone(),
            errors: Vec::from_iter(
                run.errors
                    .iter()
                    .filter(|_| run.crashed() || is_silent)
                    .cloned(),
            ),
            right_play: if is_right || is_form {
                Vec::new()
            } else {
                puzzle.right_play(&input[case], blame)
            },
            diagnosis,
            evidence: None,
        }
    }

    async fn varies(&mut self, trial: &Trial) -> bool {
        let give_up = self.exchange.now() + ASKING_TIME / 2;
        for _ in 0..REPEATS {
            let again = self.run(&trial.input, trial.limits, true).await;
            if again.verdict != trial.verdict || !same_tokens(&again.run.output, &trial.run.output)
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
    async fn note_unread_input(&mut self, Trial { run, .. }: &Trial) {
        if run.ending == Ending::Finished && run.ignored_input {
            let limits = self.timeouts.with_cpu(self.timeouts.least());
            let blind = self.run_text(String::new(), limits, true).await;
            if (&blind.ending, &blind.output) == (&run.ending, &run.output) {
                self.note(message!("note-unread-input"));
            }
        }
    }

    /// The first move that goes wrong is the last of the shortest game with a wrong answer.
    async fn blame(&mut self, case: &Case) -> Option<Blame> {
        if self.plan.judge.puzzle.edits.moves != Moves::Rows {
            return None;
        }
        let (count, give_up) = (case.moves.len(), self.exchange.now() + ASKING_TIME);
        let mut is_first = true;
        for index in 0..count - 1 {
            if self.exchange.now() > give_up {
                is_first = false;
                break;
            }
            let so_far = [case.without_moves(index + 1..count)];
            match self.screen(&so_far).await.verdict {
                None => {}
                Some(Verdict::WrongAnswer) => return Some(Blame { index, is_first }),
                Some(_) => is_first = false,
            }
        }
        let index = count - 1;
        Some(Blame { index, is_first })
    }
}

/// What the program did, as the words after "The program".
fn conduct(Trial { run, limits, .. }: &Trial, is_right: bool, pace: Pace) -> Message {
    let ends_with = |how: Message| {
        if is_right {
            message!("conduct-right-but-ends", how)
        } else {
            message!("conduct-ends", how)
        }
    };
    let seconds = seconds(limits.cpu);
    match &run.ending {
        Ending::Finished if run.output.trim().is_empty() => message!("conduct-silent"),
        Ending::Finished if is_right => message!("conduct-untidy"),
        Ending::Finished => message!("conduct-wrong"),
        Ending::Status(status) => ends_with(message!("exit-status", status = status.to_string())),
        Ending::Crashed(how) => ends_with(how.clone()),
        Ending::OutOfTime if pace == Pace::Unknown => message!("conduct-unfinished", seconds),
        Ending::OutOfTime => message!("conduct-out-of-time", seconds),
        Ending::Stalled => message!("conduct-stalled", seconds),
        Ending::OutOfMemory => message!("conduct-out-of-memory", limit = limits.memory >> 20),
        Ending::TooMuchOutput => message!("conduct-floods", limit = MAX_OUTPUT >> 20),
        &Ending::TooManyProcesses(limit) => message!("conduct-forks", limit),
    }
}
