use std::fmt::Debug;
use std::ops::Deref;

use gridfall_model::{Note, Parsed, ReadError};

use crate::frames::{Choices, Replay};
use crate::legality::Faults;
use crate::{
    AnswerForm, Case, Catalogue, Dice, Edits, Judge, Message, Mistake, Oracle, Reach, Shape,
    SolveOptions, Solved, Tuning,
};

/// All that the machinery asks of a puzzle. Each puzzle has a marker type for it.
///
/// Most methods take a [`Case`], which suits boards of about a judge's size. The three that serve
/// a command take text, so that a huge input goes straight to the engines' own types. Where a
/// judge is optional, `None` allows cases beyond every limit and promise.
pub trait Puzzle: Debug + Sync {
    /// What is known of it without a case. A `dyn Puzzle` has these as fields: `puzzle.name`.
    fn facts(&self) -> &'static Facts;

    /// The cases of an input.
    fn read(&self, text: InputText, judge: &Judge) -> Result<Vec<Case>, ReadError>;
    /// An input as the judge would give it.
    fn write(&self, input: &[Case]) -> String;
    /// The judge's output, from the fast solver.
    fn answer(&self, input: &[Case]) -> String;
    /// The judge's output from the reference or, where that cannot follow, from a plain oracle.
    fn confirmed_answer(&self, input: &[Case]) -> String;

    /// Whether a case of a size that the judge gives keeps the judge's promises too.
    fn keeps_promises(&self, case: &Case, judge: &Judge) -> bool;
    /// Makes a legal case of what a shape drew, which has the right number of moves, all 0.
    fn finish(&self, drawn: Case, judge: Option<&Judge>, dice: &mut Dice) -> Case;
    /// Legal cases that are known to break programs, the smallest first.
    fn known_cases(&self, judge: &Judge) -> Vec<Case>;
    /// What happens in a case. Generators steer by it, so it must not come from the fast solver.
    fn reach(&self, case: &Case) -> Reach;
    /// The work that a plain program does on a case. At 1, a right program in a slow language may
    /// take seconds, and the hardest cases of an easy problem are far below that.
    fn effort(&self, case: &Case, judge: &Judge) -> f64;

    /// The playable case that an edited one stands for, if any. For a judge, what is easily
    /// mended is, but the case may be illegal still.
    fn mend(&self, case: Case, judge: Option<&Judge>) -> Option<Case>;
    /// Cases that may fail as this one does and be simpler, by the puzzle's own rules: what is left
    /// of it after some moves, for one. The most promising come first.
    fn shortcuts(&self, case: &Case) -> Vec<Case>;

    /// What should happen in a legal case on which a program fails, in a sentence or two.
    fn right_play(&self, case: &Case, blame: Option<Blame>) -> Vec<Message>;

    /// For `solve`: the answer to any readable input.
    fn solve(
        &self,
        text: InputText,
        judge: &Judge,
        options: &SolveOptions,
    ) -> Result<Solved, ReadError>;
    /// For `check`: every limit and promise that a readable input breaks.
    fn check(&self, text: InputText, judge: &Judge) -> Result<Faults, ReadError>;
    /// For `replay`: the frames of one case, or why it cannot be drawn as asked.
    fn story(
        &self,
        text: InputText,
        judge: &Judge,
        choices: &Choices,
    ) -> Result<Result<Replay, Message>, ReadError>;
}

/// The part of a [`Puzzle`] that is data.
#[derive(Debug)]
pub struct Facts {
    /// The name of its folder.
    pub name: &'static str,
    /// Its own words: for its shapes (`shape-NAME`), its mistakes (`mistake-NAME`), its judges
    /// (`title-NAME`) and all that its methods say.
    pub messages: &'static Catalogue,
    /// Its task, format, limits and an example, as Markdown, for each [`Locale`](crate::Locale).
    pub rules: [&'static str; 2],
    /// What an answer looks like.
    pub answer_form: AnswerForm,
    /// The kinds of board that are generated. The first fits every size.
    pub shapes: &'static [Shape],
    /// How a case may be edited.
    pub edits: &'static Edits,
    /// The deliberately wrong solvers.
    pub mistakes: &'static [Mistake],
    /// The checks of the fast solver. The first is the plain comparison with the reference.
    pub oracles: &'static [Oracle],
    /// The options of `solve` that have an effect on it, besides those that every puzzle heeds.
    pub tunings: &'static [Tuning],
}

impl Deref for dyn Puzzle + '_ {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        self.facts()
    }
}

/// The move at which a program's answer goes wrong, where the input gives the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    /// The move, from 0.
    pub index: usize,
    /// Whether the program was seen to be right after each earlier move.
    pub is_first: bool,
}

/// The bytes of an input, and who wants to hear of the text that is passed over.
#[derive(Clone, Copy)]
pub struct InputText<'a> {
    /// The input as it was saved.
    pub bytes: &'a [u8],
    /// Called as soon as the input has been read.
    pub on_note: &'a dyn Fn(&Note),
}

impl<'a> InputText<'a> {
    /// An input whose notes nobody wants.
    pub fn quiet(bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> InputText<'a> {
        let (bytes, on_note) = (bytes.as_ref(), &|_: &Note| ());
        InputText { bytes, on_note }
    }

    /// Runs one of the model's readers, and passes on its notes.
    pub fn read<T>(
        self,
        reader: fn(&[u8]) -> Result<Parsed<T>, ReadError>,
    ) -> Result<T, ReadError> {
        let parsed = reader(self.bytes)?;
        parsed.notes.iter().for_each(self.on_note);
        Ok(parsed.value)
    }
}

impl Debug for InputText<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "InputText({} bytes)", self.bytes.len())
    }
}
