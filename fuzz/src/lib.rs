//! What the differential fuzz targets share: an input that is a game, and a mutator that edits it.
//!
//! An input is puzzle text. Any other bytes, such as the empty input with which libFuzzer starts,
//! are the random choices of the generators. So every execution is a real check.

#[cfg(target_os = "linux")]
mod compares;

use std::fmt;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use arbitrary::{Arbitrary, Unstructured};
use gridfall_harness::oracle::Trial;
use gridfall_harness::{Editor, Oracle, Rng};
use gridfall_trials::{mutate, text, verify};
pub use libfuzzer_sys::Corpus;

/// The references allocate a lot, and this is quicker than the system's allocator. A sanitizer
/// needs that one.
#[cfg(not(sanitized))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How many mutations in a hundred are a newly drawn trial, which may start somewhere new.
const DRAWN_PERCENT: usize = 5;

static ORACLE: OnceLock<&Oracle> = OnceLock::new();

/// Chooses the target's oracle among its puzzle's. It is for the `init:` of `fuzz_target!`.
///
/// No other puzzle is then linked, so libFuzzer has fewer counters to read after each run.
pub fn start(oracles: &'static [Oracle], name: &str) {
    let oracle = oracles.iter().find(|oracle| oracle.name == name);
    ORACLE.get_or_init(|| oracle.expect("an oracle has this name"));
    // The hook of libfuzzer-sys aborts, which would leave a panic on a solver's thread unshrunk.
    drop(std::panic::take_hook());
}

fn oracle() -> &'static Oracle {
    ORACLE.get().expect("the target has called `start`")
}

fn editor() -> &'static Editor {
    static EDITOR: OnceLock<Editor> = OnceLock::new();
    EDITOR.get_or_init(|| Editor::new(oracle().judge, false))
}

/// A trial that the target's oracle can check.
pub struct Input(Arc<Trial>);

impl Input {
    /// Runs the oracle. A failure is shown, shrunk, and then aborts, which is how libFuzzer hears.
    pub fn check(&self) -> Corpus {
        if let Err(failure) = verify(oracle(), &self.0) {
            _ = writeln!(std::io::stderr(), "\n{failure}");
            std::process::abort();
        }
        match (oracle().load)(&self.0.case) <= oracle().kept_load {
            true => Corpus::Keep,
            false => Corpus::Reject,
        }
    }

    fn new(bytes: &[u8]) -> Input {
        if let Some((_, trial)) = last_mutant()
            .as_ref()
            .filter(|(text, _)| text.as_bytes() == bytes)
        {
            return Input(trial.clone());
        }
        let read = text::read(oracle(), bytes).filter(|trial| oracle().can_check(&trial.case));
        let trial = read.unwrap_or_else(|| oracle().trial(&mut Rng::from_bytes(bytes)));
        Input(trial.into())
    }
}

impl Arbitrary<'_> for Input {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> arbitrary::Result<Input> {
        bytes.bytes(bytes.len()).map(Input::new)
    }
}

/// What `cargo fuzz fmt` prints.
impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::write(oracle(), &self.0))
    }
}

/// The mutator's last trial and its text. It is run next, and mostly mutated again after that, and
/// reading it would take about as long as checking it.
fn last_mutant() -> MutexGuard<'static, Option<(String, Arc<Trial>)>> {
    static LAST: Mutex<Option<(String, Arc<Trial>)>> = Mutex::new(None);
    LAST.lock().expect("a panic ends the fuzzer")
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let rng = &mut Rng::seeded(seed, 0);
    let trial = if rng.chance(DRAWN_PERCENT) {
        oracle().trial(rng)
    } else {
        mutate(oracle(), editor(), &Input::new(&data[..size]).0, rng)
    };
    // A text that is cut short by `-max_len` is taken for random choices.
    let text = text::write(oracle(), &trial);
    let size = text.len().min(max_size);
    data[..size].copy_from_slice(&text.as_bytes()[..size]);
    *last_mutant() = Some((text, trial.into()));
    size
});
