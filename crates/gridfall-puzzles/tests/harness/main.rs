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

use gridfall_harness::{Generator, Judge, Oracle, Rng, Values};
use gridfall_puzzles::{JUDGES, ORACLES, judge};
use serde::Deserialize;

/// The file `src/PUZZLE/expected.json`. A list or a table that is left out is empty.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    /// How many generated cases must reach every extreme and catch every mistake.
    generated: usize,
    /// The smallest size, by `Editor::size`, that is known to expose each mistake.
    smallest: HashMap<String, usize>,
    /// The same for the mistakes that are not listed.
    smallest_otherwise: usize,
    /// For each judge, the mistakes that are right on all of its inputs.
    right_for: HashMap<String, Vec<String>>,
    /// How large each measure of the trace must get. `pop` counts the steps or events of that name
    /// in one game, and `pop groups` is one of a step's numbers.
    reaches: HashMap<String, usize>,
    /// For each judge, the measures that none of its inputs reaches.
    impossible_for: HashMap<String, Vec<String>>,
}

impl Expected {
    fn of(judge: &Judge) -> Expected {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let path = folder.join(judge.family).join("expected.json");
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
        Ok(names) => names
            .split(',')
            .map(|name| judge(name).expect(name))
            .collect(),
        Err(_) => JUDGES.to_vec(),
    }
}

fn oracles(judge: &Judge) -> Vec<&'static Oracle> {
    let all = ORACLES.iter().copied().flatten();
    all.filter(|oracle| oracle.judge.family == judge.family)
        .collect()
}

/// Legal cases of every shape, from small to the largest and round again.
fn legal_cases(judge: &'static Judge, seed: u32) -> impl Iterator<Item = Values> {
    (0..).map(move |index| {
        let generator = Generator::legal(judge).at_level(index as usize);
        generator.sample(&mut Rng::seeded(seed, index)).case
    })
}
