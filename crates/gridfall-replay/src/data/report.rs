//! A report as JSON. Its sentences are those that the terminal shows.

use gridfall_harness::frames::{Choices, Replay};
use gridfall_harness::{
    AnswerForm, Difference, Failure, InputText, Judge, Locale, Report, Verdict, message,
};
use serde_json::{Value, json};

use super::{Tone, replay};
use crate::MESSAGES;

pub(super) fn json(report: &Report, program: &str, locale: Locale) -> Value {
    let judge = report.judge;

    let tone = match (report.is_success(), report.is_complete()) {
        (false, _) => Tone::Bad,
        (true, true) => Tone::Good,
        (true, false) => Tone::Plain,
    };
    let mut data = json!({
        "verdict": report.verdict_name(),
        "tone": tone,
        "subject": format!("{program} · {}", judge.title().text(locale)),
        "headline": report.headline(locale),
        "refusals": locale.texts(&report.refusals),
        "details": locale.texts(&report.details()),
        "notes": locale.texts(&report.notes),
    });
    let Some(failure) = &report.failure else {
        return data;
    };

    // Where the engines disagree, no play can be called right.
    let replays = replays(judge, failure)
        .filter(|_| failure.engines_agree)
        .unwrap_or_default();
    let printed = replays
        .first()
        .and_then(|replay| board(&failure.actual, judge, replay));
    let cause = failure.diagnosis.as_ref().map(|cause| {
        let heading = message!("page-likely-mistake", name = cause.name);
        json!([heading.text(locale), cause.explanation.text(locale)])
    });
    let is_wrong_play = failure.verdict == Verdict::WrongAnswer
        && !failure
            .diagnosis
            .as_ref()
            .is_some_and(|cause| cause.is_of_form);
    let ending = message!("page-conduct", conduct = failure.conduct.clone()).text(locale);
    data["failure"] = json!({
        "ending": (failure.verdict != Verdict::WrongAnswer || cause.is_none()).then_some(ending),
        "cause": cause,
        "evidence": failure.evidence.as_ref().map(|evidence| evidence.text(locale)),
        "rightPlay": failure.right_play_in_words(locale),
        "conduct": failure.conduct_on_input(judge).text(locale),
        "input": failure.input,
        "difference": runs(&failure.difference(judge)),
        "enginesAgree": failure.engines_agree,
        "printed": printed.filter(|_| is_wrong_play),
        "errors": failure.errors,
        "replays": Value::from_iter(replays.iter().map(|replay| replay::json(replay, locale))),
        "case": failure.case,
    });
    data
}

/// The replay of every case, or none if one cannot be drawn.
fn replays(judge: &Judge, failure: &Failure) -> Option<Vec<Replay>> {
    let replay = |case| {
        let choices = Choices {
            case: Some(case),
            ..Choices::default()
        };
        judge
            .replay(InputText::quiet(&failure.input), &choices)
            .ok()?
            .ok()
    };
    (1..=failure.cases).map(replay).collect()
}

/// The values that an output stands for, if it is a board of the game's size.
fn board(output: &str, judge: &Judge, replay: &Replay) -> Option<Vec<usize>> {
    let AnswerForm::Board(glyphs) = judge.answer_form else {
        return None;
    };
    let rows: Vec<_> = output.split_ascii_whitespace().rev().collect();
    let has_size =
        rows.len() == replay.start.height && rows.iter().all(|row| row.len() == replay.start.width);
    let cells = rows.iter().flat_map(|row| row.chars());
    has_size.then(|| cells.map(|glyph| glyphs.find(glyph)).collect())?
}

/// Each line as runs of text that are all right or all wrong.
fn runs(difference: &Difference) -> Value {
    let line = |marked: &[(char, bool)]| {
        let runs = marked.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| {
            let text: String = run.iter().map(|(character, _)| character).collect();
            json!([text, run[0].1])
        })
        .collect::<Value>()
    };
    let rows = difference.rows.iter();
    let rows =
        rows.map(|row| json!({ "expected": line(&row.expected), "actual": line(&row.actual) }));
    json!({ "rows": Value::from_iter(rows), "isCutShort": difference.is_cut_short })
}
