//! Names the likely mistake. No match, no guess.

use std::time::{Duration, Instant};

use gridfall_harness::{Dice, Judge, Mistake};

use crate::error::Result;
use crate::examine::{Patience, Trial};
use crate::output::fault_of_form;
use crate::puzzle::{COSTLY_TIERS, Puzzle};
use crate::report::Diagnosis;
use crate::run::{Ending, Run};
use crate::runner::Runner;

const TIME: Duration = Duration::from_secs(4);
/// How many generated files are searched for telling ones, and the costliest that is used.
const POOL: u32 = 1_500;
const MOST_EFFORT: f64 = 0.03;
/// How many further games a program is run on because a suspected mistake shows on them.
const WITNESSES: usize = 30;
/// Programs with one mistake part ways once it has led them beyond the rules, as when two
/// clusters then fall. So one difference is forgiven for this many witnesses that match.
const MATCHES_PER_DIFFERENCE: usize = 5;
const FEWEST_MATCHES: usize = 2;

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
    closest_mistake(trial, expected, judge, runner, patience)
}

/// The wrong solver that prints the same as the program, on the failure and on further games.
fn closest_mistake<P: Puzzle>(
    Trial { file, run, .. }: &Trial<P>,
    expected: &str,
    judge: Judge,
    runner: &mut Runner,
    patience: &Patience,
) -> Result<Option<Diagnosis>> {
    let alike = |mistake: &&Mistake<P>| acts_like(run, &mistake.output(file), expected);
    let mut suspects = Vec::from_iter(P::MISTAKES.iter().filter(alike).map(Suspect::new));
    let started = Instant::now();
    for other in further_games(&file[0], judge) {
        if suspects.iter().all(Suspect::is_settled) || started.elapsed() > TIME {
            break;
        }
        cross_examine(&mut suspects, &[other], runner, patience)?;
        suspects.retain(|it| it.differences * MATCHES_PER_DIFFERENCE <= WITNESSES);
    }
    suspects.sort_by_key(|it| it.differences);
    Ok(match &suspects[..] {
        [best, next, ..] if best.differences == next.differences => None,
        [best, ..] if best.is_convincing() => {
            Some(Diagnosis::new(best.mistake.name, best.mistake.explanation))
        }
        _ => None,
    })
}

/// A wrong solver that the program has agreed with so far.
struct Suspect<P: 'static> {
    mistake: &'static Mistake<P>,
    /// On how many further games both went wrong alike.
    matches: usize,
    differences: usize,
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
            differences: 0,
            rivals: others.collect(),
        }
    }

    fn is_settled(&self) -> bool {
        self.matches >= WITNESSES && self.rivals.is_empty()
    }

    fn is_convincing(&self) -> bool {
        self.matches >= FEWEST_MATCHES.max(self.differences * MATCHES_PER_DIFFERENCE)
    }
}

/// Runs the program on a file if that can tell anything, and scores the suspects.
fn cross_examine<P: Puzzle>(
    suspects: &mut [Suspect<P>],
    file: &[P],
    runner: &mut Runner,
    patience: &Patience,
) -> Result<()> {
    let right = P::output(file);
    let is_wrong = |predicted: &Option<String>| predicted.as_ref() != Some(&right);
    let predictions = Vec::from_iter(suspects.iter().map(|it| it.mistake.output(file)));
    let mut telling = predictions.iter().any(|it| *it != predictions[0]);
    for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
        let rivals = suspect.rivals.len();
        suspect
            .rivals
            .retain(|rival| rival.output(file) == *predicted);
        telling |= suspect.rivals.len() < rivals;
        telling |= is_wrong(predicted) && suspect.matches < WITNESSES;
    }
    if telling {
        let run = runner.screen(&P::input(file), patience.with(file))?;
        for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
            if acts_like(&run, predicted, &right) {
                suspect.matches += usize::from(is_wrong(predicted));
            } else {
                suspect.differences += 1;
            }
        }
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
                P::TIERS.len() - COSTLY_TIERS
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
fn acts_like(run: &Run, predicted: &Option<String>, right: &str) -> bool {
    let Some(predicted) = predicted else {
        return matches!(run.ending, Ending::Crashed(_));
    };
    let tokens = |text| Vec::from_iter(str::split_ascii_whitespace(text));
    let (predicted, actual, right) = (tokens(predicted), tokens(&run.output), tokens(right));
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
