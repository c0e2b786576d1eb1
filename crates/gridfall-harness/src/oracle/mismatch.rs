use std::fmt::{Debug, Display};

/// Two things that should have been equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// What they are, such as "the board after move 2".
    pub what: String,
    /// Where each comes from, such as "reference" and "solver".
    pub headings: [String; 2],
    /// The two as text.
    pub texts: [String; 2],
}

impl Mismatch {
    /// Two headed texts, the expected one first.
    pub fn of(
        what: impl Display,
        expected: (&str, &dyn Display),
        actual: (&str, &dyn Display),
    ) -> Mismatch {
        Mismatch {
            what: what.to_string(),
            headings: [expected.0, actual.0].map(str::to_owned),
            texts: [expected.1, actual.1].map(ToString::to_string),
        }
    }

    /// The same, naming the solver's switches.
    pub fn with_switches(mut self, switches: &[impl Debug]) -> Mismatch {
        if !switches.is_empty() {
            self.what += &format!(", with the switches {switches:?}");
        }
        self
    }
}

/// Fails with both boards, or both numbers, unless they are equal.
pub fn same<T: PartialEq + Display>(
    what: impl Display,
    expected: (&str, &T),
    actual: (&str, &T),
) -> Result<(), Mismatch> {
    if expected.1 == actual.1 {
        return Ok(());
    }
    let [expected, actual] = [expected, actual].map(|(from, it)| (from, it as &dyn Display));
    Err(Mismatch::of(what, expected, actual))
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
    let texts = [reference, solver].map(lines);
    Err(Mismatch::of(
        what,
        ("reference", &texts[0]),
        ("solver", &texts[1]),
    ))
}
