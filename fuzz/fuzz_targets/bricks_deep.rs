//! The same as `bricks`, with many balls and with threads.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::bricks::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "bricks_deep"), |input: Input| -> Corpus {
    input.check()
});
