//! The fast monomino solver against the reference, step by step.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("monomino"), |input: Input| input.check());
