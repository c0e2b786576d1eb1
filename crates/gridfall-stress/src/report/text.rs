use std::fmt::{self, Display, Formatter};

use super::comparison::side_by_side;
use super::{Failure, Report, Verdict, counted, printable};

const WIDTH: usize = 80;
/// A longer input goes before the report, so that it is the input that scrolls off the screen.
const MOST_INPUT_LINES: usize = 36;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.failure {
            Some(failure) => self.write_failure(f, failure)?,
            None => self.write_pass(f)?,
        }
        (self.notes.iter()).try_for_each(|note| paragraph(f, &format!("Note: {note}")))
    }
}

impl Report {
    fn write_pass(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let inputs = counted(self.cases(), &format!("legal {} input", self.judge));
        paragraph(
            f,
            &format!("Passed: no failure in {inputs} (seed {}).", self.seed),
        )?;
        let shapes = self.shapes.iter();
        let shapes = Vec::from_iter(shapes.map(|(shape, count)| format!("{count} {shape}")));
        paragraph(f, &format!("Shapes: {}.", shapes.join(", ")))?;
        writeln!(
            f,
            "This is no proof that the program is right. A longer --budget tries more."
        )
    }

    fn write_failure(&self, f: &mut Formatter<'_>, failure: &Failure) -> fmt::Result {
        let Failure { input, conduct, .. } = failure;
        let is_long = input.lines().count() > MOST_INPUT_LINES;
        if is_long {
            writeln!(f, "{input}")?;
        }
        let verdict = failure.verdict.name().replace('-', " ").to_uppercase();
        let (cases, seed) = (counted(self.cases(), "case"), self.seed);
        writeln!(f, "{verdict} after {cases} (seed {seed})")?;
        let judge = self.judge;
        if is_long {
            paragraph(
                f,
                &format!("The program {conduct} on the legal {judge} input above."),
            )?;
            writeln!(f)?;
        } else {
            paragraph(
                f,
                &format!("The program {conduct} on this legal {judge} input:"),
            )?;
            writeln!(f, "\n{input}")?;
        }
        let actual = match failure.verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => &failure.actual,
            // Where it happened to be stopped says nothing.
            _ => "",
        };
        let room = MOST_INPUT_LINES.saturating_sub(failure.input.lines().count());
        for line in side_by_side(&failure.expected, actual, room.clamp(5, 12)) {
            writeln!(f, "{}", line.trim_end())?;
        }
        writeln!(f)?;
        if !failure.errors.is_empty() {
            writeln!(f, "Its standard error ends:")?;
        }
        for line in &failure.errors {
            writeln!(f, "  {:.160}", printable(line))?;
        }
        paragraph(f, &failure.right_play)?;
        failure.diagnosis.map_or(Ok(()), |found| {
            paragraph(
                f,
                &format!("Likely mistake ({}): {}", found.name, found.explanation),
            )
        })
    }
}

/// Writes text wrapped to [`WIDTH`], with its later lines indented.
fn paragraph(f: &mut Formatter<'_>, text: &str) -> fmt::Result {
    let mut line = String::new();
    for word in printable(text).split(' ') {
        if line.chars().count() + word.chars().count() > WIDTH {
            writeln!(f, "{}", line.trim_end())?;
            line = "  ".to_owned();
        }
        line.extend([word, " "]);
    }
    writeln!(f, "{}", line.trim_end())
}
