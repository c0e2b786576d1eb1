//! The text of a file of bricks games.

use std::fmt::{self, Display};

use super::{Game, Wall, clean};
use crate::ReadErrorKind::{RowLength, UnknownCell};
use crate::limits::{MAX_BALLS, MAX_CASES, MAX_WALL_SIDE};
use crate::text::fields::{self, Field};
use crate::text::header::{Header, Opening};
use crate::text::{self, Lines, Refusal, Span, counted};
use crate::{Note, NoteKind, Parsed, ReadError};

const HEADER: Header<1> = Header {
    name: "the case count `T`",
    fields: [field("case", 0, MAX_CASES)],
    hint: |opening| match opening {
        Opening::Mineral => Some("this looks like an input for `mineral`"),
        Opening::BricksWithoutCount => {
            Some("the case count is missing; for one case, put a line `1` above this one")
        }
        Opening::Bricks => None,
    },
};

const CASE_HEADER: [Field; 3] = [
    field("ball", 0, MAX_BALLS),
    field("column", 1, MAX_WALL_SIDE),
    field("row", 1, MAX_WALL_SIDE),
];

const fn field(unit: &'static str, least: usize, limit: usize) -> Field {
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
        let mut games: Vec<Game> = Vec::new();
        for number in 1..=count {
            let start = lines.clone();
            let game = case(lines, number)
                .map_err(|refusal| refusal.or_hint(case_hint(start, &games, count)))?;
            games.push(game);
        }
        notes.extend(trailing_note(lines, &games));
        Ok(games)
    })
}

fn case(lines: &mut Lines<'_>, number: usize) -> Result<Game, Refusal> {
    let name = fmt::from_fn(|f| write!(f, "`N W H` of case {number}"));
    let header = lines.next().ok_or_else(|| Refusal::ended(lines, &name))?;
    let [balls, width, height] = fields::read(header, name, CASE_HEADER)?;
    let top = lines.clone();
    let wall = wall(lines, number, width, height)
        .map_err(|refusal| refusal.or_hint(swap_hint(top, balls, width, height)))?;
    Ok(Game::from_checked(wall, balls))
}

fn wall(lines: &mut Lines<'_>, case: usize, width: usize, height: usize) -> Result<Wall, Refusal> {
    // Room is made only for the rows that the text could hold, and for the one that then fails.
    let rows = height.min(lines.rest().len() / width + 1);
    let mut values = vec![0; width * rows];
    for (index, row) in values.rchunks_exact_mut(width).enumerate() {
        if !(clean::row(lines.rest(), row) && lines.finish_clean_line(2 * width - 1)) {
            let name = fmt::from_fn(|f| write!(f, "row {} of {height} in case {case}", index + 1));
            let line = lines.next().ok_or_else(|| Refusal::ended(lines, &name))?;
            untidy_row(line, name, row)?;
        }
    }
    Ok(Wall::from_checked(width, height, values))
}

/// A row is one token for each cell, or else one token that is a run of digits.
fn untidy_row(line: Span<'_>, name: impl Display, values: &mut [u8]) -> Result<(), Refusal> {
    match lone_run(line) {
        Some(run) => fill(run.symbols().map(|(_, digit)| digit), line, name, values),
        None => fill(line.tokens(), line, name, values),
    }
}

fn lone_run(line: Span<'_>) -> Option<Span<'_>> {
    let mut tokens = line.tokens();
    tokens
        .next()
        .filter(|run| run.bytes.len() > 1 && run.is_digits() && tokens.next().is_none())
}

fn fill<'a>(
    cells: impl Iterator<Item = Span<'a>>,
    line: Span<'a>,
    name: impl Display,
    values: &mut [u8],
) -> Result<(), Refusal> {
    let mut count = 0;
    let mut fault_at = line;
    for cell in cells {
        let &[digit @ b'0'..=b'9'] = cell.bytes else {
            return Err(unknown_cell(line, cell, name, values.len()));
        };
        if let Some(value) = values.get_mut(count) {
            *value = digit - b'0';
            fault_at = cell.end();
        } else if count == values.len() {
            fault_at = cell;
        }
        count += 1;
    }
    if count == values.len() {
        return Ok(());
    }
    let expected = format!("{} in {name}", counted(values.len(), "cell"));
    Err(Refusal::new(RowLength, fault_at, expected, count))
}

#[cold]
fn unknown_cell(line: Span<'_>, cell: Span<'_>, name: impl Display, width: usize) -> Refusal {
    let is_mixed = line.numbers().is_some_and(|numbers| numbers < width);
    let mixed = "put a space between all the cells of a row, or between none";
    Refusal::quoting(UnknownCell, cell, format_args!("a digit 0 to 9 in {name}"))
        .or_hint(fields::spelling_hint(cell))
        .or_hint(is_mixed.then_some(mixed))
}

/// Whether the text goes on with a wall of this size.
fn has_wall(mut lines: Lines<'_>, width: usize, height: usize) -> bool {
    wall(&mut lines, 0, width, height).is_ok()
}

fn swap_hint(top: Lines<'_>, balls: usize, width: usize, height: usize) -> Option<String> {
    has_wall(top, height, width).then(|| {
        let header = format!("{balls} {height} {width}");
        format!("width and height look swapped: the width comes first, so write `{header}`")
    })
}

/// Why the case after `games` may have failed, by what stands at its `start`.
fn case_hint(start: Lines<'_>, games: &[Game], count: usize) -> Option<String> {
    let first = start.clone().next();
    if first.is_none_or(|line| line.bytes.starts_with(b"#")) {
        let cases = counted(games.len(), "case");
        return Some(format!(
            "the case count is {count}, but the input has {cases}"
        ));
    }
    let previous = games.last()?.wall();
    (first?.numbers() != Some(CASE_HEADER.len()) && has_wall(start, previous.width(), 1)).then(
        || {
            let (case, rows) = (games.len(), counted(previous.height(), "row"));
            format!("case {case} may have more than the {rows} in its header")
        },
    )
}

fn trailing_note(lines: &Lines<'_>, games: &[Game]) -> Option<Note> {
    let line = lines.clone().next()?;
    let mut message = String::from("passed over everything from here on, after the last case");
    if case(&mut lines.clone(), 0).is_ok() {
        let count = games.len();
        message += &format!("; another case follows, but the case count is {count}");
    } else if let Some(wall) = games.last().map(Game::wall)
        && has_wall(lines.clone(), wall.width(), 1)
    {
        let height = wall.height();
        message += &format!("; this looks like one more row, but H is {height}");
    }
    Some(Note::new(NoteKind::TrailingLines, lines, line, message))
}
