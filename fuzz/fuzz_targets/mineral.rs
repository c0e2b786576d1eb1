//! The fast mineral solver against the reference, throw by throw.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::mineral::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "mineral"), |input: Input| -> Corpus {
    input.check()
});
