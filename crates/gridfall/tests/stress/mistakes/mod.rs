//! Each common mistake, made in two programs of different styles, must be caught in the default
//! time, shrunk to a number of cells, and named. That depends on the machine's speed and takes
//! minutes, so only `.ci/run hunts` runs these.

use gridfall_harness::{Editor, InputText};

use crate::user_folder::{Patch, UserFolder};

/// A module for each mistake, with a test for each of its programs. Without a name, the mistake is
/// in no catalogue, and there must be no guess.
macro_rules! mistakes {
    ($($kind:ident: $judge:literal, $cells:literal cells, $name:expr, {
        $($style:ident $program:literal [$($piece:literal => $replacement:literal),*],)+
    })*) => {$(
        mod $kind {$(
            #[test]
            #[ignore = "slow"]
            fn $style() {
                let patch = [$(($piece, $replacement)),*];
                crate::mistakes::check($judge, $program, &patch, $cells, $name);
            }
        )+}
    )*};
}

mod bricks;
mod mineral;
mod puyo;
mod shark;
mod tiles;

fn check(judge: &str, program: &str, patch: Patch, most_cells: usize, name: Option<&str>) {
    let Some(folder) = UserFolder::with(program, patch) else {
        return;
    };
    let found = folder.stress(&format!("{judge} PROGRAM"));
    let judge = gridfall_puzzles::judge(judge).unwrap();
    let input = judge.read(InputText::quiet(found.text("input"))).unwrap();
    assert!(judge.is_legal(&input));
    assert_eq!(found.text("expected"), judge.confirmed_answer(&input));
    let cells: usize = input
        .iter()
        .map(|case| Editor::new(judge, true).size(case))
        .sum();
    assert!(cells <= most_cells, "{cells} cells in {found:?}");
    assert_eq!(found.diagnosis(), name, "{found:?}");
}

#[test]
#[ignore = "slow"]
fn right_programs_pass_the_whole_search() {
    for (puzzle, programs) in [
        ("mineral", &["ledge.py"][..]),
        (
            "mineral2",
            &["Main.java", "mineral.cpp", "mineral.py", "mineral.rs"],
        ),
        ("bricks", &["Solution.java", "bricks.c", "bricks.py"]),
        ("puyo", &["puyo.cpp", "puyo.py"]),
        ("shark", &["shark.cpp", "shark.py"]),
        ("2048", &["tiles.cpp", "tiles.py"]),
    ] {
        for folder in programs
            .iter()
            .filter_map(|program| UserFolder::with(program, &[]))
        {
            folder
                .stress(&format!("{puzzle} PROGRAM"))
                .is("passed", &[]);
        }
    }
}
