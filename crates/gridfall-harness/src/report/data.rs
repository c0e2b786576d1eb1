//! What a hunt found, as data.

use std::collections::BTreeMap;
use std::time::Duration;

use gridfall_model::{Message, Values};

use crate::compare::same_tokens;
use crate::judge::Judge;
use crate::run::{Ending, Limits, Run};

/// The result of testing a program.
#[derive(Clone, Debug)]
pub struct Report {
    /// The judge for which every input was legal.
    pub judge: &'static Judge,
    /// What was tried.
    pub coverage: Coverage,
    /// How many cases of each shape were tried.
    pub shapes: BTreeMap<&'static str, usize>,
    /// The most CPU time of a run that passed.
    pub cpu: Duration,
    /// The most memory of a run that passed, in bytes.
    pub memory: u64,
    /// Why the judge would not take the program at all. The front end adds these.
    pub refusals: Vec<Message>,
    /// What else the program's author should know.
    pub notes: Vec<Message>,
    /// The failure, if one was found.
    pub failure: Option<Failure>,
}

/// What a hunt tried.
#[derive(Clone, Debug)]
pub enum Coverage {
    /// The fixed set, up to the first test that failed.
    FixedSet {
        /// The tests before that one, or all.
        passed: usize,
        /// The tests of the set.
        total: usize,
    },
    /// Random inputs.
    Search {
        /// Their seed.
        seed: u32,
        /// What every search should try, and this one did not.
        unreached: Vec<Message>,
    },
}

impl Report {
    /// How many cases were tried.
    pub fn cases(&self) -> usize {
        self.shapes.values().sum()
    }

    /// Whether nothing was found against the program.
    pub fn is_success(&self) -> bool {
        self.failure.is_none() && self.refusals.is_empty()
    }

    /// Whether it came to an end of its own, and was not cut short by a budget.
    pub fn is_complete(&self) -> bool {
        match &self.coverage {
            Coverage::Search { unreached, .. } => unreached.is_empty() || self.failure.is_some(),
            Coverage::FixedSet { .. } => true,
        }
    }

    /// The name that scripts see. It never changes. A failure says more than a refusal does.
    pub fn verdict_name(&self) -> &'static str {
        match (&self.failure, &self.coverage) {
            (Some(failure), _) => failure.verdict.name(),
            (None, _) if !self.refusals.is_empty() => "refused",
            (None, Coverage::FixedSet { .. }) => "accepted",
            (None, Coverage::Search { .. }) => "passed",
        }
    }
}

/// A legal input on which a fresh process failed.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The kind of failure.
    pub verdict: Verdict,
    /// What the program did, as the words after "The program".
    pub conduct: Message,
    /// Whether the fast solver and the reference agree here. If not, the bug is gridfall's, and
    /// there is no answer to hold the program to.
    pub engines_agree: bool,
    /// The input.
    pub input: String,
    /// How many cases it holds.
    pub cases: usize,
    /// The case that went wrong, from 0.
    pub case: usize,
    /// The reference's answer.
    pub expected: String,
    /// What the program printed, or the start of it if it had to be stopped.
    pub actual: String,
    /// The key lines of its standard error.
    pub errors: Vec<String>,
    /// What should have happened, unless the program played rightly.
    pub right_play: Vec<Message>,
    /// The likely mistake.
    pub diagnosis: Option<Diagnosis>,
    /// What a sanitizer found on this input. The front end adds it.
    pub evidence: Option<Message>,
}

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The output differs from the answer.
    WrongAnswer,
    /// A signal, or an exit status other than 0.
    RuntimeError,
    /// Too long computing or waiting.
    TimeLimit,
    /// Too much resident memory.
    MemoryLimit,
    /// Too much output.
    OutputLimit,
}

impl Verdict {
    /// The name that scripts see. It never changes.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::RuntimeError => "runtime-error",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::OutputLimit => "output-limit",
        }
    }
}

/// A mistake that accounts for all that the program was seen to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// The name that scripts see.
    pub name: &'static str,
    /// A sentence or two.
    pub explanation: Message,
    /// Whether the play is right, and only the printing or the ending is wrong.
    pub is_of_form: bool,
}

impl Diagnosis {
    /// A mistake in the playing of the game.
    pub(crate) fn of_play(name: &'static str, explanation: Message) -> Diagnosis {
        Diagnosis {
            name,
            explanation,
            is_of_form: false,
        }
    }

    /// A mistake in the printing of a right answer, or in the ending.
    pub(crate) fn of_form(name: &'static str, explanation: Message) -> Diagnosis {
        Diagnosis {
            name,
            explanation,
            is_of_form: true,
        }
    }
}

impl Failure {
    /// What a run shows by itself. Its cause, and the right play, are yet to be added.
    pub fn of_run(
        judge: &Judge,
        input: &[Values],
        run: &Run,
        limits: Limits,
        has_cpu_clock: bool,
    ) -> Failure {
        let expected = judge.confirmed_answer(input);
        Failure {
            verdict: run.ending.verdict(),
            conduct: run.conduct(limits, same_tokens(&expected, &run.output), has_cpu_clock),
            engines_agree: expected == judge.answer(input),
            input: judge.write(input),
            cases: input.len(),
            case: judge.first_wrong_case(input, &run.output),
            expected,
            actual: run.output.clone(),
            errors: run.errors.clone(),
            right_play: Vec::new(),
            diagnosis: None,
            evidence: None,
        }
    }
}

impl Ending {
    /// The verdict on a run that ended so, and did not pass.
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Status(_) | Ending::Crashed(_) | Ending::TooManyProcesses(_) => {
                Verdict::RuntimeError
            }
            Ending::OutOfTime | Ending::Stalled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        }
    }
}
