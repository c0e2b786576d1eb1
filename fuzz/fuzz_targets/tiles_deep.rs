//! The same as `tiles`, with many moves.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("tiles_deep"), |input: Input| input.check());
