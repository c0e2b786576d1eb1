//! How a subcommand ends, and what it says on standard error.

use std::ffi::c_int;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anstyle::{AnsiColor, Style};
use gridfall_harness::{Message, message};

use crate::language::text;
use crate::messages::MESSAGES;
use crate::printable;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Yellow.on_default().bold();

/// The exit status of a subcommand that ran to its end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success = 0,
    Fault = 1,
    Refused = 2,
    Interrupted = 130,
}

/// Why a subcommand could not do its job, as it is to be printed.
pub(crate) struct CommandError(pub String);

impl From<Message> for CommandError {
    fn from(message: Message) -> CommandError {
        CommandError(headed(ERROR, &message!("error"), &message))
    }
}

pub(crate) type CommandResult<T = Status> = Result<T, CommandError>;

/// Runs `write` on buffered standard output. A reader that has gone away is no failure: the
/// status still says what was found.
pub(crate) fn print_with(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> CommandResult<()> {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(message!("cannot-print", cause = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

/// Prints on standard output.
pub(crate) fn print(text: impl Display) -> CommandResult<()> {
    print_with(|out| write!(out, "{text}"))
}

/// Prints one line of JSON on standard output.
pub(crate) fn print_json(value: &impl serde::Serialize) -> CommandResult<()> {
    print_with(|out| writeln!(out, "{}", printable::json(&serde_json::to_string(value)?)))
}

/// From now on these signals set the flag, and do not end the process. It starts no thread.
pub(crate) fn catch_signals(signals: &[c_int]) -> CommandResult<Arc<AtomicBool>> {
    let caught = Arc::default();
    for &signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&caught))
            .map_err(|error| message!("cannot-catch", cause = error.to_string()))?;
    }
    Ok(caught)
}

/// Prints one line on standard error.
pub(crate) fn note(message: Message) {
    say(headed(NOTE, &message!("note"), &message));
}

pub(crate) fn exit_code(outcome: CommandResult) -> ExitCode {
    let status = outcome.unwrap_or_else(|CommandError(words)| {
        say(words);
        Status::Refused
    });
    ExitCode::from(status as u8)
}

fn headed(style: Style, heading: &Message, message: &Message) -> String {
    format!("{style}{}{style:#}: {}", text(heading), text(message))
}

/// Prints on standard error.
pub(crate) fn say(message: impl Display) {
    // If standard error is closed, there is nowhere left to report that.
    let _ = writeln!(anstream::stderr(), "{message}");
}
