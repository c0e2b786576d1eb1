//! Changes an input one cell at a time.

use gridfall_harness::frames::Choices;
use gridfall_harness::{Editor, Fitting, InputText, Judge, Locale, Point, Sides, Values};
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

/// Each value that a cell can have, and its look. A replay may draw a value as another, so one is
/// made of each. A puzzle whose input has no board has none.
pub(crate) fn brushes(judge: &'static Judge, locale: Locale) -> Value {
    let tiny = judge.tiny_case();
    let brush = |value| {
        let case = with_cell(judge, &tiny, (0, 0), value)?;
        let replay = judge.replay_case(&case, &Choices::default()).ok()?;
        let mut view = gridfall_replay::data::of_replay(&replay, locale);
        let piece = view["pieces"][replay.start.get((0, 0)).to_string()].take();
        Some(json!({ "value": value, "piece": piece }))
    };
    let editor = Editor::new(judge, true);
    let values = editor.cells.filter(|_| editor.sides != Sides::Absent);
    values.filter_map(brush).collect()
}

/// The input with one cell changed, if it can be. A cell that has the value already is cleared.
pub(crate) fn paint(judge: &Judge, stroke: &Stroke) -> Option<String> {
    let text = InputText::quiet(&stroke.input);
    let mut input = judge.read(text).ok()?;
    let case = input.get_mut(stroke.case)?;
    let point = (stroke.column, stroke.row);
    let is_same = case.board().get(point) == stroke.value;
    *case = with_cell(judge, case, point, if is_same { 0 } else { stroke.value })?;
    Some(judge.write(&input))
}

/// No other cell changes, even if the case is then illegal: seeing why is part of trying it.
/// But a piece of which there has to be exactly one moves.
fn with_cell(judge: &Judge, case: &Values, point: Point, value: u8) -> Option<Values> {
    let mut board = case.board().clone();
    board.set(point, value);
    let painted = judge.fit(&case.with_board(board.clone()), Fitting::default());
    painted.or_else(|| {
        let is_alike = |&other: &Point| other != point && board.get(other) == value;
        let [other] = board.points().filter(is_alike).collect::<Vec<_>>()[..] else {
            return None;
        };
        board.set(other, case.board().get(point));
        judge.fit(&case.with_board(board), Fitting::default())
    })
}

#[cfg(test)]
mod tests {
    use gridfall_puzzles::JUDGES;

    use super::*;

    #[test]
    fn a_piece_that_must_be_there_once_moves_and_cannot_be_painted_over() {
        let judge = gridfall_puzzles::judge("marbles").unwrap();
        let painted = |column, like| {
            let input = "3 6\n######\n#RB.O#\n######\n".to_owned();
            let read = judge.read(InputText::quiet(&input)).unwrap();
            let stroke = Stroke {
                input,
                case: 0,
                row: 1,
                column,
                value: read[0].board().get((like, 1)),
            };
            paint(judge, &stroke)
        };
        assert_eq!(painted(3, 1).unwrap(), "3 6\n######\n#.BRO#\n######\n");
        assert_eq!(painted(1, 0), None);
    }

    #[test]
    fn every_brush_of_every_judge_paints_its_cell() {
        for judge in JUDGES {
            let editor = Editor::new(judge, true);
            let count = brushes(judge, Locale::English).as_array().unwrap().len();
            if editor.sides == Sides::Absent {
                assert_eq!(count, 0, "{}", judge.name);
                continue;
            }
            assert_eq!(count, editor.cells.len(), "{}", judge.name);
            let case = judge.tiny_case();
            let row = case.board().height - 1;
            for value in editor
                .cells
                .filter(|&value| value != case.board().get((0, row)))
            {
                let stroke = Stroke {
                    input: judge.write(std::slice::from_ref(&case)),
                    case: 0,
                    row,
                    column: 0,
                    value,
                };
                let painted = paint(judge, &stroke).unwrap();
                let read = judge.read(InputText::quiet(&painted)).unwrap();
                let board = read[0].board();
                let changed = board
                    .points()
                    .filter(|&point| board.get(point) != case.board().get(point));
                assert!(
                    board.get((0, row)) == value && changed.count() <= 2,
                    "{painted}"
                );
            }
        }
    }
}
