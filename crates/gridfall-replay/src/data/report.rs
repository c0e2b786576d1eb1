//! A report as JSON. Its sentences are those of [`Report::worded`].

use gridfall_harness::frames::{Choices, Replay};
use gridfall_harness::{
    AnswerForm, Difference, InputText, Judge, Locale, Report, Verdict, message,
};
use serde_json::{Value, json};

use super::{Tone, replay};
use crate::MESSAGES;

pub(super) fn json(report: &Report, program: &str, locale: Locale) -> Value {
    let (judge, worded) = (report.judge, report.worded(locale));
    let tone = match (report.is_success(), report.is_complete()) {
        (false, _) => Tone::Bad,
        (true, true) => Tone::Good,
        (true, false) => Tone::Plain,
    };
    let mut data = json!({
        "tone": tone,
        "subject": format!("{program} · {}", judge.title().text(locale)),
        "headline": worded.headline,
        "refusals": worded.refusals,
        "details": worded.details,
        "notes": worded.notes,
    });
    let Some((failure, words)) = report.failure.as_ref().zip(worded.failure) else {
        return data;
    };

    // Where the engines disagree, no play can be called right.
    let replays = match failure.engines_agree {
        true => replays(judge, &failure.input, failure.cases),
        false => Vec::new(),
    };
    let printed = (replays.first()).and_then(|it| board(&words.actual, judge, it));
    let cause = words.cause.map(|cause| {
        let heading = message!("page-likely-mistake", name = cause.name);
        json!([heading.text(locale), cause.explanation])
    });
    let was_stopped = !matches!(
        failure.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    );
    let is_wrong_play = failure.verdict == Verdict::WrongAnswer
        && !failure.diagnosis.as_ref().is_some_and(|it| it.is_of_form);
    let ending = message!("page-conduct", conduct = failure.conduct.clone()).text(locale);
    data["failure"] = json!({
        "ending": (failure.verdict != Verdict::WrongAnswer || cause.is_none()).then_some(ending),
        "cause": cause,
        "evidence": words.evidence,
        "rightPlay": words.right_play,
        "conduct": words.conduct,
        "input": words.input,
        "difference": runs(&words.difference),
        "wasStopped": was_stopped,
        "isCrash": failure.verdict == Verdict::RuntimeError,
        "printed": printed.filter(|_| is_wrong_play),
        "errors": words.errors,
        "replays": Value::from_iter(replays.iter().map(|it| replay::json(it, locale))),
        "case": words.case,
    });
    data
}

/// The replay of every case, or none if one cannot be drawn.
fn replays(judge: &Judge, input: &str, cases: usize) -> Vec<Replay> {
    let replay = |case| {
        let choices = Choices {
            case: Some(case),
            ..Choices::default()
        };
        let story = judge.puzzle.story(InputText::quiet(input), judge, &choices);
        story.ok()?.ok()
    };
    Option::from_iter((1..=cases).map(replay)).unwrap_or_default()
}

/// The values that an output stands for, if it is a board of the game's size.
fn board(output: &str, judge: &Judge, replay: &Replay) -> Option<Vec<usize>> {
    let AnswerForm::Board(glyphs) = judge.puzzle.answer_form else {
        return None;
    };
    let rows = Vec::from_iter(output.split_ascii_whitespace().rev());
    let has_size =
        rows.len() == replay.start.height && rows.iter().all(|row| row.len() == replay.start.width);
    let cells = rows.iter().flat_map(|row| row.chars());
    has_size.then(|| cells.map(|glyph| glyphs.find(glyph)).collect())?
}

/// Each line as runs of text that are all right or all wrong.
fn runs(difference: &Difference) -> Value {
    let line = |marked: &[(char, bool)]| {
        let runs = marked.chunk_by(|a, b| a.1 == b.1);
        let text = |run: &[(char, bool)]| String::from_iter(run.iter().map(|it| it.0));
        Value::from_iter(runs.map(|run| json!([text(run), run[0].1])))
    };
    let rows = difference.rows.iter();
    let rows =
        rows.map(|row| json!({ "expected": line(&row.expected), "actual": line(&row.actual) }));
    json!({ "rows": Value::from_iter(rows), "isCutShort": difference.is_cut_short })
}
