//! Readies the targets for a plain `cargo fuzz run`.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // This lets `src/compares.rs` replace functions of libFuzzer.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-bins=-Wl,--allow-multiple-definition");
    }
    println!("cargo::rustc-check-cfg=cfg(sanitized)");
    if env::var_os("CARGO_CFG_SANITIZE").is_some() {
        println!("cargo::rustc-cfg=sanitized");
    }
    println!("cargo::rerun-if-changed=seeds");
    sow_seeds()
}

/// cargo-fuzz starts from `corpus`, and its `cmin` replaces that folder. So the committed seeds
/// are kept apart, and the corpus gets copies.
fn sow_seeds() -> io::Result<()> {
    for target in fs::read_dir("seeds")? {
        let target = target?;
        if !target.file_type()?.is_dir() {
            continue;
        }
        let corpus = Path::new("corpus").join(target.file_name());
        fs::create_dir_all(&corpus)?;
        for seed in fs::read_dir(target.path())? {
            let seed = seed?;
            fs::copy(seed.path(), corpus.join(seed.file_name()))?;
        }
    }
    Ok(())
}
