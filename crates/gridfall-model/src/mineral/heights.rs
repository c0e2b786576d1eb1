//! The text of a mineral game: `N` and the heights.

use super::clean;
use super::read::starts_game;
use crate::ReadErrorKind::{NotANumber, OutOfRange, UnexpectedEnd};
use crate::limits::MAX_THROWS;
use crate::text::fields::{self, Field};
use crate::text::symbol::is_invisible;
use crate::text::{Lines, Phrase, Refusal, Span, counted, phrase};
use crate::{Note, NoteKind};

const COUNT: Field = Field {
    unit: counted::throws,
    least: 0,
    limit: MAX_THROWS,
};

/// The row of each throw in a cave of `height` rows.
pub(super) fn read(
    lines: &mut Lines<'_>,
    notes: &mut Vec<Note>,
    height: usize,
) -> Result<Vec<u16>, Refusal> {
    let name = || phrase!("read-throw-count", "the throw count `N`");
    let line = lines.next().ok_or_else(|| Refusal::ended(lines, name()))?;
    let [count] = fields::read(line, name, [COUNT])
        .map_err(|refusal| refusal.or_hint(count_hint(line, height)))?;
    let top = lines.clone();
    let mut extra = Extra::default();
    let rows = rows(lines, count, height, &mut extra)?;
    extra.add_lines(lines)?;
    if let Some(first) = extra.first {
        refuse_hidden_split(top.take_while(|line| line.start <= first.start))?;
        let heights = counted::heights(extra.count);
        let message = phrase!(
            "read-extra-heights",
            "passed over {heights} too many, as N is {count}",
            heights,
            count
        );
        notes.push(Note::new(NoteKind::ExtraHeights, lines, first, message));
    }
    Ok(rows)
}

fn rows<'a>(
    lines: &mut Lines<'a>,
    count: usize,
    height: usize,
    extra: &mut Extra<'a>,
) -> Result<Vec<u16>, Refusal> {
    let name = |index: usize| {
        let number = index + 1;
        phrase!("read-height", "height {number} of {count}", number, count)
    };
    let mut rows = Vec::with_capacity(count.min(lines.rest().len().div_ceil(2)));
    while rows.len() < count {
        // The last two are left to the general path, which sees whether they are heights at all.
        lines.advance(clean::heights(
            lines.rest(),
            height,
            count.saturating_sub(2),
            &mut rows,
        ));
        let line = lines
            .next()
            .ok_or_else(|| Refusal::ended(lines, name(rows.len())))?;
        // A second game must not lend its `R C` to one that lacks heights.
        if count - rows.len() <= 2 && starts_game(line, lines.clone()) && lines.is_whole(line) {
            let found = phrase!("read-second-game", "the header of a second game");
            return Err(Refusal::new(UnexpectedEnd, line, name(rows.len()), found));
        }
        let mut tokens = line.tokens();
        for token in tokens.by_ref().take(count - rows.len()) {
            rows.push(match fields::number(token) {
                Some(value) if (1..=height).contains(&value) => (value - 1) as u16,
                _ => return Err(bad_height(token, name(rows.len()), height)),
            });
        }
        tokens.try_for_each(|token| extra.add(token))?;
    }
    Ok(rows)
}

/// The numbers after the last height.
#[derive(Default)]
struct Extra<'a> {
    first: Option<Span<'a>>,
    count: usize,
}

impl<'a> Extra<'a> {
    fn add(&mut self, token: Span<'a>) -> Result<(), Refusal> {
        if !token.is_digits() {
            let expected = phrase!("read-end-of-heights", "the end of the heights");
            let hint = phrase!("read-comment", "a comment starts with `//`");
            return Err(fields::not_a_number(token, expected).or_hint(Some(hint)));
        }
        self.first.get_or_insert(token);
        self.count += 1;
        Ok(())
    }

    /// Takes the lines of bare numbers that come next.
    fn add_lines(&mut self, lines: &mut Lines<'a>) -> Result<(), Refusal> {
        let mut ahead = lines.clone();
        while let Some(line) = ahead.next()
            && line.numbers().is_some()
            && !starts_game(line, ahead.clone())
        {
            line.tokens().try_for_each(|token| self.add(token))?;
            *lines = ahead.clone();
        }
        Ok(())
    }
}

/// A space of no width between two digits makes two heights of what is seen as one. That is taken
/// as meant only if it gives exactly N of them.
fn refuse_hidden_split<'a>(lines: impl Iterator<Item = Span<'a>>) -> Result<(), Refusal> {
    for line in lines {
        for (left, right) in line.tokens().zip(line.tokens().skip(1)) {
            let (up_to_right, _) = line.split_at(right.start - line.start);
            let (_, gap) = up_to_right.split_at(left.range().end - line.start);
            if gap.symbols().all(|(symbol, _)| is_invisible(symbol)) {
                let expected = phrase!("read-digit-or-space", "a digit or a space");
                let hint = phrase!(
                    "read-hidden-split",
                    "an invisible character splits this number; type it again"
                );
                return Err(Refusal::quoting(NotANumber, gap, expected).or_hint(Some(hint)));
            }
        }
    }
    Ok(())
}

#[cold]
fn bad_height(token: Span<'_>, name: Phrase, height: usize) -> Refusal {
    let Some(value) = fields::number(token) else {
        let hint = token
            .cave_cells()
            .map(|_| phrase!("read-fewer-heights", "there are fewer heights than N says"));
        return fields::not_a_number(token, name).or_hint(hint);
    };
    let hint = (value == 0).then(|| {
        phrase!(
            "read-height-zero",
            "heights count from 1, which is the bottom row"
        )
    });
    let expected = phrase!(
        "read-height-range",
        "1 to {height} for {name}",
        height,
        name
    );
    Refusal::quoting(OutOfRange, token, expected).or_hint(hint)
}

fn count_hint(line: Span<'_>, height: usize) -> Option<Phrase> {
    if line.cave_cells().is_some() {
        let rows = counted::rows(height);
        return Some(phrase!(
            "read-cave-taller",
            "the cave has more than the {rows} in its header",
            rows
        ));
    }
    let hint = phrase!(
        "read-throw-count-missing",
        "`N` stands on a line of its own, above the heights; is it missing?"
    );
    (line.numbers()? > 1).then_some(hint)
}
