//! The fast bricks solver against the reference and a plain search, with any switches.

#![cfg_attr(not(test), no_main)]

use gridfall_fuzz::{Input, start};

libfuzzer_sys::fuzz_target!(init: start("bricks"), |input: Input| input.check());
