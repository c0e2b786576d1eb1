//! The fast mineral solver against the reference, on a game that the bytes draw.

#![cfg_attr(not(test), no_main)]

use arbitrary::Unstructured;
use gridfall_harness::{Dice, mineral};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mineral::trial(&mut Dice::new(Unstructured::new(bytes))).unwrap();
});
