//! The fast bricks solver against the reference, on a game that the bytes draw.

#![cfg_attr(not(test), no_main)]

use arbitrary::Unstructured;
use gridfall_harness::{Dice, bricks};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    bricks::trial(&mut Dice::new(Unstructured::new(bytes))).unwrap();
});
