//! What holds of the bricks solver at any depth: mirrors, padding, switches and threads.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::bricks::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "bricks_laws"), |input: Input| -> Corpus {
    input.check()
});
