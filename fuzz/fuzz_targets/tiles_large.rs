//! The same as `tiles`, on boards up to the largest.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::tiles::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "tiles_large"), |input: Input| -> Corpus {
    input.check()
});
