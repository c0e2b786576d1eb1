//! The same as `mineral`, across the edges of words and from both sides.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("mineral_wide"), |input: Input| input.check());
