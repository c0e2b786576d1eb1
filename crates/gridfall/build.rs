//! Links the command at a fixed address on x86-64 Linux.
//!
//! A position-independent one must fix up some 18,000 pointers at every start. That is a sixth of
//! the time for a small input.

#![allow(clippy::print_stdout, reason = "cargo reads it")]

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_linux = env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu");
    // A static link has flags of its own for this.
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if is_linux && !features.contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
