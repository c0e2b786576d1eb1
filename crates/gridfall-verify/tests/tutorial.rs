//! The tutorial shows the example crate, which the gate builds.

use std::fs;
use std::path::Path;

#[test]
fn the_tutorial_has_the_code_of_its_example() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tutorial = fs::read_to_string(root.join("../../docs/adding-a-puzzle.md")).unwrap();
    for file in ["src/lib.rs", "src/main.rs", "tests/ferry.rs"] {
        let code = fs::read_to_string(root.join("examples/own-puzzle").join(file)).unwrap();
        assert!(tutorial.contains(&code), "{file} differs");
    }
}
