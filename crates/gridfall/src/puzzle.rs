//! The puzzle argument that every subcommand takes.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, slice};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use gridfall_harness::Judge;

/// The subcommands whose first argument is a puzzle.
const NEED_PUZZLE: [&str; 6] = ["solve", "check", "judge", "stress", "replay", "gen"];

/// The one puzzle of somebody else's command.
static ONLY: OnceLock<&Judge> = OnceLock::new();

pub(crate) fn offer_only(judge: &'static Judge) {
    ONLY.get_or_init(|| judge);
}

/// The judges that this command offers.
pub(crate) fn judges() -> &'static [&'static Judge] {
    ONLY.get().map_or(gridfall_puzzles::JUDGES, slice::from_ref)
}

/// The judge with this name or alias.
pub(crate) fn judge(name: &str) -> Option<&'static Judge> {
    judges()
        .iter()
        .copied()
        .find(|judge| judge.answers_to(name))
}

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
    judges().iter().map(|judge| {
        let help = number_of(judge).map(|number| format!("{}; also `{number}`", origin(judge)));
        PossibleValue::new(judge.name)
            .aliases(judge.aliases)
            .help(help.unwrap_or_default())
    })
}

/// The command line, in which a name of two words needs no quotes. `미네랄 2` would otherwise be
/// another puzzle and a file. Where there is only one puzzle, its name is put in.
pub(crate) fn command_line() -> Vec<OsString> {
    let mut args: Vec<OsString> = env::args_os().collect();
    let ours = args.windows(2).take_while(|pair| pair[0] != "--");
    let mut names = ours.map(|pair| pair.join(" ".as_ref())).enumerate();
    if let Some((at, name)) = names.find(|(_, name)| name.to_str().and_then(judge).is_some()) {
        args.splice(at..at + 2, [name]);
    }
    if let Some(only) = ONLY.get()
        && let Some(at) = args
            .iter()
            .position(|arg| NEED_PUZZLE.iter().any(|name| arg == name))
        && args.get(at + 1).is_none_or(|next| next != only.name)
    {
        args.insert(at + 1, only.name.into());
    }
    args
}

/// Where a problem is, or was, set.
pub(crate) fn origin(judge: &Judge) -> String {
    number_of(judge).map_or(String::new(), |number| {
        format!("{} {number}", judge.site.name)
    })
}

/// A problem's number on its site. Somebody else's puzzle has none.
pub(crate) fn number_of(judge: &Judge) -> Option<&'static str> {
    judge.aliases.first().copied()
}
