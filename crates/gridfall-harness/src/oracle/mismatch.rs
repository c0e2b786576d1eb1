//! What an oracle's check fails with, and the comparisons that give it.

use std::fmt::{Debug, Display};

/// Two things that should have been equal.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    /// What they are, such as "the board after move 2".
    pub what: String,
    /// Where each comes from, such as "reference" and "solver".
    pub headings: [String; 2],
    /// The two as text.
    pub texts: [String; 2],
}

impl Mismatch {
    /// Each side is a heading and its text, the expected one first.
    pub fn new(
        what: impl Display,
        (left, expected): (&str, impl Display),
        (right, actual): (&str, impl Display),
    ) -> Mismatch {
        Mismatch {
            what: what.to_string(),
            headings: [left, right].map(str::to_owned),
            texts: [expected.to_string(), actual.to_string()],
        }
    }

    /// The same, naming the switches: the back end and the shortcuts that the solver was told to
    /// use.
    pub fn with_switches(mut self, switches: &[impl Debug]) -> Mismatch {
        if !switches.is_empty() {
            self.what += &format!(", with the switches {switches:?}");
        }
        self
    }
}

/// Fails with both boards, or both numbers, unless they are equal. Each comes after its heading.
pub fn same<T: PartialEq + Display>(
    what: impl Display,
    (left, expected): (&str, T),
    (right, actual): (&str, T),
) -> Result<(), Mismatch> {
    if expected == actual {
        return Ok(());
    }
    Err(Mismatch::new(what, (left, expected), (right, actual)))
}

/// The same for what the two engines give.
pub fn same_in_engines<T: PartialEq + Display>(
    what: impl Display,
    reference: T,
    solver: T,
) -> Result<(), Mismatch> {
    same(what, ("reference", reference), ("solver", solver))
}

/// Fails with both engines' events, flags or other records, unless they are equal.
pub fn same_events<T: PartialEq + Debug>(
    what: impl Display,
    reference: &T,
    solver: &T,
) -> Result<(), Mismatch> {
    if reference == solver {
        return Ok(());
    }
    // `{:#?}` would take four lines for each cell.
    let lines = |events: &T| {
        format!("{events:?}")
            .replace("}, ", "},\n")
            .replace('[', "[\n")
    };
    Err(Mismatch::new(
        what,
        ("reference", lines(reference)),
        ("solver", lines(solver)),
    ))
}

/// Plays both engines to the end of a game, and gives its turns. Each closure makes the next turn,
/// if there is one, and gives it with the board that it leaves.
pub fn same_turns<Turn: PartialEq + Debug, Board: PartialEq + Display>(
    mut reference: impl FnMut() -> (Option<Turn>, Board),
    mut solver: impl FnMut() -> (Option<Turn>, Board),
) -> Result<Vec<Turn>, Mismatch> {
    let mut turns = Vec::new();
    loop {
        let (expected, expected_board) = reference();
        let (actual, actual_board) = solver();
        let what = format_args!("turn {}", turns.len() + 1);
        same_in_engines(what, expected_board, actual_board)?;
        same_events(what, &expected, &actual)?;
        match expected {
            Some(turn) => turns.push(turn),
            None => return Ok(turns),
        }
    }
}
