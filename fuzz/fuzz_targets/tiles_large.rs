//! The same as `tiles`, on boards up to the largest.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("tiles_large"), |input: Input| input.check());
