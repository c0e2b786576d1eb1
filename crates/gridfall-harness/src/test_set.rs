//! Whole inputs, and sets of them that are chosen to break wrong programs.

use gridfall_model::{Rng, Values};

use crate::generate::Generator;

/// One input of a test set. Its name does not depend on the seed.
#[derive(Clone, Debug)]
pub struct TestFile {
    /// A number and what the input holds, such as `031-hooks`.
    pub name: String,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Known(Vec<Values>),
    Generated {
        generator: Box<Generator>,
        index: u32,
    },
}

impl TestFile {
    /// The cases that it holds for this seed.
    pub fn input(&self, seed: u32) -> Vec<Values> {
        match &self.content {
            Content::Known(input) => input.clone(),
            Content::Generated { generator, index } => {
                // The seed decides at which size the first file starts.
                let level = *index as usize + seed as usize % Generator::LEVELS;
                generator
                    .at_level(level)
                    .input(&mut Rng::seeded(seed, *index))
            }
        }
    }
}

impl Generator {
    /// The cases of one input. Mostly it has as many as it may, since each is one more chance.
    pub fn input(&self, rng: &mut Rng) -> Vec<Values> {
        let cases = &self.sizes.cases;
        let count = if rng.chance(75) {
            *cases.end()
        } else {
            rng.size(cases)
        };
        (0..count).map(|_| self.sample(rng).case).collect()
    }

    /// Edge cases first, in up to a third of the files; then each shape, at every size in turn.
    pub fn test_set(&self, count: usize) -> Vec<TestFile> {
        let edges = self.edge_inputs();
        // If there is no room for all, a spread keeps both small and large ones.
        let kept = edges.len().min(count.div_ceil(3));
        let spread = (0..kept).map(|index| edges[index * edges.len() / kept].clone());
        let known = spread.map(|input| ("edge", Content::Known(input)));
        let turns = self.shapes_in_turn().into_iter().cycle().zip(0..);
        let generated = turns.map(|((name, generator), index)| {
            let generator = Box::new(generator);
            (name, Content::Generated { generator, index })
        });
        let digits = count.to_string().len().max(3);
        let numbered = (1..=count).zip(known.chain(generated));
        numbered
            .map(|(number, (name, content))| TestFile {
                name: format!("{number:0digits$}-{name}"),
                content,
            })
            .collect()
    }

    /// The known cases that fit. Where an input holds several, they are repeated to fill it, which
    /// puts small after large and the same board twice: both expose state that is carried over.
    fn edge_inputs(&self) -> Vec<Vec<Values>> {
        let mut known = self.editor.judge.known_cases();
        known.retain(|case| self.shape.is_none() && self.editor.admits(&self.sizes, case));
        let most = *self.sizes.cases.end();
        let fill = |cases: &[Values]| cases.iter().cycle().take(most).cloned().collect();
        known.chunks(most).map(fill).collect()
    }

    /// Every shape that suits the sizes once, and then the weightier ones again.
    fn shapes_in_turn(&self) -> Vec<(&'static str, Generator)> {
        let shapes = self.shapes();
        let rounds = 0..shapes.iter().map(|shape| shape.weight).max().unwrap_or(0);
        rounds
            .flat_map(|round| shapes.iter().filter(move |shape| shape.weight > round))
            .filter_map(|shape| Some((shape.name, self.shaped(shape)?)))
            .collect()
    }
}
