//! Decides what a search tries next: the known cases, and then generated ones.
//!
//! Each class of sizes gets its share of the *time*, so a program that takes seconds on a large
//! board still sees thousands of small ones.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use gridfall_model::{Message, Values, message};

use super::fixed_set::{HEAVY, Test, known_tests, largest_inputs};
use super::steering::Steering;
use crate::edit::Sides;
use crate::generate::Generator;
use crate::judge::Judge;
use crate::messages::MESSAGES;
use crate::sizes::SizeClass;

/// How much later than the one before it each class begins, in time for each share.
const HEAD_START: Duration = Duration::from_millis(15);
/// What an input of many cases should take, besides starting the program.
const INPUT_TIME: Duration = Duration::from_millis(60);
/// One costly case can hold a core for seconds, so those wait for this many cases or this part of
/// the budget, whichever comes first.
const OPENING_CASES: usize = 4_000;
const OPENING_PART: f64 = 0.6;
/// Set aside while a class's input runs, so that the other cores turn to other classes.
const FIRST_GUESS: Duration = Duration::from_millis(200);
/// A class counts as reached after so many cases, or so many if it is costly.
const OWED: usize = 8;
const OWED_IF_COSTLY: usize = 2;
/// An input of many hard cases is tried only if it looks as if it would take less than this.
const AFFORDABLE: Duration = Duration::from_secs(5);

pub(super) struct Schedule {
    judge: &'static Judge,
    known: VecDeque<Test>,
    /// These could use up a slow program's budget, so they wait for the turn of the last class.
    heavy: VecDeque<Test>,
    largest: VecDeque<Test>,
    /// Inputs of many hard cases. They are not owed.
    hardest: Vec<Test>,
    accounts: Vec<Account>,
    /// The most cases in one input.
    pub most_cases: usize,
    cases: usize,
    /// The longest that one heavy case has taken.
    slowest: Duration,
}

/// How one class stands.
struct Account {
    class: &'static SizeClass,
    steering: Steering,
    spent: Duration,
    last_took: Duration,
    cases: usize,
    /// How much to put in its next input.
    effort: f64,
}

/// The class that pays for a test, and what has been set aside from it.
#[derive(Clone, Copy)]
pub(super) struct Charge {
    index: usize,
    guess: Duration,
}

impl Account {
    fn is_reached(&self) -> bool {
        let owed = if self.class.is_costly {
            OWED_IF_COSTLY
        } else {
            OWED
        };
        self.cases >= owed
    }
}

impl Schedule {
    pub(super) fn new(judge: &'static Judge, seed: u32) -> Schedule {
        let (heavy, known) = known_tests(judge);
        let largest = largest_inputs(judge, seed).into_iter();
        let (hardest, largest): (Vec<_>, _) = largest.partition(|test| test.is_harsh);
        let account = |(index, class): (usize, &'static SizeClass)| Account {
            class,
            steering: Steering::new(judge, index, seed),
            spent: HEAD_START * index as u32 * class.share,
            last_took: FIRST_GUESS,
            cases: 0,
            effort: 0.0,
        };
        Schedule {
            judge,
            known: known.into(),
            heavy: heavy.into(),
            largest: largest.into(),
            hardest,
            accounts: judge.classes.iter().enumerate().map(account).collect(),
            most_cases: judge.most_cases,
            cases: 0,
            slowest: Duration::ZERO,
        }
    }

    /// The next test, when this part of the budget has gone. Once all has, only what is owed.
    pub(super) fn next(&mut self, part: f64) -> Option<(Test, Option<Charge>)> {
        if let Some(test) = self.known.pop_front() {
            return Some((test, None));
        }
        let last = self.accounts.len() - 1;
        let has_largest = !(self.heavy.is_empty() && self.largest.is_empty());
        let is_opening = self.cases < OPENING_CASES && part < OPENING_PART;
        let may_go = |&(index, account): &(usize, &Account)| {
            let is_owed = !account.is_reached() || index == last && has_largest;
            is_owed || part < 1.0
        };
        let accounts = self.accounts.iter().enumerate().filter(may_go);
        // The class that is furthest behind its share goes next. In the opening, costly ones go
        // last.
        let turn = |account: &Account| {
            (
                is_opening && account.class.is_costly,
                account.spent / account.class.share,
            )
        };
        let (index, _) = accounts.min_by_key(|(_, account)| turn(account))?;

        let guess = self.accounts[index].last_took;
        self.accounts[index].spent += guess;
        let extreme = if index == last { self.extreme() } else { None };
        let test = extreme.unwrap_or_else(|| self.draw(index));
        Some((test, Some(Charge { index, guess })))
    }

    /// The next of the tests that wait for the turn of the last class.
    fn extreme(&mut self) -> Option<Test> {
        let is_affordable =
            |test: &mut Test| self.slowest.mul_f64(self.judge.effort(&test.input)) < AFFORDABLE;
        self.heavy
            .pop_front()
            .or_else(|| self.largest.pop_front())
            .or_else(|| self.hardest.pop_if(is_affordable))
    }

    /// An input of as many cases of a class as its account has room for.
    fn draw(&mut self, index: usize) -> Test {
        let account = &mut self.accounts[index];
        let mut samples = Vec::new();
        let mut effort = 0.0;
        while samples.is_empty() || samples.len() < self.most_cases && effort < account.effort {
            let sample = account.steering.draw().0;
            effort += self.judge.effort_of(&sample.case);
            samples.push(sample);
        }
        account.cases += samples.len();
        Test::drawn(samples, self.judge)
    }

    /// Charges a test's time to its class, and fits the class's next input to the program's speed.
    pub(super) fn settle(
        &mut self,
        Charge { index, guess }: Charge,
        input: &[Values],
        took: Duration,
        startup: Duration,
    ) {
        let account = &mut self.accounts[index];
        let effort = self.judge.effort(input);
        self.cases += input.len();
        if input.len() == 1 && effort > HEAVY {
            self.slowest = self.slowest.max(took);
        }
        account.spent = (account.spent + took).saturating_sub(guess);
        account.last_took = took;
        // How many times as much the next input can hold. One quick run may be luck, hence the
        // bound.
        let room = (INPUT_TIME + startup * 4).div_duration_f64(took).min(8.0);
        // An input that was quick because it was light is no reason to fill the next one less.
        account.effort = if room > 1.0 {
            account.effort.max(effort * room)
        } else {
            effort * room
        };
    }

    /// What is still owed, in words.
    pub(super) fn unreached(&self) -> Vec<Message> {
        let count = self.known.len() + self.heavy.len();
        let known = (count > 0).then(|| message!("unreached-known", count));
        let classes = self.accounts.iter().filter(|account| !account.is_reached());
        let classes = classes.map(|account| {
            let Generator { sizes, editor, .. } = &account.steering.series.generator;
            let in_words = |range: &RangeInclusive<usize>| match (range.start(), range.end()) {
                (low, high) if low == high => low.to_string(),
                (low, high) => format!("{low}-{high}"),
            };
            let sizes = match editor.sides {
                Sides::Absent => message!("sizes-of-counts", counts = in_words(&sizes.moves)),
                _ => message!(
                    "sizes-of-boards",
                    rows = in_words(&sizes.height),
                    columns = in_words(&sizes.width)
                ),
            };
            message!("unreached-class", sizes, tried = account.cases)
        });
        let largest = (!self.largest.is_empty()).then(|| message!("unreached-largest"));
        known.into_iter().chain(classes).chain(largest).collect()
    }
}
