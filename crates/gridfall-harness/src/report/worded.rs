//! The one place that puts words to a report. The terminal, the pages and the playground show
//! these.

use gridfall_model::message;
use gridfall_model::words::{Locale, Message};
use serde::Serialize;

use super::data::{Coverage, Failure, Report, Verdict};
use crate::compare::Difference;
use crate::messages::MESSAGES;

/// A report in one language.
#[derive(Clone, Debug, Serialize)]
pub struct Worded {
    /// The verdict's name for scripts.
    pub verdict: &'static str,
    /// The verdict in a word or two.
    pub label: String,
    /// The verdict, and on how much it rests.
    pub headline: String,
    /// What was tried, and how much that shows.
    pub details: Vec<String>,
    /// The failure, if one was found.
    pub failure: Option<WordedFailure>,
    /// What the judge would refuse.
    pub refusals: Vec<String>,
    /// What else the program's author should know.
    pub notes: Vec<String>,
}

/// A failure in one language.
#[derive(Clone, Debug, Serialize)]
pub struct WordedFailure {
    /// What the program did, as a sentence that leads to the input.
    pub conduct: String,
    /// The input.
    pub input: String,
    /// The case of it that went wrong, from 0.
    pub case: usize,
    /// The right answer.
    pub expected: String,
    /// What the program printed. Where it happened to be stopped says nothing, so that is empty.
    pub actual: String,
    /// The two side by side.
    pub difference: Difference,
    /// The key lines of its standard error.
    pub errors: Vec<String>,
    /// What should have happened. It is empty if the program played rightly.
    pub right_play: String,
    /// The likely mistake.
    pub cause: Option<WordedCause>,
    /// What a sanitizer found.
    pub evidence: Option<String>,
}

/// A likely mistake in one language.
#[derive(Clone, Debug, Serialize)]
pub struct WordedCause {
    /// Its name for scripts.
    pub name: &'static str,
    /// A sentence or two.
    pub explanation: String,
}

impl Report {
    /// A verdict's name for scripts, in a word or two for people.
    pub fn label(verdict_name: &str) -> Message {
        MESSAGES.message(format!("verdict-{verdict_name}"))
    }

    /// The report in one language.
    pub fn worded(&self, locale: Locale) -> Worded {
        let texts = |all: &[Message]| in_words(all, locale);
        let label = Report::label(self.verdict_name()).text(locale);
        Worded {
            verdict: self.verdict_name(),
            headline: self.headline(label.to_uppercase()).text(locale),
            label,
            details: texts(&self.details()),
            failure: self
                .failure
                .as_ref()
                .map(|failure| failure.worded(self, locale)),
            refusals: texts(&self.refusals),
            notes: texts(&self.notes),
        }
    }

    fn headline(&self, verdict: String) -> Message {
        let judge = self.judge.name;
        let cases = self.cases();
        let has_failed = self.failure.is_some();
        match self.coverage {
            Coverage::Search { seed, .. } if has_failed => message!("found", verdict, cases, seed),
            Coverage::Search { seed, .. } if self.is_complete() => {
                message!("passed", cases, judge, seed)
            }
            Coverage::Search { ref unreached, .. } => {
                message!("incomplete", unreached = unreached.clone())
            }
            Coverage::FixedSet { passed, total } if has_failed => {
                message!("failed-test", verdict, number = passed + 1, total)
            }
            Coverage::FixedSet { total, .. } if self.is_success() => {
                message!("accepted", verdict, total, judge)
            }
            Coverage::FixedSet { total, .. } => {
                message!("refused", verdict, total, site = self.judge.site.name)
            }
        }
    }

    fn details(&self) -> Vec<Message> {
        let judge = self.judge.name;
        let cases = self.cases();
        let shapes = self.shapes.iter();
        let shapes = shapes.map(|(&shape, &count)| message!("shape-count", count, shape));
        let shapes = message!("shapes", shapes = shapes.collect::<Vec<_>>());
        match &self.coverage {
            _ if self.failure.is_some() => Vec::new(),
            Coverage::Search { .. } if self.is_complete() => vec![shapes, message!("no-proof")],
            &Coverage::Search { seed, .. } => {
                vec![message!("none-so-far", cases, judge, seed), shapes]
            }
            Coverage::FixedSet { .. } => {
                let millis = self.cpu.as_millis() as u64;
                let memory = self.memory.div_ceil(1 << 20);
                let cost = (memory > 0).then(|| message!("cost", millis, memory));
                let limit = self
                    .is_success()
                    .then(|| message!("not-the-real-data", judge));
                cost.into_iter().chain(limit).collect()
            }
        }
    }
}

impl Failure {
    /// What the verdict, the input and the outputs do not already tell.
    pub fn how_it_ended(&self, locale: Locale) -> Option<String> {
        let conduct = message!("conduct", conduct = self.conduct.clone()).text(locale);
        let lines = [&[conduct][..], &self.errors].concat();
        (self.verdict != Verdict::WrongAnswer || !self.errors.is_empty()).then(|| lines.join("\n"))
    }

    fn worded(&self, report: &Report, locale: Locale) -> WordedFailure {
        let conduct = self.conduct.clone();
        let judge = report.judge.name;
        let actual = match self.verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => self.actual.clone(),
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => String::new(),
        };
        let play = in_words(&self.right_play, locale).join(" ");
        WordedFailure {
            conduct: message!("conduct-on-input", conduct, judge).text(locale),
            input: self.input.clone(),
            case: self.case,
            difference: Difference::new(&self.expected, &actual, report.judge.answer_form),
            expected: self.expected.clone(),
            actual,
            errors: self.errors.clone(),
            right_play: if self.cases > 1 && !play.is_empty() {
                message!("in-case", case = self.case + 1, play).text(locale)
            } else {
                play
            },
            cause: self.diagnosis.as_ref().map(|found| WordedCause {
                name: found.name,
                explanation: found.explanation.text(locale),
            }),
            evidence: self.evidence.as_ref().map(|message| message.text(locale)),
        }
    }
}

fn in_words(messages: &[Message], locale: Locale) -> Vec<String> {
    messages
        .iter()
        .map(|message| message.text(locale))
        .collect()
}
