//! The same as `bricks`, on walls up to 64x64.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::bricks::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "bricks_large"), |input: Input| -> Corpus {
    input.check()
});
