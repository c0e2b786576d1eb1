//! A problem as one judge sets it.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::site::Allowance;
use crate::{Case, Language, Limits, Message, Puzzle, Site, Sizes};

/// A puzzle with one problem's sizes, promises and limits. It is what users name on the command line.
#[derive(Debug)]
pub struct Judge {
    /// The name that scripts use. It never changes.
    pub name: &'static str,
    /// Its problem number on its site, and then its other names.
    pub aliases: &'static [&'static str],
    /// The puzzle.
    pub puzzle: &'static dyn Puzzle,
    /// The sizes of its inputs.
    pub sizes: Sizes,
    /// The names of the rules that its inputs keep besides.
    pub promises: &'static [&'static str],
    /// Where it is, or was, set.
    pub site: &'static Site,
    /// The time for one input.
    pub time: TimeLimit,
    /// The memory, before any allowance for a language.
    pub memory_mb: u64,
    /// The classes of size that a hunt must reach, from the cheapest to the costliest.
    pub classes: &'static [SizeClass],
    /// A judge of the same puzzle that asks for more.
    pub harder: Option<&'static Judge>,
}

/// How a problem states its time, in seconds.
#[derive(Clone, Copy, Debug)]
pub enum TimeLimit {
    /// So much, and what the site allows a slower language besides.
    WithAllowance(u64),
    /// So much, but for the languages that are listed with their own.
    Stated(u64, &'static [(Language, u64)]),
}

/// A class of sizes, and how much of a hunt goes to it.
#[derive(Debug)]
pub struct SizeClass {
    /// Its sizes, which are within the judge's.
    pub sizes: Sizes,
    /// Its share of a hunt's time, relative to the other classes.
    pub share: u32,
    /// How many of its cases are in the fixed set.
    pub fixed: usize,
    /// Whether one case can take a slow program seconds. Such a class starts late, and its cases
    /// are drawn without looking at what they reach.
    pub is_costly: bool,
}

impl SizeClass {
    /// A class of these widths, heights and numbers of moves.
    pub const fn new(
        [width, height, moves]: [RangeInclusive<usize>; 3],
        share: u32,
        fixed: usize,
    ) -> SizeClass {
        SizeClass {
            sizes: Sizes::boards(width, height).with_moves(moves),
            share,
            fixed,
            is_costly: false,
        }
    }

    /// The same, marked as costly.
    pub const fn costly(self) -> SizeClass {
        let is_costly = true;
        SizeClass { is_costly, ..self }
    }
}

impl Judge {
    /// The problem's name for people.
    pub fn title(&self) -> Message {
        self.puzzle.messages.message(format!("title-{}", self.name))
    }

    /// Whether it could give this input.
    pub fn is_legal(&self, input: &[Case]) -> bool {
        self.sizes.cases.contains(&input.len()) && input.iter().all(|case| self.could_give(case))
    }

    /// Whether this case could be in one of its inputs.
    pub fn could_give(&self, case: &Case) -> bool {
        self.sizes.admits(case) && self.puzzle.keeps_promises(case, self)
    }

    /// The work that a plain program does on an input, by [`Puzzle::effort`].
    pub fn effort(&self, input: &[Case]) -> f64 {
        input.iter().map(|it| self.puzzle.effort(it, self)).sum()
    }

    /// Its limits for one input. A program in no known language gets no allowance.
    pub fn limits(&self, language: Option<Language>) -> Limits {
        self.limits_with(language, self.site.allowance(language))
    }

    /// Its limits for one input, for Python on PyPy.
    pub fn pypy_limits(&self) -> Limits {
        self.limits_with(Some(Language::Python), self.site.pypy_allowance)
    }

    fn limits_with(&self, language: Option<Language>, allowance: Allowance) -> Limits {
        let seconds = match self.time {
            TimeLimit::WithAllowance(seconds) => allowance.seconds.of(seconds),
            TimeLimit::Stated(seconds, exceptions) => {
                let own = exceptions.iter().find(|it| Some(it.0) == language);
                own.map_or(seconds, |it| it.1)
            }
        };
        let memory = allowance.memory_mb.of(self.memory_mb) << 20;
        Limits {
            cpu: Duration::from_secs(seconds),
            memory,
            stack: self.site.stack_mb.map_or(memory, |mb| mb << 20),
        }
    }
}

impl PartialEq for Judge {
    fn eq(&self, other: &Judge) -> bool {
        self.name == other.name
    }
}
