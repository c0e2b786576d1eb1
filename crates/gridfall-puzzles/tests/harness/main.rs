//! Checks of what every puzzle gives the harness. Each runs for every judge in the list, or for
//! those that `JUDGES=NAME,NAME` names. What is particular to a puzzle is in its `expected.json`.

mod generators;
mod legality;
mod messages;
mod rules;
mod shrinker;
mod strength;

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

use gridfall_harness::{Case, Dice, Judge, Recipe};
use gridfall_puzzles::{JUDGES, judge};
use serde::Deserialize;

/// The file `src/PUZZLE/expected.json`. A list or a table that is left out is empty.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    /// How many generated cases must reach every event and catch every mistake.
    generated: usize,
    /// The smallest size, by `Edits::size`, that is known to expose each mistake.
    fewest_cells: HashMap<String, usize>,
    /// The same for the mistakes that are not listed.
    fewest_cells_otherwise: usize,
    /// The mistakes that are right on every input of one case.
    need_two_cases: Vec<String>,
    /// For each judge, the mistakes that are right on all of its inputs.
    right_for: HashMap<String, Vec<String>>,
    /// For each judge, the events that none of its inputs has.
    impossible_for: HashMap<String, Vec<String>>,
}

impl Expected {
    fn of(judge: &Judge) -> Expected {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let path = folder.join(judge.puzzle.name).join("expected.json");
        let text = fs::read_to_string(&path).unwrap_or_else(|_| panic!("no {}", path.display()));
        serde_json::from_str(&text).unwrap()
    }
}

/// A judge's entry in one of the tables of [`Expected`].
fn entry<'a>(table: &'a HashMap<String, Vec<String>>, judge: &Judge) -> Vec<&'a str> {
    let names = table.get(judge.name).into_iter().flatten();
    names.map(String::as_str).collect()
}

fn judges() -> Vec<&'static Judge> {
    match env::var("JUDGES") {
        Ok(names) => names.split(',').map(|it| judge(it).expect(it)).collect(),
        Err(_) => JUDGES.to_vec(),
    }
}

/// Legal cases of every shape, from small to the largest and round again.
fn legal_cases(judge: &'static Judge, seed: u32) -> impl Iterator<Item = Case> {
    (0..).map(move |index| {
        let recipe = Recipe::legal(judge).at_level(index as usize);
        recipe.sample(&mut Dice::seeded(seed, index)).case
    })
}
