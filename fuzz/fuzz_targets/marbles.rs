//! The fast marbles solver against the reference.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("marbles"), |input: Input| input.check());
