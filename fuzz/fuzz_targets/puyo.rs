//! The fast puyo solver against the reference, step by step.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::puyo::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "puyo"), |input: Input| -> Corpus {
    input.check()
});
