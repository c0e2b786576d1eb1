//! The fast bricks solver against the reference and a plain search, with any switches.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::bricks::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "bricks"), |input: Input| -> Corpus {
    input.check()
});
