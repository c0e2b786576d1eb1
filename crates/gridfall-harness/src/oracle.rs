//! How a check of the solver fails, and how that is shown.

use std::fmt::{self, Debug, Display};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crate::{Puzzle, shrink};

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// Set this to see a failure at once, as it was found.
const NO_SHRINK: &str = "GRIDFALL_NO_SHRINK";

/// What an oracle says of a game.
pub type Verdict = Result<(), Mismatch>;

/// Two things that should have been equal, drawn for a person to read.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(String);

/// As `Display`, so that `unwrap` shows boards and not escapes.
impl Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl Mismatch {
    /// Two headed texts side by side, with a mark at each line where they differ.
    pub(crate) fn of(
        what: impl Display,
        left: (&str, &dyn Display),
        right: (&str, &dyn Display),
    ) -> Mismatch {
        let [left, right] = [left, right].map(|(title, body)| format!("{title}\n{body}"));
        let [left, right] = [&left, &right].map(|text| text.lines().collect::<Vec<_>>());
        let width = left.iter().map(|line| line.len()).max().unwrap_or(0);
        let mut text = format!("{what}\n");
        for index in 0..left.len().max(right.len()) {
            let [a, b] = [&left, &right].map(|lines| lines.get(index).copied().unwrap_or(""));
            let mark = if index > 0 && a != b { '!' } else { ' ' };
            text += &format!("{a:width$}  {mark}  {b}\n");
        }
        Mismatch(text)
    }

    /// The same below the input that caused it.
    pub(crate) fn on(self, input: impl Display) -> Mismatch {
        Mismatch(format!("{input}\n{self}"))
    }
}

/// Fails with both boards, or counts, unless they are equal.
pub(crate) fn same<T: PartialEq + Display>(
    what: impl Display,
    left: (&str, &T),
    right: (&str, &T),
) -> Verdict {
    if left.1 == right.1 {
        return Ok(());
    }
    Err(Mismatch::of(what, (left.0, left.1), (right.0, right.1)))
}

/// Fails with both engines' events or flags, unless they are equal.
pub(crate) fn same_report<T: PartialEq + Debug>(
    what: impl Display,
    reference: &T,
    solver: &T,
) -> Verdict {
    if reference == solver {
        return Ok(());
    }
    Err(Mismatch(format!(
        "{what}\nreference: {reference:?}\nsolver:    {solver:?}\n"
    )))
}

/// Runs an oracle on a game. If it fails or panics, the error is the game, shrunk and as puzzle
/// text, and what the oracle says of that.
pub fn verify<P: Puzzle>(game: &P, oracle: impl Fn(&P) -> Verdict) -> Verdict {
    let run = |game: &P| {
        catch_unwind(AssertUnwindSafe(|| oracle(game)))
            .unwrap_or_else(|_| Err(Mismatch("it panicked\n".to_owned())))
    };
    let Err(mut mismatch) = run(game) else {
        return Ok(());
    };
    let mut file = vec![game.clone()];
    if std::env::var_os(NO_SHRINK).is_none() {
        let deadline = Some(Instant::now() + SHRINK_TIME);
        let small = shrink(file.clone(), None, deadline, |file| run(&file[0]).is_err());
        // A race between threads need not happen again.
        if let Err(again) = run(&small[0]) {
            (file, mismatch) = (small, again);
        }
    }
    let advice = "Save this input in crates/gridfall-harness/tests/failures/, as PUZZLE-NAME.in:";
    Err(mismatch.on(format_args!("{advice}\n\n{}", P::input(&file))))
}

#[cfg(test)]
mod tests {
    use super::same;

    #[test]
    fn boards_are_side_by_side_with_their_differences_marked() {
        let verdict = same(
            "throw 1",
            ("reference", &".x\nxx\n"),
            ("solver", &"x.\nxx\n"),
        );
        let expected = "throw 1\nreference     solver\n.x         !  x.\nxx            xx\n";
        assert_eq!(verdict.unwrap_err().to_string(), expected);
    }
}
