//! The fast 2048 solver against the reference and a plain search, with any switches.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::tiles::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "tiles"), |input: Input| -> Corpus {
    input.check()
});
