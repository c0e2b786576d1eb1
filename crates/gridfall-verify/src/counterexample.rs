use std::error::Error;
use std::fmt;

use gridfall_harness::{Locale, Report};

/// A small legal input on which a solver is wrong or panics.
///
/// It prints as `gridfall stress` reports it, with `{:?}` too, so that `unwrap` shows the boards.
/// The wording may change between releases.
#[derive(Clone)]
pub struct Counterexample {
    input: String,
    expected: String,
    actual: String,
    report: String,
}

impl Counterexample {
    /// An error, if the report has a failure.
    pub(crate) fn of(report: Report) -> Result<(), Counterexample> {
        let text = report.text(Locale::English);
        report.failure.map_or(Ok(()), |failure| {
            Err(Counterexample {
                input: failure.input,
                expected: failure.expected,
                actual: failure.actual,
                report: text,
            })
        })
    }

    /// The input, as the judge would give it.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The judge's output for it.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// The solver's output, which is empty if it panicked.
    pub fn actual(&self) -> &str {
        &self.actual
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl Error for Counterexample {}
