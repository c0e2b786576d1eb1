//! The fast monomino-hard solver against the reference, step by step.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("monomino_hard"), |input: Input| input.check());
