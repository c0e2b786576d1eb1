//! The fast monomino-hard solver against the reference, step by step.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::monomino::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "monomino_hard"), |input: Input| -> Corpus {
    input.check()
});
