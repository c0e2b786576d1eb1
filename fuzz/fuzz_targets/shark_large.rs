//! The fast shark solver against the reference, on boards of up to 64 rows.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("shark_large"), |input: Input| input.check());
