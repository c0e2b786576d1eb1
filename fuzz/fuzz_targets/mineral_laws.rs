//! What holds of the mineral solver at any size: mirrors, padding and conservation.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("mineral_laws"), |input: Input| input.check());
