//! Deliberately wrong solvers.

use std::fmt::{self, Display};

/// A deliberately wrong solver. It names the mistake of a program that does the same.
pub struct Mistake<Game> {
    /// A name in kebab-case. Variants of one kind of mistake share a name.
    #[doc(hidden)]
    pub name: &'static str,
    pub(crate) explanation: Option<&'static str>,
    predict: Box<dyn Fn(&Game) -> Prediction>,
}

/// What a wrong solver does with a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Prediction {
    /// It gives this answer. The token [`Prediction::ANY`] stands for any wrong one.
    Prints(String),
    /// It crashes.
    Crashes,
    /// It runs out of time or memory.
    Exhausts,
    /// That depends on details in which programs with the mistake differ.
    Unsure,
}

impl Prediction {
    /// A wrong value that is the program's own, such as the one from which it starts its best.
    pub const ANY: &str = "?";
}

impl<Game: 'static> Mistake<Game> {
    /// A mistake that makes a program give the answers of `wrong`.
    pub fn new<Answer: Display>(
        name: &'static str,
        wrong: impl Fn(&Game) -> Answer + 'static,
    ) -> Mistake<Game> {
        Mistake::predicting(name, move |game| {
            Prediction::Prints(wrong(game).to_string())
        })
    }

    /// The same, with a sentence or two for the program's author.
    pub fn explained(mut self, explanation: &'static str) -> Mistake<Game> {
        self.explanation = Some(explanation);
        self
    }

    /// A mistake that may also crash a program, or hang it.
    #[doc(hidden)]
    pub fn predicting(
        name: &'static str,
        predict: impl Fn(&Game) -> Prediction + 'static,
    ) -> Mistake<Game> {
        Mistake {
            name,
            explanation: None,
            predict: Box::new(predict),
        }
    }

    /// What a program with this mistake does.
    #[doc(hidden)]
    pub fn predict(&self, game: &Game) -> Prediction {
        (self.predict)(game)
    }

    /// The same for something of which games are made.
    pub(crate) fn through<Case: 'static>(self, game: fn(&Case) -> Game) -> Mistake<Case> {
        Mistake {
            explanation: self.explanation,
            ..Mistake::predicting(self.name, move |case| self.predict(&game(case)))
        }
    }
}

impl<Game> fmt::Debug for Mistake<Game> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Mistake").field(&self.name).finish()
    }
}
