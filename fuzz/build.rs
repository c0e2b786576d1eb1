//! Lets `src/compares.rs` replace functions of libFuzzer.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-bins=-Wl,--allow-multiple-definition");
    }
}
