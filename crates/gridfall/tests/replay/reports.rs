//! Reports to put on pages. The programs are closures under the real hunt.

use std::time::Duration;

use gridfall_harness::{
    Extent, Goal, Hunt, InputText, Judge, Locale, Plan, Prediction, Report, Run, Values,
};
use gridfall_puzzles::judge;
use gridfall_replay::page;

use crate::browser::Tab;
use crate::{cave, output_of};

pub(crate) const MARKUP: &str =
    "</script><!--<script><img src=x> &amp; \"data goes here\" 벽돌 🧱 end";

pub(crate) fn hunt(name: &str, program: impl Fn(&[Values], &Judge) -> Run) -> Report {
    let judge = judge(name).unwrap();
    let goal = Goal::Search {
        seed: 1,
        extent: Extent::Cases(1),
        limits: judge.limits(None),
    };
    Hunt::new(Plan::new(judge, goal), || Duration::ZERO).run_with(|job| {
        let input = judge.read(InputText::quiet(&job.input));
        program(&input.unwrap(), judge)
    })
}

/// The report on a program that makes its run of the right answer.
pub(crate) fn verdict(name: &str, program: impl Fn(String) -> Run) -> Report {
    hunt(name, |input, judge| program(judge.answer(input)))
}

pub(crate) fn printing(output: String) -> Run {
    Run {
        output,
        ..Run::default()
    }
}

pub(crate) fn open(name: &str, report: &Report) -> Option<Tab> {
    Tab::open(name, &page::of_report(report, "mine.py", Locale::English))
}

/// A real report, made to be one of a program that prints `actual` for `input`.
pub(crate) fn wrong_cave(input: String, actual: impl Fn(&str) -> String) -> Report {
    let mut report = verdict("mineral", |answer| printing(answer.replace('.', "x")));
    let failure = report.failure.as_mut().unwrap();
    failure.expected = output_of("solve mineral", &input);
    failure.actual = actual(&failure.expected);
    failure.input = input;
    report
}

/// It is wrong at the top left and at the bottom right of 100 x 100.
pub(crate) fn wrong_in_two_corners() -> Report {
    let input = cave(100, |h, c| h <= (c * 7) % 40 + 1, &[1, 30]);
    wrong_cave(input, |answer| {
        format!("x{}.\n", &answer[1..answer.len() - 2])
    })
}

/// A program with the likely mistake that a judge lists first.
pub(crate) fn mistaken(name: &str) -> Report {
    hunt(name, |input, judge| {
        match judge.mistakes()[0].predict(&input[0]) {
            Prediction::Prints(answer) => printing(judge.output([answer])),
            other => panic!("{other:?}"),
        }
    })
}
