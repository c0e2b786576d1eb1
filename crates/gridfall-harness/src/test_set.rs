//! Whole inputs, and sets of them that are chosen to break wrong programs.

use crate::{Case, Dice, Recipe};

/// One input of a test set. Its name does not depend on the seed.
#[derive(Clone, Debug)]
pub struct TestFile {
    /// A number and what the input holds, such as `031-hooks`.
    pub name: String,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Known(Vec<Case>),
    Generated { recipe: Recipe, index: u32 },
}

impl TestFile {
    /// The cases that it holds for this seed.
    pub fn input(&self, seed: u32) -> Vec<Case> {
        match &self.source {
            Source::Known(input) => input.clone(),
            Source::Generated { recipe, index } => {
                let level = *index as usize + seed as usize % Recipe::LEVELS;
                (recipe.at_level(level)).input(&mut Dice::seeded(seed, *index))
            }
        }
    }
}

impl Recipe {
    /// The cases of one input. Mostly it has as many as it may, since each is one more chance.
    pub fn input(&self, dice: &mut Dice) -> Vec<Case> {
        let cases = &self.sizes.cases;
        let count = if dice.chance(75) {
            *cases.end()
        } else {
            dice.size(cases)
        };
        (0..count).map(|_| self.sample(dice).case).collect()
    }

    /// Edge cases first, in up to a third of the files; then each shape, at every size in turn.
    pub fn test_set(&self, count: usize) -> Vec<TestFile> {
        let edges = self.edge_inputs();
        // If there is no room for all, a spread keeps both small and large ones.
        let kept = edges.len().min(count.div_ceil(3));
        let known =
            (0..kept).map(|n| ("edge", Source::Known(edges[n * edges.len() / kept].clone())));
        let turns = self.shapes_in_turn().into_iter().cycle();
        let generated = turns
            .zip(0..)
            .map(|((name, recipe), index)| (name, Source::Generated { recipe, index }));
        let digits = count.to_string().len().max(3);
        let numbered = (1..=count).zip(known.chain(generated));
        numbered
            .map(|(number, (name, source))| TestFile {
                name: format!("{number:0digits$}-{name}"),
                source,
            })
            .collect()
    }

    /// The known cases that fit. Where an input holds several, they are repeated to fill it, which
    /// puts small after large and the same board twice: both expose state that is carried over.
    fn edge_inputs(&self) -> Vec<Vec<Case>> {
        let judge = self.judge.filter(|_| self.shape.is_none());
        let mut known = judge.map_or(Vec::new(), |judge| self.puzzle.known_cases(judge));
        known.retain(|case| self.sizes.admits(case));
        let most = *self.sizes.cases.end();
        let fill = |cases: &[Case]| cases.iter().cycle().take(most).cloned().collect();
        known.chunks(most).map(fill).collect()
    }

    /// Every shape that fits once, and then the weightier ones again.
    fn shapes_in_turn(&self) -> Vec<(&'static str, Recipe)> {
        let shapes = self.shapes();
        let rounds = 0..shapes.iter().map(|shape| shape.weight).max().unwrap_or(0);
        rounds
            .flat_map(|round| shapes.iter().filter(move |shape| shape.weight > round))
            .filter_map(|shape| Some((shape.name, self.shaped(shape)?)))
            .collect()
    }
}
