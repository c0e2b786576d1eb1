//! What a test found, as data and as text.

mod comparison;
mod text;

use std::collections::BTreeMap;

use gridfall_harness::Judge;

/// The result of testing a program.
#[derive(Debug)]
pub struct Report {
    /// The judge for which every input was legal.
    pub judge: Judge,
    /// The seed of the generated inputs.
    pub seed: u32,
    /// How many caves or walls of each shape were tried.
    pub shapes: BTreeMap<&'static str, usize>,
    /// What else the program's author should know.
    pub notes: Vec<String>,
    /// The failure, if one was found.
    pub failure: Option<Failure>,
}

impl Report {
    /// How many caves or walls were tried.
    pub fn cases(&self) -> usize {
        self.shapes.values().sum()
    }
}

/// A legal input on which a fresh process failed.
#[derive(Debug)]
pub struct Failure {
    /// The kind of failure.
    pub verdict: Verdict,
    /// What the program did, as the words after "The program".
    pub conduct: String,
    /// The input.
    pub input: String,
    /// The reference's answer.
    pub expected: String,
    /// What the program printed, or the start of it if it had to be stopped.
    pub actual: String,
    /// The case of the input that went wrong, from 0.
    pub case: usize,
    /// The telling lines of its standard error.
    pub errors: Vec<String>,
    /// What should have happened.
    pub right_play: String,
    /// The likely mistake.
    pub diagnosis: Option<Diagnosis>,
}

impl Failure {
    /// What the verdict, the input and the outputs do not already tell.
    pub fn how_it_ended(&self) -> Option<String> {
        let lines = [
            vec![format!("The program {}.", self.conduct)],
            self.errors.clone(),
        ];
        (self.verdict != Verdict::WrongAnswer || !self.errors.is_empty())
            .then(|| lines.concat().join("\n"))
    }
}

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output's tokens differ from the answer's.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The name that scripts see.
    pub name: &'static str,
    /// A sentence or two.
    pub explanation: &'static str,
}

impl Diagnosis {
    pub(crate) const fn new(name: &'static str, explanation: &'static str) -> Diagnosis {
        Diagnosis { name, explanation }
    }
}

/// "1 throw", "2 throws".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A program's text, made safe for a terminal.
fn printable(text: &str) -> String {
    (text.replace('\t', "    ")).replace(char::is_control, "\u{fffd}")
}
