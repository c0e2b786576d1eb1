//! The puzzle argument that every subcommand takes.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridfall_harness::Judge;
use gridfall_puzzles::{JUDGES, judge};

/// Takes any judge's name or alias. Help and completions list the names.
pub(crate) fn parser() -> impl TypedValueParser<Value = &'static Judge> {
    let values = JUDGES.iter().map(|judge| {
        let value = PossibleValue::new(judge.name).aliases(judge.aliases);
        value.help(format!("{}; also `{}`", source(judge), judge.aliases[0]))
    });
    PossibleValuesParser::new(values).map(|name| judge(&name).expect("it is a possible value"))
}

/// Where a problem is, or was, set.
pub(crate) fn source(judge: &Judge) -> String {
    format!("{} {}", judge.site.name, judge.aliases[0])
}
