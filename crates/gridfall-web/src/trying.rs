//! All that can be said of one input.

use gridfall_harness::frames::Choices;
use gridfall_harness::{Generator, InputText, Judge, Locale, Rng};
use gridfall_model::{Note, ReadError};
use serde::Deserialize;
use serde_json::{Value, json};

/// The frames of a larger board would hold the page up.
const MOST_CELLS_DRAWN: usize = 20_000;

#[derive(Deserialize)]
pub(crate) struct Draw {
    seed: u32,
    /// From 0 for the smallest boards to 1 for the largest.
    size: f64,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    input: String,
    /// From 0.
    case: usize,
    moves: Vec<String>,
}

/// A legal input of one case.
pub(crate) fn generate(judge: &'static Judge, draw: &Draw) -> String {
    let level = (draw.size * (Generator::LEVELS - 1) as f64).round() as usize;
    let generator = Generator::legal(judge).at_level(level);
    let samples = (0..3).map(|index| generator.sample(&mut Rng::seeded(draw.seed, index)).case);
    // A board that is all but empty shows nothing.
    let fullest = samples.max_by_key(|case| case.board().count());
    judge.write(fullest.as_slice())
}

/// Why an input cannot be read, or else whether it is legal. This takes no search.
pub(crate) fn examine(judge: &Judge, locale: Locale, game: &Game) -> Value {
    let notes = std::cell::RefCell::new(Vec::new());
    let on_note = &|note: &Note| {
        let what = note.message().text(locale);
        let note = json!({ "line": note.line(), "what": what });
        notes.borrow_mut().push(note);
    };
    let bytes = game.input.as_bytes();
    let faults = match judge.check(InputText { bytes, on_note }) {
        Ok(faults) => faults,
        Err(error) => return unreadable(&error, locale),
    };
    let listed = faults
        .listed()
        .iter()
        .map(|fault| fault.message.text(locale));
    json!({
        "notes": notes.take(),
        "faults": Value::from_iter(listed),
        "omitted": faults.omitted().map(|(_, count)| count).sum::<usize>(),
        "remark": faults.remark.as_ref().map(|remark| remark.text(locale)),
    })
}

/// The answer, and the replay of one case or why there is none.
pub(crate) fn play(judge: &Judge, locale: Locale, game: &Game) -> Value {
    let text = InputText::quiet(&game.input);
    let input = match judge.read(text) {
        Ok(input) => input,
        Err(error) => return unreadable(&error, locale),
    };
    let mut played = json!({ "answer": judge.answer(&input), "cases": input.len() });
    if input
        .get(game.case)
        .is_some_and(|case| case.board().cells.len() > MOST_CELLS_DRAWN)
    {
        return played;
    }
    let choices = Choices {
        case: Some(game.case.saturating_add(1)),
        moves: (!game.moves.is_empty()).then_some(&game.moves),
        ..Choices::default()
    };
    match judge.replay(text, &choices) {
        Ok(Ok(replay)) => played["replay"] = gridfall_replay::data::of_replay(&replay, locale),
        Ok(Err(refusal)) => played["refusal"] = refusal.text(locale).into(),
        Err(error) => return unreadable(&error, locale),
    }
    played
}

fn unreadable(error: &ReadError, locale: Locale) -> Value {
    json!({ "unreadable": {
        "line": error.line(),
        "column": error.column(),
        "what": error.message().text(locale),
        "hint": error.hint_message().map(|hint| hint.text(locale)),
    }})
}
