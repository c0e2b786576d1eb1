//! What `stress` and `judge` share: one hunt for one program, and its failure in JSON.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use gridfall_harness::{Case, Goal, Hunt, Judge, Limits, Pace, Plan, Report, Stage, message};
use gridfall_stress::{Error, Options, Program, Strictness, Target};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::MESSAGES;
use crate::language::{json_locale, text};
use crate::outcome::Failure;

const BAR_STEPS: f64 = 1_000.0;

/// Builds a program and hunts as the plan says, on every core, with a progress bar on a terminal.
pub(crate) fn hunt(
    target: Target,
    mut plan: Plan,
    pypy: bool,
    interrupted: &AtomicBool,
) -> Result<Report, Error> {
    let judge = plan.judge;
    let (strictness, Limits { memory, .. }) = match plan.goal {
        Goal::Verdict => (Strictness::Strict, judge.limits(plan.language)),
        Goal::Search { limits, .. } => (Strictness::Lenient, limits),
    };
    let bar = progress_bar(target);
    bar.set_message(text(&message!("building")));
    let memory_mb = memory >> 20;
    let options = Options { pypy, memory_mb };
    let mut program = Program::prepare(target, judge, strictness, options, interrupted)?;
    program.probe(&telling_input(judge))?;

    let lanes = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    plan.lanes = lanes;
    if !program.time_is_comparable() {
        plan.pace = Pace::Slower;
    }
    plan.can_be_warm = program.can_be_warm();
    let show = |stage: Stage| {
        if !bar.is_hidden() {
            bar.set_message(text(&stage.message()));
            (stage.part().into_iter()).for_each(|part| bar.set_position((part * BAR_STEPS) as u64));
        }
    };
    let started = Instant::now();
    let mut report = program.serve(
        &mut Hunt::new(plan, move || started.elapsed()),
        lanes,
        &show,
    )?;

    if let Some(failure) = &mut report.failure
        && failure.verdict.may_be_undefined_behaviour()
    {
        failure.evidence = program.sanitize(&failure.input);
    }
    report.notes.splice(..0, program.notes().iter().cloned());
    match strictness {
        Strictness::Strict => report.refusals = program.refusals().to_vec(),
        Strictness::Lenient => drop(report.notes.splice(..0, program.refusals().iter().cloned())),
    }
    Ok(report)
}

/// A small input whose answer is not what many a program prints when it has read nothing.
fn telling_input(judge: &Judge) -> String {
    let known = judge.puzzle.known_cases(judge);
    let is_telling = |input: &&[Case]| !matches!(judge.puzzle.answer(input).trim(), "0" | "1");
    let telling = known.chunks(1).find(is_telling);
    judge.puzzle.write(telling.unwrap_or(&known[..1]))
}

fn progress_bar(target: Target) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {bar:24} {prefix}: {wide_msg}");
    let bar = ProgressBar::new(BAR_STEPS as u64)
        .with_style(style.expect("the template is fixed"))
        .with_prefix(short_name(target))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// A program's name without its folders, which are nobody's business on a page that is shared.
pub(crate) fn short_name(target: Target) -> String {
    let name = |path: &std::path::Path| {
        let name = path.file_name().unwrap_or(path.as_os_str());
        name.to_string_lossy().replace(char::is_control, "?")
    };
    match target {
        Target::Source(path) => name(path),
        Target::Command(program, args) => {
            let words = [program].into_iter().chain(args);
            Vec::from_iter(words.map(|word| name(word.as_ref()))).join(" ")
        }
    }
}

/// Refuses to accuse a program where gridfall has no answer to hold it to.
pub(crate) fn check_engines(report: &Report) -> Result<(), Failure> {
    match &report.failure {
        Some(failure) if !failure.engines_agree => {
            let input = failure.input.as_str();
            Err(Failure::new(message!("engines-disagree", input)))
        }
        _ => Ok(()),
    }
}

/// The fields of JSON that both commands have.
#[derive(Default, serde::Serialize)]
pub(crate) struct Findings {
    pub(crate) notes: Vec<String>,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
}

#[derive(serde::Serialize)]
struct JsonFailure {
    input: String,
    expected: String,
    actual: String,
    diagnosis: Option<JsonDiagnosis>,
}

#[derive(serde::Serialize)]
struct JsonDiagnosis {
    name: &'static str,
    explanation: String,
}

impl Findings {
    pub(crate) fn of(report: &Report) -> Findings {
        let (locale, failure) = (json_locale(), report.failure.as_ref());
        let mut notes = Vec::from_iter(failure.and_then(|it| it.how_it_ended(locale)));
        let evidence = failure.and_then(|it| it.evidence.as_ref());
        let others = evidence
            .into_iter()
            .chain(&report.refusals)
            .chain(&report.notes);
        notes.extend(others.map(|note| note.text(locale)));
        let failure = failure.map(|failure| JsonFailure {
            input: failure.input.clone(),
            expected: failure.expected.clone(),
            actual: failure.actual.clone(),
            diagnosis: failure.diagnosis.as_ref().map(|found| JsonDiagnosis {
                name: found.name,
                explanation: found.explanation.text(locale),
            }),
        });
        Findings { notes, failure }
    }

    /// Of a program that could not be tested.
    pub(crate) fn of_error(error: &Error) -> Findings {
        Findings {
            notes: vec![error.message().text(json_locale())],
            failure: None,
        }
    }
}
