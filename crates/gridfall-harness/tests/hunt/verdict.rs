//! The fixed set, under the judge's limits.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use gridfall_harness::{BOJ, Judge, Language, SizeClass, TimeLimit};
use gridfall_harness::{Coverage, Ending, Goal, Grid, Job, Pace, Plan, Report, Run, fixed_set};

use crate::toy::SUMS;
use crate::{cause, failing_grid, hunt, note_ids, prints, right};

fn judge(lanes: usize, program: impl Fn(&Grid, &Job) -> Run) -> Report {
    let plan = Plan::new(&SUMS, Goal::Verdict);
    hunt(Plan { lanes, ..plan }, program)
}

fn passed(report: &Report) -> usize {
    match report.coverage {
        Coverage::FixedSet { passed, .. } => passed,
        Coverage::Search { .. } => unreachable!(),
    }
}

fn is_harsh(grid: &Grid) -> bool {
    grid.cells.len() > 400 && grid.cells.iter().all(|&value| value == 9)
}

#[test]
fn a_slow_program_and_a_quick_one_get_the_same_tests() {
    let inputs = |lanes, millis| {
        let seen = RefCell::new(BTreeSet::new());
        let report = judge(lanes, |grid, job| {
            seen.borrow_mut().insert(job.input.clone());
            right(grid, millis)
        });
        assert_eq!((report.verdict_name(), passed(&report)), ("accepted", 60));
        seen.take()
    };
    assert_eq!(inputs(1, 1), inputs(4, 800));
    let (total, tests) = fixed_set(&SUMS);
    assert_eq!((total, tests.count()), (60, 60));
}

#[test]
fn the_first_test_that_fails_is_the_same_on_any_number_of_cores() {
    let first = fixed_set(&SUMS)
        .1
        .position(|test| test.input[0].board().width == 4);
    for lanes in [1, 8] {
        let report = judge(lanes, |grid, _| match grid.width {
            4.. => prints("0".into(), 1),
            _ => right(grid, 1),
        });
        assert_eq!(Some(passed(&report)), first);
    }
}

#[test]
fn a_wrong_answer_that_never_comes_again_is_still_one() {
    let has_failed = Cell::new(false);
    let report = judge(2, |grid, _| {
        if grid.width == 4 && !has_failed.replace(true) {
            return Run {
                warm: false,
                ..prints("0".into(), 1)
            };
        }
        right(grid, 1)
    });
    assert_eq!(report.verdict_name(), "wrong-answer");
    assert_eq!(note_ids(&report), ["note-varies"]);
}

#[test]
fn a_fault_that_only_a_fresh_process_has_is_caught_on_the_first_test() {
    let report = judge(2, |grid, job| match job.fresh {
        true => prints(String::new(), 1),
        false => right(grid, 1),
    });
    assert_eq!(
        (report.verdict_name(), passed(&report)),
        ("wrong-answer", 0)
    );
}

#[test]
fn time_is_a_warning_until_twice_the_limit_or_three_times_on_a_harsh_test() {
    let taking = |typical, harsh| {
        judge(2, move |grid, _| match grid.cells.len() {
            ..=400 => right(grid, 1),
            _ => right(grid, if is_harsh(grid) { harsh } else { typical }),
        })
    };
    assert_eq!(note_ids(&taking(900, 900)), [""; 0]);
    for warned in [taking(1_900, 1), taking(1, 2_900)] {
        assert!(warned.is_success());
        assert_eq!(note_ids(&warned), ["note-near-time"]);
    }
    for refused in [taking(2_100, 1), taking(1, 3_100)] {
        assert_eq!(refused.verdict_name(), "time-limit");
        assert_eq!(note_ids(&refused), ["note-time-factors"]);
    }
}

/// Like a real judge, it has a thousand small tests before the large ones.
static LONG_SUMS: Judge = Judge {
    site: &BOJ,
    time: TimeLimit::WithAllowance(1),
    classes: &[
        SizeClass::new([1..=6, 1..=6, 0..=0], 3, 1_000),
        SizeClass::new([21..=30, 21..=30, 0..=0], 1, 20).costly(),
    ],
    ..SUMS
};

#[test]
fn node_and_pypy_have_allowances_of_their_own() {
    let limits = |language, pypy| {
        let mut plan = Plan::new(&LONG_SUMS, Goal::Verdict);
        plan.language = Some(language);
        plan.pypy = pypy;
        let limits = plan.judges_limits();
        (limits.cpu.as_secs(), limits.memory >> 20)
    };
    assert_eq!(limits(Language::JavaScript, false), (5, 512));
    assert_eq!(limits(Language::Python, false), (5, 544));
    assert_eq!(limits(Language::Python, true), (5, 640));
    assert_eq!(limits(Language::C, true), (1, 256));
}

#[test]
fn a_time_limit_costs_little_on_any_number_of_cores() {
    const FOREVER: u64 = 1_000_000;
    type Millis = fn(&Grid) -> u64;
    let programs: [(&str, Millis); 5] = [
        ("endless", |_| FOREVER),
        ("endless at one width", |grid| match grid.width {
            4 => FOREVER,
            _ => 1,
        }),
        ("slow", |grid| 30 * grid.cells.len() as u64),
        ("slow on small tests too", |grid| {
            2_500 + 100 * grid.cells.len() as u64
        }),
        ("slow on harsh tests", |grid| match is_harsh(grid) {
            true => 40_000,
            false => 20,
        }),
    ];
    for (name, millis) in programs {
        for language in [Language::C, Language::Python] {
            for lanes in [1, 2, 16] {
                let mut plan = Plan::new(&LONG_SUMS, Goal::Verdict);
                plan.language = Some(language);
                plan.lanes = lanes;
                let spent = Cell::new(0.0);
                let report = hunt(plan, |grid, job| {
                    let run = right(grid, millis(grid));
                    spent.set(spent.get() + run.cpu.min(job.limits.cpu).as_secs_f64());
                    run
                });
                let context = format!("{name}, {language:?}, {lanes} lanes: {spent:?}");
                assert_eq!(report.verdict_name(), "time-limit", "{context}");
                // The rest of the 25 s is for building the program and for gridfall itself.
                assert!(spent.get() < 22.0, "{context}");
            }
        }
    }
}

#[test]
fn a_slow_program_that_is_wrong_fails_on_the_same_test_as_a_quick_one() {
    let failed_at = |millis| {
        let plan = Plan::new(&LONG_SUMS, Goal::Verdict);
        let report = hunt(plan, |grid, _| match grid.cells.len() {
            36.. => prints("0".into(), millis),
            _ => right(grid, millis),
        });
        assert_eq!(report.verdict_name(), "wrong-answer");
        passed(&report)
    };
    assert_eq!(failed_at(1), failed_at(900));
}

#[test]
fn at_an_unknown_pace_only_a_hang_fails_and_is_soon_named() {
    let plan = || Plan {
        pace: Pace::Unknown,
        ..Plan::new(&SUMS, Goal::Verdict)
    };
    let slow = hunt(plan(), |grid, _| match grid.cells.len() {
        ..=400 => right(grid, 1),
        _ => right(grid, 11_000),
    });
    assert_eq!((slow.verdict_name(), note_ids(&slow)), ("accepted", vec![]));

    let waited = RefCell::new(0.0);
    let stuck = hunt(plan(), |grid, job| {
        *waited.borrow_mut() += job.limits.cpu.as_secs_f64();
        right(grid, 1_000_000)
    });
    assert_eq!(stuck.verdict_name(), "time-limit");
    assert!(*waited.borrow() < 12.0, "{waited:?}");
}

#[test]
fn at_an_unknown_pace_a_fruitless_search_for_a_smaller_input_ends_sooner() {
    let shrunk = |pace| {
        let plan = Plan::new(&SUMS, Goal::Verdict);
        let runs = Cell::new(0);
        let report = hunt(Plan { pace, ..plan }, |grid, _| {
            runs.set(runs.get() + 1);
            match grid.width.min(grid.height) {
                6.. => prints("wrong".into(), 10),
                _ => right(grid, 10),
            }
        });
        assert_eq!(failing_grid(&report).cells.len(), 36);
        runs.get()
    };
    assert!(shrunk(Pace::Unknown) * 2 < shrunk(Pace::AsOnJudge));
}

#[test]
fn the_judges_memory_and_stack_are_limits() {
    let hungry = judge(2, |grid, _| Run {
        memory: 257 << 20,
        ..right(grid, 1)
    });
    assert_eq!(hungry.verdict_name(), "memory-limit");
    let deep = judge(2, |grid, job| match job.limits.stack >> 20 {
        ..4 => Run {
            ending: Ending::Status(139),
            ..Run::default()
        },
        _ => right(grid, 1),
    });
    assert_eq!(
        (deep.verdict_name(), cause(&deep)),
        ("runtime-error", Some("stack-overflow"))
    );
}
