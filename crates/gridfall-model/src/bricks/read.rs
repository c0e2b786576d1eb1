//! The text of a file of bricks games.

use super::{Game, Wall, clean, guess};
use crate::limits::{MAX_BALLS, MAX_CASES, MAX_WALL_SIDE};
use crate::text::fields::{self, Field};
use crate::text::header::{Header, Opening, meant_for};
use crate::text::{self, Lines, Phrase, Refusal, Span, counted, phrase, rows};
use crate::{Note, NoteKind, Parsed, ReadError};

const HEADER: Header<1> = Header {
    name: || phrase!("read-case-count", "the case count `T`"),
    fields: [field(counted::cases, 0, MAX_CASES)],
    hint: |opening| match opening {
        Opening::Mineral => Some(meant_for("mineral")),
        Opening::BricksWithoutCount => Some(phrase!(
            "read-case-count-missing",
            "the case count is missing; for one case, put a line `1` above this one"
        )),
        Opening::Bricks => None,
    },
};

const CASE_HEADER: [Field; 3] = [
    field(counted::balls, 0, MAX_BALLS),
    field(counted::columns, 1, MAX_WALL_SIDE),
    field(counted::rows, 1, MAX_WALL_SIDE),
];

const fn field(unit: fn(usize) -> Phrase, least: usize, limit: usize) -> Field {
    Field { unit, least, limit }
}

/// Reads the judge's input: `T`, then for each case `N W H` and H rows of W values.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::bricks;
///
/// let parsed = bricks::read(b"1\n3, 2, 2\n02\n11\n\n#1 0\n")?;
/// assert_eq!(bricks::write(&parsed.value), "1\n3 2 2\n0 2\n1 1\n");
/// assert_eq!(parsed.notes[0].line(), 6);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Vec<Game>>, ReadError> {
    text::read(bytes, |lines, notes| {
        let [count] = HEADER.read(lines, notes)?;
        let mut games = Vec::new();
        for number in 1..=count {
            let start = lines.clone();
            let game = case(lines, number)
                .map_err(|refusal| refusal.or_hint(guess::cause(start, &games, count)))?;
            games.push(game);
        }
        if let Some(line) = lines.clone().next() {
            let note = phrase!(
                "read-after-cases",
                "passed over everything from here on, after the last case"
            );
            let message = note.with_guess(guess::remainder(lines, &games));
            notes.push(Note::new(NoteKind::TrailingLines, lines, line, message));
        }
        Ok(games)
    })
}

pub(super) fn case(lines: &mut Lines<'_>, number: usize) -> Result<Game, Refusal> {
    let [balls, width, height] = case_header(lines, number)?;
    Ok(Game::from_checked(
        wall(lines, number, width, height)?,
        balls,
    ))
}

pub(super) fn case_header(lines: &mut Lines<'_>, number: usize) -> Result<[usize; 3], Refusal> {
    let name = || phrase!("read-case-header", "`N W H` of case {number}", number);
    let line = lines.next().ok_or_else(|| Refusal::ended(lines, name()))?;
    fields::read(line, name, CASE_HEADER)
}

pub(super) fn wall(
    lines: &mut Lines<'_>,
    case: usize,
    width: usize,
    height: usize,
) -> Result<Wall, Refusal> {
    // Room is made only for the rows that the text could hold, and for the one that then fails.
    let rows = height.min(lines.rest().len() / width + 1);
    let mut values = vec![0; width * rows];
    for (index, row) in values.rchunks_exact_mut(width).enumerate() {
        if !(clean::row(lines.rest(), row) && lines.finish_clean_line(2 * width - 1)) {
            let name = || {
                let row = rows::name(index, height);
                phrase!("read-row-in-case", "{row} in case {case}", row, case)
            };
            let line = lines.next().ok_or_else(|| Refusal::ended(lines, name()))?;
            untidy_row(line, name, row)?;
        }
    }
    Ok(Wall::from_checked(width, height, values))
}

/// A row is one token for each cell, or else one token that is a run of digits.
fn untidy_row(line: Span<'_>, name: impl Fn() -> Phrase, values: &mut [u8]) -> Result<(), Refusal> {
    let width = values.len();
    let value = |cell: Span<'_>| match cell.bytes {
        &[digit @ b'0'..=b'9'] => Ok(digit - b'0'),
        _ => Err(unknown_cell(line, cell, name(), width)),
    };
    match lone_run(line) {
        Some(run) => {
            let digits = run.symbols().map(|(_, digit)| digit);
            rows::fill(digits, line, &name, values, value)
        }
        None => rows::fill(line.tokens(), line, &name, values, value),
    }
}

fn lone_run(line: Span<'_>) -> Option<Span<'_>> {
    let mut tokens = line.tokens();
    tokens
        .next()
        .filter(|run| run.bytes.len() > 1 && run.is_digits() && tokens.next().is_none())
}

#[cold]
fn unknown_cell(line: Span<'_>, cell: Span<'_>, name: Phrase, width: usize) -> Refusal {
    let is_mixed = line.numbers().is_some_and(|numbers| numbers < width);
    let mixed = phrase!(
        "read-mixed-spacing",
        "put a space between all the cells of a row, or between none"
    );
    rows::unknown_cell(cell, phrase!("read-wall-cell", "a digit 0 to 9"), name)
        .or_hint(fields::spelling_hint(cell))
        .or_hint(is_mixed.then_some(mixed))
}
