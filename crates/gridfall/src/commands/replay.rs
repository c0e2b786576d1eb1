use std::env;
use std::io::{self, IsTerminal};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use gridfall_model::bricks::Game;
use gridfall_replay::Replay;
use gridfall_replay::html::{self, PageFile, PageFileError};
use gridfall_replay::viewer::{self, Exit};
use gridfall_solver::bricks::Solver;
use signal_hook::consts::TERM_SIGNALS;

use crate::input::Source;
use crate::outcome::{self, Failure, Outcome, Status, note};
use crate::puzzle::Puzzle;

/// How long the search for a best sequence may keep the user waiting.
const SEARCH_BUDGET: Duration = Duration::from_secs(10);

const AFTER_HELP: &str = "\
On a terminal: left and right step, up and down go by whole moves, space plays, q quits.
Into a pipe or a file, every frame is printed as plain text.

Examples:
  gridfall replay mineral input.txt
  gridfall replay mineral input.txt | less
  gridfall replay bricks input.txt --case 2 --columns 3,3,7
  gridfall replay bricks input.txt --html game.html";

/// Watch a game move by move, in the terminal or on a page
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The puzzle that the input is for
    puzzle: Puzzle,
    #[command(flatten)]
    source: Source,
    /// Bricks: which case of the input to show, counted from 1 [default: 1]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Bricks: drop the balls into these columns, counted from 1, in place of a best sequence
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    columns: Option<Vec<usize>>,
    /// Write one self-contained web page to this file, or with `-` to standard output
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::FilePath)]
    html: Option<PathBuf>,
    /// Let --html replace a file that is not a gridfall page
    #[arg(long, requires = "html")]
    force: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (replay, title) = match args.puzzle {
        Puzzle::Mineral | Puzzle::Mineral2 => mineral(args)?,
        Puzzle::Bricks => bricks(args)?,
    };
    match &args.html {
        Some(path) => save(&html::page(&replay, &title, None), path, args.force)?,
        None if has_screen() => return view(&replay, &title),
        None => outcome::print(|out| write!(out, "{replay}"))?,
    }
    Ok(Status::Success)
}

fn mineral(args: &Args) -> Result<(Replay, String), Failure> {
    if args.case.is_some() || args.columns.is_some() {
        return Err(Failure::new(
            "--case and --columns are for bricks: a mineral input is one game, with its own throws",
        ));
    }
    let replay = Replay::mineral(&args.source.read_mineral()?).map_err(Failure::new)?;
    Ok((replay, short_name(&args.source)))
}

fn bricks(args: &Args) -> Result<(Replay, String), Failure> {
    let (name, games) = (args.source.name(), args.source.read_bricks()?);
    let (case, cases) = (args.case.unwrap_or(1), games.len());
    let Some(game) = case.checked_sub(1).and_then(|index| games.get(index)) else {
        return Err(Failure::new(match cases {
            0 => format!("{name} has no case to show"),
            1 => format!("there is no case {case}: {name} has only case 1"),
            _ => format!("there is no case {case}: {name} has cases 1 to {cases}"),
        }));
    };
    if args.case.is_none() && cases > 1 {
        note(format_args!(
            "this is case 1 of {cases}; --case picks another"
        ));
    }
    let (columns, sequence) = match &args.columns {
        Some(numbers) => (own_columns(numbers, game)?, "your sequence"),
        None => best_columns(game),
    };
    let replay = Replay::bricks(game, &columns).map_err(Failure::new)?;
    let title = format!("{}, case {case}, {sequence}", short_name(&args.source));
    Ok((replay, title))
}

/// The input's name without its folders, which are nobody's business on a page that is shared.
fn short_name(source: &Source) -> String {
    let name = source.name();
    let last = name.rsplit(path::is_separator).next();
    last.unwrap_or_default().to_owned()
}

fn own_columns(numbers: &[usize], game: &Game) -> Result<Vec<usize>, Failure> {
    let (width, balls) = (game.wall().width(), game.balls());
    if let Some(outside) = numbers.iter().find(|number| !(1..=width).contains(number)) {
        return Err(Failure::new(format_args!(
            "--columns has {outside}, but the wall's columns are 1 to {width}"
        )));
    }
    if numbers.len() > balls {
        return Err(Failure::new(format_args!(
            "--columns needs more balls than the case has: it lists {}, and N is {balls}",
            numbers.len()
        )));
    }
    Ok(numbers.iter().map(|number| number - 1).collect())
}

/// The columns, and what to call them.
fn best_columns(game: &Game) -> (Vec<usize>, &'static str) {
    let (started, told) = (Instant::now(), Once::new());
    let tell_if_slow = |_| {
        if started.elapsed() > SEARCH_BUDGET / 20 {
            told.call_once(|| {
                note(format_args!(
                    "searching for a best sequence, for up to {SEARCH_BUDGET:?}"
                ))
            });
        }
    };
    let solver = Solver::new()
        .budget(SEARCH_BUDGET)
        .on_progress(&tell_if_slow);
    let solution = solver.solve(game);
    if solution.optimal {
        return (solution.columns, "a best sequence");
    }
    note(format_args!(
        "the search was stopped after {SEARCH_BUDGET:?}, so there may be a better sequence"
    ));
    (solution.columns, "the best sequence found")
}

fn save(page: &str, path: &Path, force: bool) -> Result<(), Failure> {
    if path == "-" {
        return outcome::print(|out| out.write_all(page.as_bytes()));
    }
    let written = PageFile::new(path, force).and_then(|file| file.write(page));
    written.map_err(|error| match error {
        PageFileError::Occupied(_) => Failure::new(format_args!("{error}; --force replaces it")),
        PageFileError::Io(..) => Failure::new(error),
    })?;
    note(format_args!("wrote {}", path.display()));
    Ok(())
}

fn has_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn view(replay: &Replay, title: &str) -> Outcome {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    match stop_flag().and_then(|stop| viewer::run(replay, title, colour, &stop)) {
        Ok(Exit::Quit) => Ok(Status::Success),
        Ok(Exit::Interrupted) => Ok(Status::Interrupted),
        Err(error) => Err(Failure::new(format_args!(
            "cannot use the terminal: {error}; add `| cat` for plain frames"
        ))),
    }
}

/// Set by the signals that would otherwise end the process with the terminal still in raw mode.
fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
    Ok(stop)
}
