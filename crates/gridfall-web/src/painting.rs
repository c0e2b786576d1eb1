//! Changes an input one cell at a time.

use gridfall_harness::frames::Choices;
use gridfall_harness::{Case, InputText, Judge, Locale, Point};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub(crate) struct Stroke {
    input: String,
    /// From 0.
    case: usize,
    /// From 0 at the floor.
    row: usize,
    column: usize,
    value: u8,
}

/// Each value that a cell can have, and its look. Only a story knows that, so one is told of each.
pub(crate) fn brushes(judge: &Judge, locale: Locale) -> Value {
    let tiny = &judge.puzzle.known_cases(judge)[0];
    let brush = |value| {
        let text = judge
            .puzzle
            .write(&[with_cell(judge, tiny, (0, 0), value)?]);
        let story = judge
            .puzzle
            .story(InputText::quiet(&text), judge, &Choices::default());
        let replay = story.ok()?.ok()?;
        let mut view = gridfall_replay::data::of_replay(&replay, locale);
        let piece = view["pieces"][replay.start.get((0, 0)).to_string()].take();
        Some(json!({ "value": value, "piece": piece }))
    };
    let values = 0..=judge.puzzle.edits.max_value;
    values.filter_map(brush).collect()
}

/// The input with one cell changed, if it can be. A cell that has the value already is cleared.
pub(crate) fn paint(judge: &Judge, stroke: &Stroke) -> Option<String> {
    let text = InputText::quiet(&stroke.input);
    let mut input = judge.puzzle.read(text, judge).ok()?;
    let case = input.get_mut(stroke.case)?;
    let point = (stroke.column, stroke.row);
    let is_same = case.grid.get(point) == stroke.value;
    *case = with_cell(judge, case, point, if is_same { 0 } else { stroke.value })?;
    Some(judge.puzzle.write(&input))
}

/// No other cell changes, even if the case is then illegal: seeing why is part of trying it.
fn with_cell(judge: &Judge, case: &Case, point: Point, value: u8) -> Option<Case> {
    let mut edited = case.clone();
    edited.grid.set(point, value);
    let mended = |judge_to_suit| judge.puzzle.mend(edited.clone(), judge_to_suit);
    let mut ways = [Some(judge), None].into_iter().filter_map(mended);
    ways.find(|way| way.grid == edited.grid)
}

#[cfg(test)]
mod tests {
    use gridfall_puzzles::JUDGES;

    use super::*;

    #[test]
    fn every_brush_of_every_judge_changes_the_one_cell() {
        for judge in JUDGES {
            let case = judge.puzzle.known_cases(judge).remove(0);
            let row = case.grid.height - 1;
            let most = judge.puzzle.edits.max_value;
            let count = brushes(judge, Locale::English).as_array().unwrap().len();
            assert_eq!(count, usize::from(most) + 1, "{}", judge.name);
            for value in (0..=most).filter(|&value| value != case.grid.get((0, row))) {
                let stroke = Stroke {
                    input: judge.puzzle.write(std::slice::from_ref(&case)),
                    case: 0,
                    row,
                    column: 0,
                    value,
                };
                let painted = paint(judge, &stroke).unwrap();
                let read = judge.puzzle.read(InputText::quiet(&painted), judge);
                let mut expected = case.grid.clone();
                expected.set((0, row), value);
                assert_eq!(read.unwrap()[0].grid, expected, "{}", judge.name);
            }
        }
    }
}
