//! The same as `mineral`, on caves up to the judge's size and beyond.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::mineral::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "mineral_large"), |input: Input| -> Corpus {
    input.check()
});
