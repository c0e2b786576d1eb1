//! The one place that puts words to a report. The terminal, the pages and the playground show
//! these.

use gridfall_model::{Locale, Message, message};

use super::data::{Coverage, Failure, Report, Verdict};
use crate::compare::Difference;
use crate::judge::Judge;
use crate::messages::MESSAGES;

impl Report {
    /// A verdict's name for scripts, in a word or two for people.
    pub fn label(verdict_name: &str) -> Message {
        MESSAGES.message(format!("verdict-{verdict_name}"))
    }

    /// The verdict, and on how much it rests.
    pub fn headline(&self, locale: Locale) -> String {
        let verdict = Report::label(self.verdict_name())
            .text(locale)
            .to_uppercase();
        let judge = self.judge.name;
        let cases = self.cases();
        let has_failed = self.failure.is_some();
        let headline = match self.coverage {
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
        };
        headline.text(locale)
    }

    /// What was tried, and how much that shows.
    pub fn details(&self) -> Vec<Message> {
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

    /// What the program did, as a sentence that leads to the input.
    pub fn conduct_on_input(&self, judge: &Judge) -> Message {
        message!(
            "conduct-on-input",
            conduct = self.conduct.clone(),
            judge = judge.name
        )
    }

    /// The answer beside the output. Where a program happened to be stopped says nothing, so
    /// such an output is left out.
    pub fn difference(&self, judge: &Judge) -> Difference {
        let actual = match self.verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => &self.actual,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => "",
        };
        Difference::new(&self.expected, actual, judge.answer_form)
    }

    /// What should have happened. It is empty if the program played rightly.
    pub fn right_play_in_words(&self, locale: Locale) -> String {
        let play = locale.texts(&self.right_play).join(" ");
        if self.cases > 1 && !play.is_empty() {
            message!("in-case", case = self.case + 1, play).text(locale)
        } else {
            play
        }
    }
}
