//! `solve`, for a puzzle that has no way of its own.

use gridfall_model::format::Breach;
use gridfall_model::{ReadError, Trace};
use serde_json::{Map, Value};

use crate::input_text::InputText;
use crate::judge::Judge;
use crate::solve::{Engine, SolveOptions, Solved};

impl Judge {
    /// The answer to any readable input.
    pub fn solve(&self, text: InputText, options: &SolveOptions) -> Result<Solved, ReadError> {
        if let Some(solve) = self.hooks.solve {
            return solve(text, options);
        }
        let player = match options.engine {
            Engine::Fast => self.rules.solve,
            Engine::Reference => self.rules.play,
        };
        let cases = self.read_with(text, true, true)?;
        let output = self.output(
            cases
                .iter()
                .map(|case| player(&case.values, &mut Trace::off())),
        );
        let output = if options.json {
            format!("{}\n", self.json(&output))
        } else {
            output
        };
        let mut solved = Solved::new(move |out| out.write_all(output.as_bytes()));
        // One case's promises are enough for a note of one line. `check` lists them all.
        for (index, case) in cases.iter().enumerate() {
            let promises = case
                .breaches
                .iter()
                .filter(|breach| !matches!(breach, Breach::Limit(..)));
            if solved.broken_promises.is_empty() {
                solved = solved.breaking(
                    promises.map(|breach| self.describe(breach, self.place_of_case(index))),
                );
            }
        }
        Ok(solved)
    }

    fn json(&self, output: &str) -> Value {
        let mut object = Map::new();
        for (name, token) in self
            .answer_names
            .iter()
            .zip(output.split_ascii_whitespace())
        {
            object.insert((*name).to_owned(), token.parse::<i64>().ok().into());
        }
        if object.is_empty() {
            object.insert("answer".to_owned(), output.trim_end().into());
        }
        object.into()
    }
}
