//! One program, and what became of it.

use gridfall_harness::{Coverage, Report, fixed_set, message};
use gridfall_stress::{Error, Target};

use super::sources::Source;
use super::table::Row;
use crate::findings::{COMPILE_ERROR, Findings, NOT_JUDGED};
use crate::hunting::error_text;
use crate::language::{locale, text};
use crate::messages::MESSAGES;
use crate::outcome::Status;

pub(super) struct Submission<'a> {
    pub source: &'a Source,
    pub result: Result<Report, Error>,
}

impl Submission<'_> {
    fn verdict(&self) -> &'static str {
        match &self.result {
            Ok(report) => report.verdict_name(),
            Err(Error::Compile(_)) => COMPILE_ERROR,
            // What was built and cannot be started is this machine's fault. A lost module is not.
            Err(Error::NotStarted(why)) if why.id() != "not-started" => COMPILE_ERROR,
            Err(_) => NOT_JUDGED,
        }
    }

    /// Its report, for a terminal.
    pub(super) fn text(&self) -> String {
        let why = match &self.result {
            Ok(report) => return report.text(locale()),
            Err(error) => error_text(error, Target::Source(&self.source.path)),
        };
        if self.verdict() == COMPILE_ERROR {
            let label = text(&Report::label(COMPILE_ERROR)).to_uppercase();
            format!("{label}\n{why}\n")
        } else {
            format!("{}: {why}\n", text(&message!("error")))
        }
    }

    pub(super) fn row(&self, shows_puzzle: bool) -> Row {
        let mut row = Row::new(self.source, self.verdict(), shows_puzzle);
        let Ok(report) = &self.result else {
            (row.total, _) = fixed_set(self.source.judge);
            return row;
        };
        if let Coverage::FixedSet { passed, total } = report.coverage {
            row.passed = passed;
            row.total = total;
        }
        row.seconds = report.cpu.as_millis() as f64 / 1e3;
        row.memory_mb = report.memory.div_ceil(1 << 20);
        row
    }

    pub(super) fn findings(&self) -> Findings {
        match &self.result {
            Ok(report) => Findings::of(report),
            Err(error) => Findings::of_error(error),
        }
    }

    pub(super) fn status(&self, is_table: bool) -> Status {
        match &self.result {
            Ok(report) if report.is_success() => Status::Success,
            // One file of many that cannot be read is not bad usage.
            Err(Error::Unreadable(_)) if is_table && self.source.path.exists() => Status::Fault,
            _ if self.verdict() == NOT_JUDGED => Status::Refused,
            _ => Status::Fault,
        }
    }
}
