//! The report for scripts.

use std::collections::BTreeMap;
use std::io::{self, Write};

use gridfall_harness::legality::{self, Place};
use serde::Serialize;

#[derive(Serialize)]
struct Report<'a> {
    legal: bool,
    faults: Vec<Fault<'a>>,
    /// For each rule, how many of its faults are not listed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct Fault<'a> {
    rule: &'static str,
    message: &'a str,
    #[serde(flatten)]
    place: Option<Number>,
}

/// A [`Place`], counted from 1.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Number {
    Throw(usize),
    Case(usize),
}

pub(super) fn write(out: &mut dyn Write, report: &legality::Report) -> io::Result<()> {
    let faults = report.faults().iter().map(|fault| Fault {
        rule: fault.rule.name(),
        message: &fault.message,
        place: match fault.place {
            Place::Input => None,
            Place::Throw(index) => Some(Number::Throw(index + 1)),
            Place::Case(index) => Some(Number::Case(index + 1)),
        },
    });
    let omitted = report.omitted().map(|(rule, count)| (rule.name(), count));
    let report = Report {
        legal: report.is_legal(),
        faults: faults.collect(),
        omitted: omitted.collect(),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}
