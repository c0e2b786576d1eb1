use std::error::Error;
use std::fmt;

use gridfall_harness::{InputText, Locale, Report};

/// A small legal input on which a solver is wrong or panics, or on which the puzzle's own
/// [engines disagree](Counterexample::engines_disagree).
///
/// It prints as `gridfall stress` reports it, with `{:?}` too, so that `unwrap` shows the boards.
/// The wording may change between releases.
#[derive(Clone)]
pub struct Counterexample {
    input: String,
    expected: String,
    actual: String,
    report: String,
    engines_disagree: bool,
}

impl Counterexample {
    /// An error, if the report has a failure.
    pub(crate) fn check(report: Report) -> Result<(), Counterexample> {
        let text = report.text(Locale::English);
        let Some(failure) = report.failure else {
            return Ok(());
        };
        if !failure.engines_agree {
            let input = report.judge.read(InputText::quiet(&failure.input));
            let fast = report.judge.answer(&input.unwrap_or_default());
            return Err(Counterexample::of_engines(
                failure.input,
                failure.expected,
                fast,
            ));
        }
        Err(Counterexample {
            input: failure.input,
            expected: failure.expected,
            actual: failure.actual,
            report: text,
            engines_disagree: false,
        })
    }

    pub(crate) fn of_engines(input: String, expected: String, actual: String) -> Counterexample {
        let report = format!(
            "THE PUZZLE'S OWN ENGINES DISAGREE, so no other solver can be judged on this input:\n\n\
             {input}\nIts rules give:\n{}\n\nIts fast solver gives:\n{}\n",
            expected.trim_end(),
            actual.trim_end()
        );
        Counterexample {
            input,
            expected,
            actual,
            report,
            engines_disagree: true,
        }
    }

    /// Whether the fault is the puzzle's own: its fast solver differs from its rules. Then
    /// [`actual`](Counterexample::actual) is that solver's, and nothing is held against yours.
    pub fn engines_disagree(&self) -> bool {
        self.engines_disagree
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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl Error for Counterexample {}
