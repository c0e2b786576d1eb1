//! The same as `mineral`, on caves up to the judge's size and beyond.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("mineral_large"), |input: Input| input.check());
