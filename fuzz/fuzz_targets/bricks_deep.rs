//! The same as `bricks`, with many balls and with threads.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("bricks_deep"), |input: Input| input.check());
