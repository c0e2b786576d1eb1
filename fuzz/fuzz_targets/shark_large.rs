//! The fast shark solver against the reference, on boards of up to 64 rows.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Corpus, Input, start};
use gridfall_puzzles::shark::ORACLES;

libfuzzer_sys::fuzz_target!(init: start(ORACLES, "shark_large"), |input: Input| -> Corpus {
    input.check()
});
