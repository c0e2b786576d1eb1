//! Names the likely mistake. No match, no guess.

use std::time::{Duration, Instant};

use gridfall_harness::{Dice, Judge, Mistake};

use crate::error::Result;
use crate::examine::{Patience, Trial};
use crate::output::fault_of_form;
use crate::puzzle::Puzzle;
use crate::report::Diagnosis;
use crate::run::{Ending, Run};
use crate::runner::Runner;

const TIME: Duration = Duration::from_secs(4);
/// How many generated files are searched for telling ones, and the costliest that is used.
const POOL: u32 = 1_500;
const MOST_EFFORT: f64 = 0.03;
/// How many further files a program is run on because a suspected mistake shows on them, and on
/// how many it must have gone wrong in the same way.
const WANTED_MATCHES: usize = 24;
const NEEDED_MATCHES: usize = 2;

const CARRIED_OVER: Diagnosis = Diagnosis::new(
    "state-carried-over",
    "Each of these cases passes alone, so state is carried over from an earlier case to a later \
     one. Reset every variable, array and queue at the start of each case.",
);
const RECURSION: Diagnosis = Diagnosis::new(
    "deep-recursion",
    "The recursion goes deeper than Python's limit. If it does end, raise the limit with \
     sys.setrecursionlimit, or keep a stack of your own.",
);

pub(crate) fn diagnose<P: Puzzle>(
    trial: &Trial<P>,
    expected: &str,
    judge: Judge,
    runner: &mut Runner,
    patience: &Patience,
) -> Result<Option<Diagnosis>> {
    let Trial { file, run, .. } = trial;
    if run.ending == Ending::Finished
        && let Some(fault) = fault_of_form(expected, &run.output)
    {
        return Ok(Some(fault));
    }
    if run.errors.contains("RecursionError") {
        return Ok(Some(RECURSION));
    }
    if file.len() > 1 {
        for game in file.chunks(1) {
            if Trial::screen(runner, game, patience.with(game))?.failed() {
                return Ok(None);
            }
        }
        return Ok(Some(CARRIED_OVER));
    }
    let suspects = P::MISTAKES
        .iter()
        .filter(|it| acts_like(run, it.output(file), expected));
    let mut suspects: Vec<Suspect<P>> = suspects.map(Suspect::new).collect();
    let started = Instant::now();
    for other in further_games(&file[0], judge) {
        if suspects.iter().all(Suspect::is_settled) || started.elapsed() > TIME {
            break;
        }
        cross_examine(&mut suspects, &[other], runner, patience)?;
    }
    Ok(match &suspects[..] {
        [
            Suspect {
                mistake, matches, ..
            },
        ] if *matches >= NEEDED_MATCHES => Some(Diagnosis::new(mistake.name, mistake.explanation)),
        _ => None,
    })
}

/// A wrong solver that the program has agreed with so far.
struct Suspect<P: 'static> {
    mistake: &'static Mistake<P>,
    /// On how many further files both went wrong alike.
    matches: usize,
    /// The other wrong solvers that it has yet to be told apart from.
    rivals: Vec<&'static Mistake<P>>,
}

impl<P: Puzzle> Suspect<P> {
    fn new(mistake: &'static Mistake<P>) -> Suspect<P> {
        let others = P::MISTAKES
            .iter()
            .filter(|other| other.name != mistake.name);
        Suspect {
            mistake,
            matches: 0,
            rivals: others.collect(),
        }
    }

    fn is_settled(&self) -> bool {
        self.matches >= WANTED_MATCHES && self.rivals.is_empty()
    }
}

/// Runs the program on a file if that can tell anything, and drops the suspects that it refutes.
fn cross_examine<P: Puzzle>(
    suspects: &mut Vec<Suspect<P>>,
    file: &[P],
    runner: &mut Runner,
    patience: &Patience,
) -> Result<()> {
    let right = P::output(file);
    let predictions = Vec::from_iter(suspects.iter().map(|it| it.mistake.output(file)));
    let mut telling = predictions.iter().any(|it| *it != predictions[0]);
    for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
        let rivals = suspect.rivals.len();
        suspect
            .rivals
            .retain(|rival| rival.output(file) == *predicted);
        let shows = predicted.as_ref() != Some(&right) && suspect.matches < WANTED_MATCHES;
        suspect.matches += usize::from(shows);
        telling |= shows || suspect.rivals.len() < rivals;
    }
    if telling {
        let run = runner.screen(&P::input(file), patience.with(file))?;
        let mut predictions = predictions.into_iter();
        suspects.retain(|_| acts_like(&run, predictions.next().flatten(), &right));
    }
    Ok(())
}

/// The known cases, and then games of every tier and of about the failure's own size.
fn further_games<P: Puzzle>(failure: &P, judge: Judge) -> impl Iterator<Item = P> {
    let generated = (0..POOL).map(move |index| {
        // Every other game comes from the first two tiers, where a game costs least.
        let turn = index as usize / 2;
        let tier = turn
            % if index % 2 == 0 {
                2
            } else {
                P::TIERS.len() - 2
            };
        P::TIERS[tier]
            .recipe(judge)
            .sample(&mut Dice::seeded(0, index))
            .game
    });
    let games = P::known_cases(judge).into_iter().chain(generated);
    games.filter(move |game| game != failure && game.effort() <= MOST_EFFORT)
}

/// Whether a run did what a wrong solver does, where `None` is a crash.
fn acts_like(run: &Run, predicted: Option<String>, right: &str) -> bool {
    let Some(predicted) = predicted else {
        return matches!(run.ending, Ending::Crashed(_));
    };
    let tokens = |text| Vec::from_iter(str::split_ascii_whitespace(text));
    let (predicted, actual, right) = (tokens(&predicted), tokens(&run.output), tokens(right));
    // Each program has an "infinity" of its own to start its best from.
    let is_infinity = |token: &str| token.parse::<u64>().is_ok_and(|number| number > 10_000);
    let agrees = |index: usize| {
        actual[index] == predicted[index]
            || is_infinity(predicted[index]) && right.get(index) != Some(&actual[index])
    };
    run.ending == Ending::Finished
        && actual.len() == predicted.len()
        && (0..actual.len()).all(agrees)
}
