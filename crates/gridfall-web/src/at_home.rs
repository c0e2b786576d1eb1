//! For a program that cannot run in a browser: inputs to take home, and the marking of its outputs.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use gridfall_harness::{
    Coverage, Ending, Failure, InputText, Judge, Limits, Report, Run, fixed_set, same_lines,
    same_tokens,
};
use serde::Deserialize;
use serde_json::{Value, json};

/// About so many tests are taken from the start of the fixed set, and as many from all the rest.
/// Each costs the start of a process.
const HALF: usize = 100;

#[derive(Deserialize)]
pub(crate) struct Homework {
    program: String,
    runs: Vec<HomeRun>,
}

#[derive(Deserialize)]
struct HomeRun {
    input: String,
    output: String,
    errors: Vec<String>,
    /// `None` if it had to be stopped.
    status: Option<i32>,
    seconds: u64,
}

/// A sample of the fixed set, the shortest first since none can be shrunk, and a digest of the
/// whole set by which outputs are known to belong to it.
pub(crate) fn inputs(judge: &'static Judge) -> Value {
    let (total, tests) = fixed_set(judge);
    let mut digest = DefaultHasher::new();
    let mut inputs = Vec::new();
    for (index, test) in tests.enumerate() {
        let input = judge.write(&test.input);
        digest.write(input.as_bytes());
        if !test.is_harsh && (index < HALF || index % total.div_ceil(HALF) == 0) {
            inputs.push(input);
        }
    }
    inputs.sort_by_key(String::len);
    json!({ "digest": format!("{:016x}", digest.finish()), "inputs": inputs })
}

/// The report on the first run that failed, or null.
pub(crate) fn mark(judge: &'static Judge, homework: &Homework) -> Value {
    let mut runs = homework.runs.iter().enumerate();
    let first = runs.find_map(|(index, run)| Some((index, failure(judge, run)?)));
    let Some((passed, failure)) = first else {
        return Value::Null;
    };
    let total = homework.runs.len();
    let report = Report {
        judge,
        coverage: Coverage::FixedSet { passed, total },
        shapes: BTreeMap::new(),
        cpu: Duration::ZERO,
        memory: 0,
        refusals: Vec::new(),
        notes: Vec::new(),
        failure: Some(failure),
    };
    crate::views(&report, &homework.program)
}

fn failure(judge: &Judge, run: &HomeRun) -> Option<Failure> {
    let input = judge.read(InputText::quiet(&run.input)).ok()?;
    let is_right = |answer: String| {
        same_tokens(&answer, &run.output)
            && (!judge.site.compares_lines || same_lines(&answer, &run.output))
    };
    let ending = match run.status {
        // Where the engines disagree, the reference is believed.
        Some(0) if is_right(judge.answer(&input)) || is_right(judge.confirmed_answer(&input)) => {
            return None;
        }
        Some(0) => Ending::Finished,
        Some(status) => Ending::Status(status),
        None => Ending::OutOfTime,
    };
    let limits = Limits {
        cpu: Duration::from_secs(run.seconds),
        ..judge.limits(None)
    };
    let ended = Run {
        ending,
        output: run.output.clone(),
        errors: run.errors.clone(),
        ..Run::default()
    };
    let mut failure = Failure::of_run(judge, &input, &ended, limits, false);
    failure.right_play = judge.right_play(&input[failure.case], None);
    Some(failure)
}
