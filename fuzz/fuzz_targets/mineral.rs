//! The fast mineral solver against the reference, throw by throw.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("mineral"), |input: Input| input.check());
