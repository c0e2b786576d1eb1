//! `solve`, for a puzzle that has no way of its own.

use gridfall_model::format::{Breach, Wanted};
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
        let cases = self.read_with(text, Wanted::Both)?;
        let answers = cases
            .iter()
            .map(|case| player(&case.values, &mut Trace::off()));
        let mut output = self.output(answers);
        if options.json {
            output = format!("{}\n", self.json(&output));
        }
        let mut solved = Solved::new(move |out| out.write_all(output.as_bytes()));
        for (index, case) in cases.iter().enumerate() {
            for breach in &case.breaches {
                if !matches!(breach, Breach::Limit(..)) {
                    let place = self.place_of_case(index);
                    solved.broken_promises.push(self.describe(breach, place));
                }
            }
            // One case's promises are enough for a note of one line. `check` lists them all.
            if !solved.broken_promises.is_empty() {
                break;
            }
        }
        Ok(solved)
    }

    fn json(&self, output: &str) -> Value {
        let mut object = Map::new();
        let tokens = output.split_ascii_whitespace();
        for (&name, token) in self.answer_names.iter().zip(tokens) {
            object.insert(name.to_owned(), token.parse::<i64>().ok().into());
        }
        if object.is_empty() {
            object.insert("answer".to_owned(), output.trim_end().into());
        }
        object.into()
    }
}
