//! The same as `tiles`, with many moves.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::tiles::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "tiles_deep"), |input: Input| -> Corpus {
    input.check()
});
