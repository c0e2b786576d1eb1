//! The fast blizzard solver against the reference, step by step.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::blizzard::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "blizzard"), |input: Input| -> Corpus {
    input.check()
});
