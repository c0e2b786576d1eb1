//! The puzzle argument that every subcommand takes.

use std::env;
use std::ffi::OsString;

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

/// The command line, in which a name of two words needs no quotes. `미네랄 2` would otherwise be
/// another puzzle and a file.
pub(crate) fn command_line() -> Vec<OsString> {
    let mut args = Vec::from_iter(env::args_os());
    let ours = args.windows(2).take_while(|pair| pair[0] != "--");
    let mut names = ours.map(|pair| pair.join(" ".as_ref())).enumerate();
    if let Some((at, name)) = names.find(|(_, it)| it.to_str().and_then(judge).is_some()) {
        args.splice(at..at + 2, [name]);
    }
    args
}

/// Where a problem is, or was, set.
pub(crate) fn source(judge: &Judge) -> String {
    format!("{} {}", judge.site.name, judge.aliases[0])
}
