//! The fast marbles solver against the reference.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::marbles::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "marbles"), |input: Input| -> Corpus {
    input.check()
});
