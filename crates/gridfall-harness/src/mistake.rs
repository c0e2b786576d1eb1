use crate::{Case, Puzzle};

/// A deliberately wrong solver. It proves that the generators find its kind of mistake, and it
/// names the mistake of a program that does the same.
#[derive(Debug)]
pub struct Mistake {
    /// A name in kebab-case, which the puzzle's message `mistake-NAME` explains. Variants of one
    /// kind of mistake share a name, and the explanation must be true of each.
    pub name: &'static str,
    /// What such a program does with a legal input.
    pub predict: fn(&[Case]) -> Prediction,
}

/// What a wrong solver does with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It prints this. The token [`Prediction::ANY`] stands for whatever the program has there.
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

impl Mistake {
    /// Whether such a program fails on a legal input.
    pub fn is_caught_by(&self, input: &[Case], puzzle: &dyn Puzzle) -> bool {
        match (self.predict)(input) {
            Prediction::Prints(output) => output != puzzle.answer(input),
            Prediction::Crashes | Prediction::Exhausts => true,
            Prediction::Unsure => false,
        }
    }
}

/// Declares `enum Flaw`, and `MISTAKES` with one entry for each flaw, which runs `$predict` with
/// it. So a puzzle's wrong solvers are one plain program, with one flaw switched on at a time.
///
/// Where a flaw shows differently in programs with other habits, each list of them makes an entry,
/// as in `Flaw "name" => [], [Habit];`, and `$predict` is given that too.
///
/// Where variants differ in data, such as the order of a scan, the puzzle declares its own type
/// and lists each name with its values, as in `"name" => first, second;`.
#[macro_export]
macro_rules! mistakes {
    ($predict:path; $($name:literal => $($variant:expr),+;)+) => {
        pub(crate) const MISTAKES: &[$crate::Mistake] = &[$($($crate::Mistake {
            name: $name,
            predict: |input| $predict(input, $variant),
        },)+)+];
    };
    ($predict:path; $($flaw:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Flaw {
            $($flaw,)*
        }

        pub(crate) const MISTAKES: &[$crate::Mistake] = &[$($crate::Mistake {
            name: $name,
            predict: |input| $predict(input, Flaw::$flaw),
        },)*];
    };
    ($predict:path; $($flaw:ident $name:literal => $($habits:expr),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        enum Flaw {
            $($flaw,)+
        }

        pub(crate) const MISTAKES: &[$crate::Mistake] = &[$($($crate::Mistake {
            name: $name,
            predict: |input| $predict(input, Flaw::$flaw, &$habits),
        },)+)+];
    };
}
