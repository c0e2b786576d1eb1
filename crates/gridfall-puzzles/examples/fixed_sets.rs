//! Writes the generated tests of each judge's fixed set to `FOLDER/JUDGE`, for
//! `.ci/reference-mutants`. Each input is followed by its output, and a zero byte ends both.

use std::path::PathBuf;
use std::{env, fs, io};

use gridfall_harness::fixed_set;
use gridfall_puzzles::JUDGES;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("usage: fixed_sets FOLDER"));
    fs::create_dir_all(&folder)?;
    for judge in JUDGES {
        let mut text = String::new();
        // The known cases were chosen by someone who had mistakes in mind.
        for test in fixed_set(judge).1.filter(|test| test.shapes[0] != "known") {
            let input = judge.write(&test.input);
            let output = judge.answer(&test.input);
            text += &format!("{input}\0{output}\0");
        }
        fs::write(folder.join(judge.name), text)?;
    }
    Ok(())
}
