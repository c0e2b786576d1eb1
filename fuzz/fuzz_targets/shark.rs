//! The fast shark solver against the reference, round by round.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("shark"), |input: Input| input.check());
