//! The same as `bricks`, on walls up to 64x64.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("bricks_large"), |input: Input| input.check());
