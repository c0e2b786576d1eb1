//! The same as `mineral`, across the edges of words and from both sides.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::mineral::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "mineral_wide"), |input: Input| -> Corpus {
    input.check()
});
