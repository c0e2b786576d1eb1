use std::fmt::Write;

use gridfall_harness::frames::Choices;
use gridfall_harness::{InputText, Locale, Puzzle};
use gridfall_model::ReadError;

/// Every game of an input, drawn step by step as `replay` draws it into a pipe: the text for a
/// snapshot. A game that is too large to draw gets a line that says so.
pub fn replay<P: Puzzle>(_puzzle: P, input: &str) -> Result<String, ReadError> {
    let text = InputText::quiet(input);
    let mut drawing = String::new();
    for case in 1..=P::JUDGE.read(text)?.len() {
        let choices = Choices {
            case: Some(case),
            ..Choices::default()
        };
        _ = match P::JUDGE.replay(text, &choices)? {
            Ok(replay) => write!(
                drawing,
                "{}",
                gridfall_replay::plain(&replay, Locale::English)
            ),
            Err(reason) => writeln!(drawing, "{reason}"),
        };
    }
    Ok(drawing)
}
