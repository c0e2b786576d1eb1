//! What a hunt is to do.

use std::time::Duration;

use gridfall_model::Values;

use crate::judge::Judge;
use crate::run::Limits;
use crate::site::Language;

/// What a hunt is to do, and what it must know of the program.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The judge for which every input is legal.
    pub judge: &'static Judge,
    /// Which inputs to try, and what to hold the program to.
    pub goal: Goal,
    /// Legal inputs to try before all others, whatever the budget.
    pub saved: Vec<Vec<Values>>,
    /// Legal inputs on which an earlier version of the program failed. They come next.
    pub remembered: Vec<Vec<Values>>,
    /// How many jobs may be out at once.
    pub lanes: usize,
    /// The program's language, if it is known.
    pub language: Option<Language>,
    /// Whether Python runs on PyPy, which has an allowance of its own.
    pub pypy: bool,
    /// How fast the program runs here.
    pub pace: Pace,
    /// Whether the front end has a warm process for it.
    pub can_be_warm: bool,
}

/// Which inputs to try, and what to hold the program to.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// The judge's verdict: the [fixed set](super::fixed_set()), under the judge's own limits.
    Verdict,
    /// Any failure, on random inputs. What only the judge's limits would refuse gets a note.
    Search {
        /// The seed of the inputs.
        seed: u32,
        /// When to stop.
        extent: Extent,
        /// The limits for one case.
        limits: Limits,
    },
}

/// How fast a program runs here, beside its speed on the judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// About as fast.
    AsOnJudge,
    /// A few times slower.
    Slower,
    /// It is not known, as in a browser, which has no CPU clock. Whatever the goal, no limit
    /// applies but one that only a hang reaches, and the front end must warn of times itself.
    Unknown,
}

/// When a search stops.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    /// After this time, whatever is still untried.
    Budget(Duration),
    /// After this time, but not before the known cases and every class of size have been tried.
    AtLeast(Duration),
    /// After so many cases, or as many more as that takes. Time plays no part in what is tried.
    Cases(usize),
}

impl Plan {
    /// One job at a time, for a program of which nothing is known.
    pub fn new(judge: &'static Judge, goal: Goal) -> Plan {
        Plan {
            judge,
            goal,
            saved: Vec::new(),
            remembered: Vec::new(),
            lanes: 1,
            language: None,
            pypy: false,
            pace: Pace::AsOnJudge,
            can_be_warm: false,
        }
    }

    /// The judge's limits for this program, with its language's allowance.
    pub fn judges_limits(&self) -> Limits {
        match self.language {
            Some(Language::Python) if self.pypy => self.judge.pypy_limits(),
            language => self.judge.limits(language),
        }
    }
}

impl Limits {
    /// A stack that only endless recursion overflows.
    pub const LARGE_STACK: u64 = 128 << 20;

    /// The default limits of a search, for one case: far above any judge's.
    pub fn lenient(language: Option<Language>) -> Limits {
        let seconds = match language {
            Some(Language::C | Language::Cpp | Language::Rust) => 3,
            Some(Language::Java) => 6,
            Some(Language::Python | Language::JavaScript) | None => 15,
        };
        Limits {
            cpu: Duration::from_secs(seconds),
            memory: 1 << 30,
            stack: Limits::LARGE_STACK,
        }
    }
}
