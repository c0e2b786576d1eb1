//! Puts a proved failure into words.

use std::time::{Duration, Instant};

use gridfall_harness::Judge;

use crate::diagnose::diagnose;
use crate::error::{Error, Result};
use crate::examine::{Patience, Trial};
use crate::output::same_tokens;
use crate::prove::VARIES;
use crate::puzzle::Puzzle;
use crate::report::{Failure, Verdict};
use crate::run::{Ending, MAX_OUTPUT, MAX_PROCESSES};
use crate::runner::{Runner, Subject};

/// The time for each question that takes further runs to answer.
const ASKING_TIME: Duration = Duration::from_secs(2);
const REPEATS: usize = 24;
const ERROR_LINES: usize = 6;

pub(crate) fn explain<P: Puzzle>(
    trial: &Trial<P>,
    verdict: Verdict,
    judge: Judge,
    runner: &mut Runner,
    patience: &Patience,
) -> Result<Failure> {
    let Trial { file, run, .. } = trial;
    let (input, expected) = (P::input(file), P::reference_output(file));
    if expected != P::output(file) {
        return Err(Error::EnginesDisagree(input));
    }
    let varies = run.ended_itself() && varies(trial, runner)?;
    if varies {
        runner.subject.note(VARIES);
    } else if run.ending == Ending::Finished && run.ignored_input {
        note_unread_input(trial, runner, patience)?;
    }

    let case = first_wrong_case(&expected, &run.output, file.len());
    let right_play = right_play(&file[case], runner, patience)?;
    let errors = match run.ending {
        Ending::Crashed(_) => run.errors.as_str(),
        // A thread can die of an exception and leave the exit status 0.
        Ending::Finished if run.output.trim().is_empty() => &run.errors,
        _ => "",
    };
    Ok(Failure {
        verdict,
        conduct: conduct(trial, runner.subject),
        diagnosis: if varies {
            None
        } else {
            diagnose(trial, &expected, judge, runner, patience)?
        },
        input,
        expected,
        actual: run.output.clone(),
        case,
        errors: last_words(&runner.subject.program.in_own_names(errors)),
        right_play: match file.len() {
            1 => right_play,
            _ => format!("Case {}: {right_play}", case + 1),
        },
    })
}

fn right_play<P: Puzzle>(game: &P, runner: &mut Runner, patience: &Patience) -> Result<String> {
    let started = Instant::now();
    game.right_play(&mut |game| {
        if started.elapsed() > ASKING_TIME {
            return Ok(None);
        }
        let file = std::slice::from_ref(game);
        let trial = Trial::screen(runner, file, patience.with(file))?;
        Ok((!trial.timed_out()).then_some(trial.failed()))
    })
}

fn varies<P: Puzzle>(trial: &Trial<P>, runner: &mut Runner) -> Result<bool> {
    let started = Instant::now();
    for _ in 0..REPEATS {
        let again = Trial::fresh(runner, &trial.file, trial.allowed)?;
        if again.verdict != trial.verdict || !same_tokens(&again.run.output, &trial.run.output) {
            return Ok(true);
        }
        if started.elapsed() > ASKING_TIME / 2 {
            break;
        }
    }
    Ok(false)
}

/// Opening `/dev/stdin` leaves no trace, so the program must also do the same with no input.
fn note_unread_input<P>(trial: &Trial<P>, runner: &mut Runner, patience: &Patience) -> Result<()> {
    if runner.subject.program.input_file.is_some() {
        return Ok(());
    }
    let blind = runner.fresh("", patience.least())?;
    if (&blind.ending, &blind.output) == (&trial.run.ending, &trial.run.output) {
        (runner.subject)
            .note("The program left its standard input unread. The judge gives the input there.");
    }
    Ok(())
}

fn first_wrong_case(expected: &str, actual: &str, cases: usize) -> usize {
    let mut printed = actual.split_ascii_whitespace();
    let mut is_wrong = |line: &str| (line.split(' ')).any(|token| printed.next() != Some(token));
    let line = expected.lines().position(&mut is_wrong);
    line.unwrap_or(cases).min(cases - 1)
}

fn conduct<P>(trial: &Trial<P>, subject: &Subject) -> String {
    let seconds = trial.allowed.as_secs_f64();
    match &trial.run.ending {
        Ending::Finished if trial.run.output.trim().is_empty() => "prints nothing".to_owned(),
        Ending::Finished => "prints a wrong answer".to_owned(),
        Ending::Crashed(how) => format!("ends with {how}"),
        Ending::OutOfTime => format!("was stopped after {seconds} s of CPU time"),
        Ending::Stalled => format!("was stopped after {seconds} s of sleeping or waiting"),
        Ending::OutOfMemory => format!("needs over {} MB of memory", subject.limits.memory >> 20),
        Ending::TooMuchOutput => format!("was stopped for printing over {} MB", MAX_OUTPUT >> 20),
        Ending::TooManyProcesses => {
            format!("was stopped for starting over {MAX_PROCESSES} child processes")
        }
    }
}

/// The end of standard error. Java and Rust put the cause before the trace, not after it.
fn last_words(errors: &str) -> Vec<String> {
    let mut lines: Vec<&str> = errors.lines().filter(|it| !it.trim().is_empty()).collect();
    lines.dedup();
    let cause = regex!(r"^(Exception in thread|Caused by|thread '.*panicked)");
    let start = lines.iter().rposition(|line| cause.is_match(line));
    let start = start.unwrap_or(lines.len().saturating_sub(ERROR_LINES));
    (lines[start..]
        .iter()
        .take(ERROR_LINES)
        .map(|&line| line.to_owned()))
    .collect()
}
