//! `gridfall replay`: a game, frame by frame.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{self, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use gridfall_harness::frames::{Choices, Mover, Replay};
use gridfall_harness::{Judge, message};
use gridfall_replay::viewer::{self, Exit};
use gridfall_replay::{page, plain};
use signal_hook::consts::TERM_SIGNALS;

use crate::input::InputFile;
use crate::language::{locale, text};
use crate::messages::MESSAGES;
use crate::outcome::{self, CommandResult, Status, note};
use crate::page::PageFile;
use crate::puzzle;

/// How long the search for a best play may keep the user waiting.
const SEARCH_BUDGET: Duration = Duration::from_secs(10);

const AFTER_HELP: &str = "\
On a terminal: left and right step, up and down go by whole moves, space plays, q quits.
Into a pipe or a file, every frame is printed as plain text.

Examples:
  gridfall replay mineral input.txt
  gridfall replay mineral input.txt | less
  gridfall replay bricks input.txt --case 2 --moves 3,3,7
  gridfall replay bricks input.txt --html game.html";

/// Watch a game move by move, in the terminal or on a page
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    #[arg(value_parser = puzzle::parser())]
    puzzle: &'static Judge,
    #[command(flatten)]
    input_file: InputFile,
    /// Which case of the input to show, counted from 1 [default: 1]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Your own moves, to show beside a best play: columns counted from 1, or directions
    #[arg(
        long,
        visible_alias = "columns",
        value_name = "LIST",
        value_delimiter = ','
    )]
    moves: Option<Vec<String>>,
    /// Write one self-contained web page to this file, or with `-` to standard output
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::FilePath)]
    html: Option<PathBuf>,
    /// Let --html replace a file that is not an untouched gridfall page
    #[arg(long, requires = "html")]
    force: bool,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let file = args
        .html
        .as_ref()
        .map(|path| PageFile::check(path, args.force));
    let file = file.transpose()?;
    let replay = read_replay(args)?;
    let title = title(args, &replay);
    match file {
        Some(file) => file.write(&page::of_replay(&replay, &title, locale()))?,
        None if has_screen() => return view(&replay, &title),
        None => outcome::print(plain(&replay, locale()))?,
    }
    Ok(Status::Success)
}

fn read_replay(args: &Args) -> CommandResult<Replay> {
    let judge = args.puzzle;
    let seconds = SEARCH_BUDGET.as_secs();
    let told = Once::new();
    let replay = args.input_file.read(judge, |text| {
        let started = Instant::now();
        let tell_if_slow = || {
            if started.elapsed() > SEARCH_BUDGET / 20 {
                told.call_once(|| note(message!("replay-searching", seconds)));
            }
        };
        let choices = Choices {
            case: args.case,
            moves: args.moves.as_deref(),
            budget: Some(SEARCH_BUDGET),
            on_progress: Some(&tell_if_slow),
            follow_reference: false,
        };
        judge.replay(text, &choices)
    });
    let replay = replay??;
    if args.case.is_none() && replay.cases > 1 {
        note(message!("replay-first-case", cases = replay.cases));
    }
    if replay
        .lines
        .iter()
        .any(|line| line.mover == Mover::BestFound)
    {
        note(message!("replay-search-stopped", seconds));
    }
    Ok(replay)
}

/// It leaves out the input's folders, which are nobody's business on a page that is shared.
fn title(args: &Args, replay: &Replay) -> String {
    let name = args.input_file.name();
    let name = name.rsplit(path::is_separator).next().unwrap_or_default();
    match replay.cases {
        1 => name.to_owned(),
        _ => text(&message!(
            "replay-title",
            name,
            case = args.case.unwrap_or(1)
        )),
    }
}

fn has_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn view(replay: &Replay, title: &str) -> CommandResult {
    // These would otherwise end the process with the terminal still in raw mode.
    let signals = [
        TERM_SIGNALS,
        #[cfg(unix)]
        &[signal_hook::consts::SIGHUP],
    ];
    let stop = outcome::catch_signals(&signals.concat())?;
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    match viewer::run(replay, title, locale(), colour, &stop) {
        Ok(Exit::Quit) => Ok(Status::Success),
        Ok(Exit::Interrupted) => Ok(Status::Interrupted),
        Err(error) => {
            let cause = error.to_string();
            Err(message!("replay-no-terminal", cause).into())
        }
    }
}
