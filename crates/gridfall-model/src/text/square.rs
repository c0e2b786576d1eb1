//! A square board of numbers, below a header that gives its side `N`.

use super::fields::Field;
use super::header::{Header, is_title};
use super::{Lines, Note, NoteKind, Phrase, Refusal, Span, counted, phrase, rows};
use crate::grid::Grid;
use crate::limits::MAX_BOARD_SIDE;

pub(crate) const SIDE: Field = Field {
    unit: counted::rows,
    least: 1,
    limit: MAX_BOARD_SIDE,
};

/// As [`Header::read`], with a hint if the board seems to stand in the header's place.
pub(crate) fn header<const N: usize>(
    header: &Header<N>,
    lines: &mut Lines<'_>,
    notes: &mut Vec<Note>,
) -> Result<[usize; N], Refusal> {
    let top = lines.clone().skip_while(|&line| is_title(line));
    header.read(lines, notes).map_err(|refusal| {
        refusal.with_hint(drawn_side(top).map(|_| {
            phrase!(
                "read-board-without-header",
                "the board seems to start here, with no line for {header} above it",
                header = (header.name)()
            )
        }))
    })
}

/// Reads the rows, and passes over what follows them. `value` is given a token and its row's name.
pub(crate) fn board<T: Copy + Default + PartialEq>(
    lines: &mut Lines<'_>,
    notes: &mut Vec<Note>,
    side: usize,
    mut value: impl FnMut(Span<'_>, &dyn Fn() -> Phrase) -> Result<T, Refusal>,
) -> Result<Grid<T>, Refusal> {
    let top = lines.clone();
    let mut grid = Grid::new(side, side);
    for (index, row) in grid.rows_from_top().enumerate() {
        let name = || rows::name(index, side);
        let line = lines.next().ok_or_else(|| Refusal::ended(lines, name()))?;
        rows::fill(line.tokens(), line, name, row, |token| value(token, &name))
            .map_err(|refusal| refusal.with_hint(shape_hint(&top, side)))?;
    }
    if let Some(line) = lines.next() {
        // Below a board of one cell, an appended answer is as wide as a row.
        let is_row = side > 1 && line.tokens().count() == side && !is_title(line);
        let guess = is_row.then(|| {
            phrase!(
                "read-another-board-row",
                "this looks like one more row, but N is {side}",
                side
            )
        });
        let message = rows::after_last().with_guess(guess);
        notes.push(Note::new(NoteKind::TrailingLines, lines, line, message));
    }
    Ok(grid)
}

/// The side of the square of tokens that `lines` begin with, if it has more than one.
fn drawn_side<'a>(lines: impl Iterator<Item = Span<'a>>) -> Option<usize> {
    let mut widths = lines.map(|line| line.tokens().count());
    let side = widths.next()?;
    let height = 1 + widths.take_while(|&width| width == side).count();
    (side > 1 && height == side).then_some(side)
}

fn shape_hint(top: &Lines<'_>, side: usize) -> Option<Phrase> {
    let is_unspaced = |line: Span<'_>| {
        let digits = line.bytes.iter().filter(|byte| byte.is_ascii_digit());
        line.tokens().count() == 1 && digits.count() >= side
    };
    if side > 1 && top.clone().take(side).all(is_unspaced) {
        return Some(phrase!(
            "read-unspaced",
            "put a space between the cells of a row"
        ));
    }
    let drawn = drawn_side(top.clone()).filter(|&drawn| drawn != side)?;
    Some(phrase!(
        "read-board-shape",
        "N is {side}, but the board is {drawn} by {drawn}",
        side,
        drawn
    ))
}
