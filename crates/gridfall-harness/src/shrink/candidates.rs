//! Cases near a failing one, of about its size or smaller.

use gridfall_model::{Grid, Rng, Size, Values};

use crate::edit::{Edit, Editor, Sides};
use crate::generate::Generator;
use crate::sizes::Sizes;

/// A case that is drawn afresh, or else `like` with a few changes. The percentages in this file
/// only mix the ways, so that each is tried often.
pub(super) fn candidate(editor: &Editor, like: &Values, rng: &mut Rng) -> Option<Values> {
    if rng.chance(30) {
        return fresh_case(editor, like, rng);
    }
    if editor.sides == Sides::Free && rng.chance(20) {
        return editor.apply(&crowded(like, rng), rng);
    }
    let mut edit = Edit::from(like.clone());
    let shrinks = rng.chance(60);
    for _ in 0..rng.few(usize::from(!shrinks), 4) {
        editor.mutate(&mut edit, rng);
    }
    if shrinks {
        edit = smaller(editor, &edit.values, rng);
        let board = edit.values.board();
        // The old moves may no longer reach what matters.
        if editor.has_list && !board.cells.is_empty() && rng.chance(20) {
            let size = Size::new(board.width, board.height, like.moves());
            let mut values =
                (editor.judge.hooks.finish)(board.clone(), size, editor.legal_only, rng);
            values.counts.clone_from(&like.counts);
            edit = values.into();
        }
    }
    editor.apply(&edit, rng)
}

/// A newly drawn case that is smaller than `like`.
fn fresh_case(editor: &Editor, like: &Values, rng: &mut Rng) -> Option<Values> {
    let (width, height) = smaller_sides(like.board(), editor.sides, rng);
    let moves = like.moves();
    let fewest = rng.pick(&[moves.min(1), moves.saturating_sub(1), moves]);
    // A test that is not held to a judge's sizes is known to cope only with the moves in hand.
    let most = moves + usize::from(editor.legal_only && editor.sides != Sides::Absent);
    let [width_step, height_step, _] = editor.steps;
    let widths = width.saturating_sub(width_step - 1)..=width;
    let heights = height.saturating_sub(height_step - 1)..=height;
    let sizes = Sizes::boards(widths, heights).with_moves(fewest..=most);
    let mut generator = if editor.legal_only && editor.sides != Sides::Fixed {
        Generator::legal(editor.judge).sized(&sizes)?
    } else {
        // Shapes for a fixed board can draw on a part of it.
        Generator::beyond_promises(editor.judge, Sizes::ANY).sized(&sizes)?
    };
    generator.editor.legal_only = editor.legal_only;
    Some(generator.try_sample(1, rng)?.case)
}

/// A mistake that needs a tall, a wide or a crowded board often shows on a much smaller one of
/// another shape, so one side is often kept.
fn smaller_sides(board: &Grid, sides: Sides, rng: &mut Rng) -> (usize, usize) {
    let Grid { width, height, .. } = *board;
    match sides {
        Sides::Absent => (1, 1),
        Sides::Square => {
            // The next size down, or one of the smallest, where a mistake is easiest to hit.
            let next = width - rng.few(1, width - 1);
            let tiny = rng.between(2, 5).min(width - 1);
            let side = rng.pick(&[next, tiny]);
            (side, side)
        }
        Sides::Fixed => {
            let top = board.cells.iter().rposition(|&value| value != 0);
            let any = rng.between(1, height);
            let rows = rng.pick(&[top.unwrap_or(0) / width + 1, any]);
            // Shapes seldom fill all that they are given.
            (rng.between(1, width.min(board.count() * 2 / rows)), rows)
        }
        Sides::Free => {
            let most = width * height - 1;
            let area = if rng.chance(65) {
                rng.between(most / 2, most)
            } else {
                rng.few(1, most)
            };
            let side = rng.between(1, area.isqrt());
            rng.pick(&[
                (width, area / width),
                (area / height, height),
                (side, area / side),
                (area / side, side),
            ])
        }
    }
}

/// Cuts a band out of the board and fills most of the rest, for a mistake that needs many cells
/// in play. The edges may stay, as they often hold what starts it.
fn crowded(case: &Values, rng: &mut Rng) -> Edit {
    let board = case.board();
    let is_row = rng.chance(50);
    let length = if is_row { board.height } else { board.width };
    let lines = rng.between(1, length / 2);
    let start = rng.often_at_edge(0, length - lines);
    let mut crowded = if is_row {
        board.without_rows(start..start + lines)
    } else {
        board.without_columns(start..start + lines)
    };
    let mut values = board.cells.iter().copied().filter(|&value| value != 0);
    let value = values.nth(rng.below(board.count())).unwrap_or(1);
    // How many lines stay as they are at each edge.
    let [left, right, bottom, top] = [(); 4].map(|()| rng.pick(&[0, 0, 0, 1, 2]));
    let right = crowded.width.saturating_sub(right + 1);
    let top = crowded.height.saturating_sub(top + 1);
    crowded.fill(left..=right, bottom..=top, value);
    Edit::of_board(case, crowded, start)
}

/// The case less one item, one filled cell or one line.
fn smaller(editor: &Editor, case: &Values, rng: &mut Rng) -> Edit {
    let board = case.board();
    match editor.sides {
        Sides::Absent => {
            let which = rng.below(case.counts.len());
            let length = case
                .counts
                .get(which)
                .map_or(0, |count| count.value as usize);
            Edit::of_count(case, which, -1, rng.below(length))
        }
        Sides::Square => {
            let (lower, row) = without_line(board, true, rng);
            Edit::of_board(case, without_line(&lower, false, rng).0, row)
        }
        Sides::Fixed if rng.chance(70) => {
            let filled: Vec<_> = board.filled_points().collect();
            let mut emptier = board.clone();
            if !filled.is_empty() {
                emptier.set(rng.pick(&filled), 0);
            }
            case.with_board(emptier).into()
        }
        Sides::Free | Sides::Fixed => {
            let is_row = rng.chance(50);
            let (mut smaller, line) = without_line(board, is_row, rng);
            // Now and then the board gains a line the other way. It may be smaller all the same.
            if editor.sides == Sides::Free && rng.chance(20) {
                if is_row {
                    smaller = smaller.with_column_doubled(rng.below(board.width));
                } else {
                    let row = rng.below(board.height);
                    return Edit::of_board(case, smaller.with_row_doubled(row), row);
                }
            }
            Edit::of_board(case, smaller, line)
        }
    }
}

/// Takes out a row or a column, often one with a step in it, which passes round what must stay.
/// Also gives where the line began.
fn without_line(board: &Grid, is_row: bool, rng: &mut Rng) -> (Grid, usize) {
    let (lines, length) = if is_row {
        (board.height, board.width)
    } else {
        (board.width, board.height)
    };
    let without = |line: usize| {
        if is_row {
            board.without_rows(line..lines.min(line + 1))
        } else {
            board.without_columns(line..lines.min(line + 1))
        }
    };
    let line = rng.below(lines);
    let mut smaller = without(line);
    if rng.chance(50) {
        let other = without(rng.below(lines));
        let step = rng.below(length);
        let is_past_step = |&(x, y): &(usize, usize)| step < if is_row { x } else { y };
        for point in smaller.points().filter(is_past_step) {
            smaller.set(point, other.get(point));
        }
    }
    (smaller, line)
}
