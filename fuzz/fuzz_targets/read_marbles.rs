//! The marbles reader on raw bytes.

#![cfg_attr(not(test), no_main)]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridfall_trials::reading::check("marbles", bytes));
