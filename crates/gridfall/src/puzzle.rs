//! The puzzle argument that every subcommand takes.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use gridfall_harness::Judge;
use gridfall_puzzles::{JUDGES, judge};

/// Takes any judge's name or alias. Help and completions list the names.
pub(crate) fn parser() -> impl TypedValueParser<Value = &'static Judge> {
    PossibleValuesParser::new(names()).map(|name| judge(&name).expect("it is a possible value"))
}

/// Takes anything, and still lists the names.
#[derive(Clone)]
pub(crate) struct PuzzleOrPath;

impl TypedValueParser for PuzzleOrPath {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        word: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(names()))
    }
}

fn names() -> impl Iterator<Item = PossibleValue> {
    JUDGES.iter().map(|judge| {
        let value = PossibleValue::new(judge.name).aliases(judge.aliases);
        value.help(format!("{}; also `{}`", source(judge), judge.aliases[0]))
    })
}

/// The command line, in which a name of two words needs no quotes. `미네랄 2` would otherwise be
/// another puzzle and a file.
pub(crate) fn command_line() -> Vec<OsString> {
    let mut args: Vec<OsString> = env::args_os().collect();
    let ours = args.windows(2).take_while(|pair| pair[0] != "--");
    let mut names = ours.map(|pair| pair.join(" ".as_ref())).enumerate();
    if let Some((at, name)) = names.find(|(_, name)| name.to_str().and_then(judge).is_some()) {
        args.splice(at..at + 2, [name]);
    }
    args
}

/// Where a problem is, or was, set.
pub(crate) fn source(judge: &Judge) -> String {
    format!("{} {}", judge.site.name, judge.aliases[0])
}
