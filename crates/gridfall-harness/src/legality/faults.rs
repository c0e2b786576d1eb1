//! The list of all that is wrong with an input.

use std::collections::BTreeMap;
use std::fmt::Display;

use gridfall_model::Message;

use super::excerpt::Excerpt;
use super::spelling;
use crate::input_text::InputText;

/// How many faults of one rule are described: all that a judge-sized input can have. The rest are
/// only counted.
const FAULTS_KEPT: usize = 100;
/// How many faults of one rule have an excerpt.
const FAULTS_DRAWN: usize = 3;

/// Where in an input a rule is broken. Moves and cases count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// In the input as a whole.
    Input,
    /// At one move, under the name that scripts see for the puzzle's moves.
    Move(&'static str, usize),
    /// In one of several cases.
    Case(usize),
}

/// One breach of one rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The name of the limit or promise. Scripts see it, so it never changes.
    pub rule: &'static str,
    /// Where it is broken.
    pub place: Place,
    /// What happens, in a few words that name the place and count from 1.
    pub message: Message,
    /// The cells concerned, for the first few faults of a promise. A limit has none.
    pub excerpt: Option<Excerpt>,
}

/// Everything that keeps a judge from giving an input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faults {
    listed: Vec<Fault>,
    counts: BTreeMap<&'static str, usize>,
    /// The first line, from 1, that a judge would spell otherwise, and what stands there. Untidy
    /// text is legal, but it trips many programs that are right.
    pub untidy: Option<(usize, Message)>,
    /// A last word on the faults, such as that another judge allows them.
    pub remark: Option<Message>,
}

impl Faults {
    /// No faults yet, of a text that the judge would spell as `clean`.
    pub fn new(text: InputText, clean: impl Display) -> Faults {
        Faults {
            untidy: spelling::first_difference(text.bytes, clean),
            ..Faults::default()
        }
    }

    /// Whether there is no fault.
    pub fn is_legal(&self) -> bool {
        self.listed.is_empty()
    }

    /// The first faults of each rule, in the order of the input.
    pub fn listed(&self) -> &[Fault] {
        &self.listed
    }

    /// The rules that have more faults than are listed, and how many more.
    pub fn omitted(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let crowded = self.counts.iter().filter(|&(_, &n)| n > FAULTS_KEPT);
        crowded.map(|(&rule, &count)| (rule, count - FAULTS_KEPT))
    }

    /// Counts a fault. Its message and its excerpt are made only if they are kept.
    pub fn add(
        &mut self,
        rule: &'static str,
        place: Place,
        message: impl FnOnce() -> Message,
        excerpt: impl FnOnce() -> Option<Excerpt>,
    ) {
        let count = self.counts.entry(rule).or_default();
        *count += 1;
        if *count <= FAULTS_KEPT {
            self.listed.push(Fault {
                rule,
                place,
                message: message(),
                excerpt: (*count <= FAULTS_DRAWN).then(excerpt).flatten(),
            });
        }
    }
}
