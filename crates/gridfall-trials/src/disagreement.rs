//! From a failed check to a small input, a file and the commands for it.

use std::time::{Duration, Instant};
use std::{fmt, fs};

use gridfall_harness::oracle::{Mismatch, SwitchCode, Trial};
use gridfall_harness::{
    AnswerForm, Difference, Editor, Oracle, Part, Values, catch_panic, fingerprint, shrink,
};

use crate::lookup::checkout;
use crate::text;

/// How long shrinking may keep the report waiting.
const SHRINK_TIME: Duration = Duration::from_secs(10);
/// Set this to see a failure at once, as it was found.
const NO_SHRINK: &str = "GRIDFALL_NO_SHRINK";
/// Of two boards that differ, a screenful.
const MOST_ROWS: usize = 40;

/// A trial that the solver fails.
pub struct Disagreement {
    /// The trial as text, shrunk.
    pub text: String,
    /// What went wrong on it, drawn.
    pub what: String,
    /// Where the text was saved, from the root of the checkout.
    pub file: std::io::Result<String>,
}

/// Runs an oracle. If it fails or panics, the trial is shrunk and saved in `fuzz/artifacts`.
pub fn verify(oracle: &Oracle, trial: &Trial) -> Result<(), Disagreement> {
    let Err(mut what) = check(oracle, &trial.case, trial.switches) else {
        return Ok(());
    };
    let mut trial = trial.clone();
    if std::env::var_os(NO_SHRINK).is_none() {
        let small = shrunk(oracle, &trial);
        // A race between threads need not happen again.
        if let Err(again) = check(oracle, &small.case, small.switches) {
            trial = small;
            what = again;
        }
    }
    let text = text::write(oracle, &trial);
    let file = save(oracle, &text);
    Err(Disagreement { text, what, file })
}

fn shrunk(oracle: &Oracle, trial: &Trial) -> Trial {
    let fails =
        |case: &Values, switches| oracle.can_check(case) && check(oracle, case, switches).is_err();
    let mut switches = SwitchCode::default();
    if !fails(&trial.case, switches) {
        switches = trial.switches;
    }
    let start = Instant::now();
    let spent = || start.elapsed().div_duration_f64(SHRINK_TIME);
    let mut still_fails = |input: &[Values]| matches!(input, [case] if fails(case, switches));
    let input = vec![trial.case.clone()];
    let editor = Editor::new(oracle.judge, false);
    let case = shrink(input, editor, &spent, &mut still_fails).remove(0);
    Trial { case, switches }
}

/// One run of the oracle, with a panic as a failure like any other.
fn check(oracle: &Oracle, case: &Values, switches: SwitchCode) -> Result<(), String> {
    catch_panic(|| (oracle.check)(case, switches))?.map_err(|mismatch| draw(&mismatch))
}

/// The two texts of a mismatch side by side, below what they are.
pub(crate) fn draw(mismatch: &Mismatch) -> String {
    let [expected, actual] = &mismatch.texts;
    let difference = Difference::new(expected, actual, AnswerForm::Board(""));
    let [left, right] = &mismatch.headings;
    let (mut lines, part) = difference.side_by_side([left, right, "differences"], MOST_ROWS);
    lines.extend(part.map(|Part { rows, columns, .. }| {
        format!("(only lines {rows:?} and columns {columns:?}, from 0 at the top left)")
    }));
    format!("{}\n{}", mismatch.what, lines.join("\n"))
}

fn save(oracle: &Oracle, text: &str) -> std::io::Result<String> {
    let hash = fingerprint(text) as u32;
    let file = format!("fuzz/artifacts/{}-{hash:08x}.in", oracle.name);
    fs::create_dir_all(checkout().join("fuzz/artifacts"))?;
    fs::write(checkout().join(&file), text)?;
    Ok(file)
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Disagreement { text, what, file } = self;
        writeln!(f, "The solver fails on this input:\n\n{text}\n{what}\n")?;
        match file {
            Ok(file) => {
                writeln!(f, "Replay it:  cargo run -p gridfall-trials replay {file}")?;
                writeln!(f, "Keep it:    cp {file} fuzz/regressions/")
            }
            Err(error) => writeln!(f, "It could not be saved in fuzz/artifacts: {error}"),
        }
    }
}

/// As `Display`, so that `unwrap` shows boards and not escapes.
impl fmt::Debug for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Disagreement {}
