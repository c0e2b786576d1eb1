//! The fields of JSON that `stress` and `judge` share.

use gridfall_harness::Report;
use gridfall_stress::Error;
use serde::Serialize;

use crate::language::json_locale;

/// The verdict of a program that did not build, through a fault of its own.
pub(crate) const COMPILE_ERROR: &str = "compile-error";
/// The verdict of a program that this machine could not test.
pub(crate) const NOT_JUDGED: &str = "not-judged";

#[derive(Serialize)]
pub(crate) struct Findings {
    notes: Vec<String>,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
}

#[derive(Serialize)]
struct JsonFailure {
    input: String,
    expected: String,
    actual: String,
    diagnosis: Option<JsonCause>,
}

#[derive(Serialize)]
struct JsonCause {
    name: &'static str,
    explanation: String,
}

impl Findings {
    pub(crate) fn of(report: &Report) -> Findings {
        let locale = json_locale();
        let mut notes = Vec::new();
        if let Some(failure) = &report.failure {
            notes.extend(failure.how_it_ended(locale));
            notes.extend(failure.evidence.iter().map(|found| found.text(locale)));
        }
        notes.extend(locale.texts(&report.refusals));
        notes.extend(locale.texts(&report.notes));
        let failure = report.failure.as_ref().map(|failure| JsonFailure {
            input: failure.input.clone(),
            expected: failure.expected.clone(),
            actual: failure.actual.clone(),
            diagnosis: failure.diagnosis.as_ref().map(|found| JsonCause {
                name: found.name,
                explanation: found.explanation.text(locale),
            }),
        });
        Findings { notes, failure }
    }

    /// Of a program that could not be tested.
    pub(crate) fn of_error(error: &Error) -> Findings {
        Findings {
            notes: vec![error.message().text(json_locale())],
            failure: None,
        }
    }
}
