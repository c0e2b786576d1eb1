//! Two traces, read as sequences: the step-by-step comparison of a puzzle's engines.

use std::fmt::Write;

use gridfall_model::{Detail, Entry, Trace, Values};

use super::mismatch::{Mismatch, same_in_engines};
use crate::judge::Judge;

/// The fast solver has the rules' answer, and their steps of each kind that it records.
pub fn compare_engines(judge: &Judge, case: &Values) -> Result<(), Mismatch> {
    let mut actual = Trace::new(Detail::Pictures);
    let solution = (judge.rules.solve)(case, &mut actual);
    let mut expected = actual.counterpart();
    let answer = (judge.rules.play)(case, &mut expected);
    let mut steps = expected.entries.iter();
    let mut fast_steps = actual.entries.iter();
    for number in 1.. {
        match (steps.next(), fast_steps.next()) {
            (None, None) => break,
            (Some(step), Some(fast)) if agree(step, fast) => {}
            (step, fast) => {
                let what = format_args!("step {number}");
                return Err(Mismatch::new(
                    what,
                    ("reference", text(step)),
                    ("solver", text(fast)),
                ));
            }
        }
    }
    same_in_engines("the answer", answer, solution)
}

/// The solver may leave out numbers, the board and the marks.
fn agree(step: &Entry, fast: &Entry) -> bool {
    step.name == fast.name
        && fast
            .arguments
            .iter()
            .all(|argument| step.arguments.contains(argument))
        && (fast.board.is_none() || fast.board == step.board)
        && (fast.frame.is_none() || fast.frame == step.frame)
}

fn text(step: Option<&Entry>) -> String {
    let Some(step) = step else {
        return "no step".to_owned();
    };
    let mut text = step.name.to_owned();
    for (name, value) in &step.arguments {
        _ = write!(text, "\n{name} {value}");
    }
    if let Some(frame) = &step.frame {
        for cell in &frame.removed {
            _ = write!(text, "\nremoves {:?}", cell.point());
        }
        for motion in &frame.motions {
            _ = write!(
                text,
                "\n{:?} to {:?}",
                motion.from.point(),
                motion.to.point()
            );
        }
    }
    for row in step.board.iter().flat_map(|board| board.rows()) {
        text.push('\n');
        for value in row {
            _ = write!(text, "{value} ");
        }
    }
    text
}
