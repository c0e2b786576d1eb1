//! The check of one program: the fixed set, and then a search.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gridfall_harness::{
    Action, Catalogue, Coverage, Ending, Extent, Goal, Hunt, InputText, Judge, Language, Limits,
    Locale, MAX_OUTPUT, Pace, Plan, Report, Run, Stage, catalogue,
};
use serde::Deserialize;
use serde_json::{Value, json};

/// The words for how a program ended are those of `stress`.
static ENDINGS: Catalogue = catalogue!("../../gridfall-stress/messages");

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static CHECK: RefCell<Option<Check>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Order {
    /// The program's name.
    program: String,

    language: Language,
    /// Inputs on which its earlier versions failed.
    remembered: Vec<String>,
    seed: u32,
    search_seconds: u64,
}

#[derive(Deserialize)]
pub(crate) struct Tick {
    /// In milliseconds, since any moment.
    now: f64,
    /// The last job's number, and what the program did with it.
    finished: Option<(usize, Observed)>,
}

/// A [`Run`], as the sandbox tells it.
#[derive(Deserialize)]
struct Observed {
    ending: ObservedEnding,
    output: String,
    errors: Vec<String>,
    millis: u64,
    warm: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum ObservedEnding {
    Status(i32),
    Exception(String),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

struct Check {
    program: String,
    hunt: Hunt,
    /// The search, until it starts.
    search: Option<Plan>,
    /// The report on the fixed set, once that is passed.
    accepted: Option<Report>,
    /// The judge's time limit.
    limit: Duration,
}

/// Starts a check in place of any other, and says how many bytes a program may print.
pub(crate) fn start(judge: &'static Judge, order: &Order) -> Value {
    let language = Some(order.language);
    let plan = |goal| Plan {
        language,
        pace: Pace::Unknown,
        ..Plan::new(judge, goal)
    };
    let read = |text| judge.read(InputText::quiet(text)).ok();
    let remembered = order.remembered.iter().filter_map(read);
    let verdict = Plan {
        remembered: remembered.filter(|input| judge.is_legal(input)).collect(),
        ..plan(Goal::Verdict)
    };
    CHECK.set(Some(Check {
        program: order.program.clone(),
        hunt: Hunt::new(verdict, || NOW.get()),
        search: Some(plan(Goal::Search {
            seed: order.seed,
            extent: Extent::AtLeast(Duration::from_secs(order.search_seconds)),
            limits: Limits::lenient(language),
        })),
        accepted: None,
        limit: judge.limits(language).cpu,
    }));
    json!({ "mostOutput": MAX_OUTPUT })
}

/// Takes back the last job, and gives the next or the outcome. It is null if no check is going on.
pub(crate) fn step(locale: Locale, tick: Tick) -> Value {
    NOW.set(Duration::from_secs_f64(tick.now / 1e3));
    let Some(mut check) = CHECK.take() else {
        return Value::Null;
    };
    if let Some((number, observed)) = tick.finished {
        check.hunt.finish(number, observed.into_run());
    }
    let job = loop {
        match check.hunt.next() {
            Action::Run(job) => break job,
            Action::Wait => unreachable!("no job is out"),
            Action::Done(report) => match check.search.take().filter(|_| report.is_success()) {
                Some(search) => {
                    check.hunt = Hunt::new(search, || NOW.get());
                    check.accepted = Some(*report);
                }
                None => return json!({ "outcome": check.outcome(*report) }),
            },
        }
    };
    let stage = check.hunt.stage();
    CHECK.set(Some(check));
    json!({
        "job": {
            "number": job.number,
            "input": job.input,
            "millis": job.limits.cpu.as_millis() as u64,
            "fresh": job.fresh,
        },
        "stage": {
            "text": stage.message().text(locale),
            "part": stage.part(),
            "isExplaining": stage == Stage::Explaining,
        },
    })
}

impl Check {
    fn outcome(self, mut report: Report) -> Value {
        let Coverage::FixedSet { passed, .. } = self.accepted.as_ref().unwrap_or(&report).coverage
        else {
            unreachable!("the fixed set comes first");
        };
        if let Some(accepted) = self.accepted {
            report.cpu = report.cpu.max(accepted.cpu);
            // What is said only of a pass no longer holds after a failure.
            let mut earlier = accepted.notes;
            earlier.retain(|note| report.is_success() && !report.notes.contains(note));
            report.notes.splice(..0, earlier);
        }
        json!({
            "views": crate::views(&report, &self.program),
            "fixedTestsPassed": passed,
            "slowestSeconds": report.cpu.as_secs_f64(),
            "limitSeconds": self.limit.as_secs(),
        })
    }
}

impl Observed {
    fn into_run(self) -> Run {
        Run {
            ending: match self.ending {
                ObservedEnding::Status(0) => Ending::Finished,
                ObservedEnding::Status(status) => Ending::Status(status),
                ObservedEnding::Exception(name) => {
                    Ending::Crashed(ENDINGS.message("exception").with("name", name))
                }
                ObservedEnding::OutOfTime => Ending::OutOfTime,
                ObservedEnding::OutOfMemory => Ending::OutOfMemory,
                ObservedEnding::TooMuchOutput => Ending::TooMuchOutput,
            },
            output: self.output,
            errors: self.errors,
            cpu: Duration::from_millis(self.millis),
            warm: self.warm,
            ..Run::default()
        }
    }
}
