//! The report for scripts.

use std::collections::BTreeMap;

use gridfall_harness::legality::{Faults, Place};
use serde::Serialize;

use crate::language::json_locale;

#[derive(Serialize)]
pub(super) struct Report {
    legal: bool,
    faults: Vec<Fault>,
    /// For each rule, how many of its faults are not listed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct Fault {
    rule: &'static str,
    message: String,
    /// The move or the case, from 1.
    #[serde(flatten)]
    place: BTreeMap<&'static str, usize>,
}

impl Report {
    pub(super) fn new(faults: &Faults) -> Report {
        let listed = faults.listed().iter().map(|fault| Fault {
            rule: fault.rule,
            message: fault.message.text(json_locale()),
            place: match fault.place {
                Place::Input => BTreeMap::new(),
                Place::Move(name, index) => [(name, index + 1)].into(),
                Place::Case(index) => [("case", index + 1)].into(),
            },
        });
        Report {
            legal: faults.is_legal(),
            faults: listed.collect(),
            omitted: faults.omitted().collect(),
        }
    }
}
