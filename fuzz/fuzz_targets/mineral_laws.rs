//! What holds of the mineral solver at any size: mirrors, padding and conservation.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::mineral::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "mineral_laws"), |input: Input| -> Corpus {
    input.check()
});
