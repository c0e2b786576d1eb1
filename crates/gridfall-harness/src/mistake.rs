use crate::Puzzle;

/// A deliberately wrong solver. It proves that the generators find its kind of mistake, and it
/// names the mistake of a program that prints the same.
#[derive(Debug)]
pub struct Mistake<P> {
    /// A name in kebab-case.
    pub name: &'static str,
    /// What the program does wrong, in one sentence.
    pub explanation: &'static str,
    pub(crate) solve: fn(&[P]) -> Option<String>,
}

impl<P: Puzzle> Mistake<P> {
    /// What such a program prints for a legal file, or `None` if it crashes.
    pub fn output(&self, file: &[P]) -> Option<String> {
        (self.solve)(file)
    }

    /// Whether such a program fails on a legal file.
    pub fn is_caught_by(&self, file: &[P]) -> bool {
        self.output(file) != Some(P::output(file))
    }
}

/// Declares `enum Flaw`, and `MISTAKES` with one entry for each flaw, which runs `$solve` with it.
macro_rules! catalogue {
    ($game:ty, $solve:path; $($flaw:ident $name:literal $explanation:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Flaw {
            $(#[doc = $explanation] $flaw,)*
        }

        pub(crate) const MISTAKES: &[$crate::Mistake<$game>] = &[$($crate::Mistake {
            name: $name,
            explanation: $explanation,
            solve: |file| $solve(file, Flaw::$flaw),
        },)*];
    };
}

pub(crate) use catalogue;
