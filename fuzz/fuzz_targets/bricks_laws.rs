//! What holds of the bricks solver at any depth: mirrors, padding, switches and threads.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("bricks_laws"), |input: Input| input.check());
