//! The search for any failure.

use std::time::Duration;

use gridfall_harness::{Ending, Extent, Goal, Language, Limits, Locale, Plan, Run};

use crate::toy::{SUMS, grid, sum, sum_without_top};
use crate::{cause, failing_grid, hunt, note_ids, prints, right};

const SECOND: Duration = Duration::from_secs(1);

fn plan_for(extent: Extent) -> Plan {
    let seed = 1;
    let limits = Limits::lenient(Some(Language::Cpp));
    Plan {
        lanes: 3,
        ..Plan::new(
            &SUMS,
            Goal::Search {
                seed,
                extent,
                limits,
            },
        )
    }
}

fn plan() -> Plan {
    plan_for(Extent::AtLeast(SECOND))
}

#[test]
fn a_listed_mistake_is_shrunk_and_named() {
    let report = hunt(plan(), |grid, _| prints(sum_without_top(grid), 2));
    assert_eq!(failing_grid(&report), grid("1 1\n1"));
    assert_eq!(cause(&report), Some("top-row-lost"));
}

#[test]
fn a_mistake_is_named_although_the_program_looks_stuck_on_larger_cases() {
    let slow = |grid: &gridfall_harness::Grid, _: &_| {
        let millis = if grid.cells.len() > 4 { 300 } else { 2 };
        prints(sum_without_top(grid), millis)
    };
    assert_eq!(cause(&hunt(plan(), slow)), Some("top-row-lost"));
}

#[test]
fn a_program_that_is_wrong_elsewhere_too_gets_no_guess() {
    let always_zero = |grid: &_, _: &_| {
        prints(
            if sum(grid) == "1\n" {
                sum_without_top(grid)
            } else {
                "0".into()
            },
            2,
        )
    };
    assert_eq!(cause(&hunt(plan(), always_zero)), None);
}

#[test]
fn a_slow_program_meets_every_size_unless_a_budget_cuts_it_short() {
    let slow = |grid: &gridfall_harness::Grid, _: &_| match grid.height {
        30 => prints("0".into(), 900),
        _ => right(grid, 900),
    };
    assert_eq!(failing_grid(&hunt(plan(), slow)).height, 30);

    let cut = hunt(plan_for(Extent::Budget(SECOND)), slow);
    assert!(cut.failure.is_none() && !cut.is_complete());
    let text = cut.text(Locale::English).replace("\n  ", " ");
    assert!(
        text.starts_with("INCOMPLETE") && text.contains("the largest input"),
        "{text}"
    );
}

#[test]
fn time_that_explodes_is_shrunk_to_about_where_it_passes_the_limit() {
    // 3 seconds is passed at 12 rows.
    let report = hunt(plan(), |grid, _| right(grid, 1 << grid.height));
    assert_eq!(report.verdict_name(), "time-limit");
    assert!((12..=16).contains(&failing_grid(&report).height));
}

#[test]
fn memory_is_shrunk_too() {
    let report = hunt(plan(), |grid, _| Run {
        memory: grid.width as u64 * (100 << 20),
        ..right(grid, 2)
    });
    assert_eq!(report.verdict_name(), "memory-limit");
    assert_eq!(failing_grid(&report).cells.len(), 11);
}

#[test]
fn what_only_the_judge_would_refuse_is_a_note() {
    let report = hunt(plan(), |grid, job| Run {
        ending: if job.limits.stack < 4 << 20 {
            Ending::Status(139)
        } else {
            Ending::Finished
        },
        memory: 300 << 20,
        ..right(grid, if grid.cells.len() == 900 { 1_500 } else { 2 })
    });
    assert!(report.is_success() && report.is_complete());
    assert!(
        report
            .text(Locale::English)
            .starts_with("Passed: no failure in ")
    );
    assert_eq!(
        note_ids(&report),
        ["note-over-stack", "note-over-time", "note-over-memory"]
    );
}

#[test]
fn a_failure_in_a_warm_process_alone_is_not_reported() {
    let plan = Plan {
        can_be_warm: true,
        ..plan()
    };
    let report = hunt(plan, |grid, job| match job.fresh {
        true => right(grid, 20),
        false => Run {
            warm: true,
            ..prints("0".into(), 2)
        },
    });
    assert!(report.is_success());
    assert_eq!(note_ids(&report), ["note-run-fresh"]);
}

#[test]
fn a_bad_status_after_the_right_output_is_not_blamed_on_the_play() {
    let report = hunt(plan(), |grid, _| Run {
        ending: Ending::Status(1),
        ..right(grid, 2)
    });
    assert_eq!(cause(&report), Some("exit-status"));
    let text = report.text(Locale::English);
    assert!(
        text.contains("prints the right answer but then ends with exit status 1"),
        "{text}"
    );
}

#[test]
fn a_remembered_input_comes_first_and_is_said_to_be_fixed() {
    let plan = Plan {
        remembered: vec![vec![grid("1 7\n7777777").into()]],
        ..plan_for(Extent::Budget(Duration::ZERO))
    };
    let fixed = hunt(plan.clone(), |grid, _| right(grid, 2));
    assert_eq!(note_ids(&fixed), ["note-repaired"]);
    let wrong_at_49 = |grid: &_, _: &_| prints(sum(grid).replace("49", "0"), 2);
    assert_eq!(sum(&failing_grid(&hunt(plan, wrong_at_49))), "49\n");
}
