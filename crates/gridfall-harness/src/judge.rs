//! A puzzle as the machinery sees it: data, and functions of plain [`Values`].
//!
//! A *case* is the values of one game. An *input* is a list of cases: for most judges, of one.

use std::fmt::Write;
use std::time::Duration;

use gridfall_model::format::{self, Input, Made, Wanted};
use gridfall_model::{
    Catalogue, Detail, Fitting, Grid, Message, ReadError, Rng, Size, Trace, Values,
};

use crate::compare::AnswerForm;
use crate::frames::choices::Search;
use crate::frames::look::Look;
use crate::input_text::InputText;
use crate::legality::faults::Faults;
use crate::mistake::Mistake;
use crate::profile::Profile;
use crate::run::Limits;
use crate::shape::Shape;
use crate::site::{Allowance, Language, Site};
use crate::sizes::SizeClass;
use crate::solve::{SolveOptions, Solved, Tuning};

/// So many values in a case make an [effort](Judge::effort) of 1, unless its puzzle knows better.
/// It is the usual largest N of a problem that is meant to take N log N steps.
const VALUES_PER_EFFORT: f64 = 200_000.0;

/// One problem. It is what users name on the command line.
#[derive(Debug)]
pub struct Judge {
    /// The name that scripts use. It never changes.
    pub name: &'static str,
    /// The name of its folder, which judges of nearly the same problem share.
    pub family: &'static str,
    /// Its problem number on its site, and then its other names.
    pub aliases: &'static [&'static str],
    /// Where it is, or was, set.
    pub site: &'static Site,
    /// The time for one input.
    pub time: TimeLimit,
    /// The memory, before any allowance for a language.
    pub memory_mb: u64,
    /// The most cases in an input. If that is above 1, the input begins with their number.
    pub most_cases: usize,
    /// The most that is generated of any size or count.
    pub largest: usize,
    /// The classes of size that a hunt must reach, from the cheapest to the costliest.
    pub classes: &'static [SizeClass],
    /// The choices that lead to its fixed set, as [`choose_fixed_set`](crate::choose_fixed_set)
    /// gives them. Without them, they are made anew for each verdict.
    pub fixed_choices: &'static str,
    /// The kinds of game that are generated. The first suits every size.
    pub shapes: &'static [Shape],
    /// The name of a judge of the same family that asks for more.
    pub harder: Option<&'static str>,
    /// Its own words: `title-JUDGE`, `shape-NAME`, `mistake-NAME`, `fault-PROMISE`, `turn-NAME` and
    /// `step-NAME`. What is missing is said in English, from those names.
    pub messages: Option<&'static Catalogue>,
    /// Its task, format, limits and an example, as Markdown, in English and in Korean.
    pub statement: [&'static str; 2],
    /// What an answer looks like.
    pub answer_form: AnswerForm,
    /// What JSON calls the numbers of an answer. With none, the answer is one string.
    pub answer_names: &'static [&'static str],
    /// How its boards are drawn.
    pub look: fn() -> Look,
    /// What its [`Puzzle`](crate::Puzzle) states.
    pub rules: Rules,
    /// What it does in a way of its own.
    pub hooks: Hooks,
}

/// Plays a case, and gives its answer.
pub type Player = fn(&Values, &mut Trace) -> String;

/// The items of [`Puzzle`](crate::Puzzle) that have these names, without its types.
#[derive(Debug)]
pub struct Rules {
    pub(crate) input: Input<()>,
    pub(crate) play: Player,
    pub(crate) solve: Player,
    pub(crate) known: &'static [&'static str],
    pub(crate) repair: fn(&mut Grid),
    pub(crate) mistakes: fn() -> Vec<Mistake<Values>>,
}

/// What a puzzle may do better than the machinery can. Values that a hook gives need not be whole
/// or legal: they are fitted to the format.
#[derive(Debug)]
#[expect(clippy::type_complexity, reason = "each is used once")]
pub struct Hooks {
    /// Makes a case of the board that a shape drew. The flag says whether it has to be legal.
    pub finish: fn(Grid, Size, bool, &mut Rng) -> Values,
    /// More known cases, which are easier to build than to write out. Illegal ones are left out.
    pub known: fn() -> Vec<Values>,
    /// Cases that may fail as this one does and be simpler, such as what is left of it after some
    /// moves. The most promising come first.
    pub shortcuts: fn(&Values) -> Vec<Values>,
    /// The [effort](Judge::effort) of a case.
    pub effort: Option<fn(&Values) -> f64>,
    /// Records what generators steer by, where the rules are too slow for that. It must not ask
    /// the fast solver, which is not to choose its own tests.
    pub steer: Option<fn(&Values, &mut Trace)>,
    /// An answer that owes nothing to the fast solver, where the rules are too slow to give it.
    pub confirm: Option<fn(&Values) -> String>,
    /// Records a replay, where the rules are too slow for the largest boards that are drawn.
    pub record: Option<Player>,
    /// The moves of a puzzle in which the player chooses them.
    pub search: Option<Search>,
    /// The options of `solve` that have an effect, besides those that every puzzle heeds.
    pub tunings: &'static [Tuning],
    /// Stands in for [`Judge::solve`], for huge inputs or a search with options.
    pub solve: Option<fn(InputText, &SolveOptions) -> Result<Solved, ReadError>>,
    /// Stands in for [`Judge::check`], for huge inputs.
    pub check: Option<fn(InputText) -> Result<Faults, ReadError>>,
}

impl Hooks {
    /// Everything in the usual way.
    pub const NONE: Hooks = Hooks {
        finish: |board, _, _, _| board.into(),
        known: Vec::new,
        shortcuts: |_| Vec::new(),
        effort: None,
        steer: None,
        confirm: None,
        record: None,
        search: None,
        tunings: &[],
        solve: None,
        check: None,
    };
}

/// How a problem states its time, in seconds.
#[derive(Clone, Copy, Debug)]
pub enum TimeLimit {
    /// So much, and what the site allows a slower language besides.
    WithAllowance(u64),
    /// So much, but for the languages that are listed with their own.
    Stated(u64, &'static [(Language, u64)]),
}

impl Judge {
    /// Whether this is its name or one of its aliases.
    pub fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.aliases.contains(&name)
    }

    /// One of its own messages, if it has one of this kind and name.
    pub fn words(&self, kind: &str, name: &str) -> Option<Message> {
        let id = format!("{kind}-{name}");
        let messages = self.messages.filter(|messages| messages.has(&id))?;
        Some(messages.message(id))
    }

    /// The problem's name for people.
    pub fn title(&self) -> Message {
        let title = self.words("title", self.name);
        title.unwrap_or_else(|| Message::plain(self.name))
    }

    /// The cases of a text.
    pub fn read(&self, text: InputText) -> Result<Vec<Values>, ReadError> {
        let cases = self.read_with(text, Wanted::Values)?;
        Ok(cases.into_iter().map(|case| case.values).collect())
    }

    pub(crate) fn read_with(
        &self,
        text: InputText,
        wanted: Wanted,
    ) -> Result<Vec<Made<()>>, ReadError> {
        text.read(|bytes| format::read(bytes, self.rules.input, self.most_cases > 1, wanted))
    }

    /// The case that a puzzle's author has written as text, with no count above it.
    pub(crate) fn case_of_text(&self, text: &str) -> Values {
        match format::read(text.as_bytes(), self.rules.input, false, Wanted::Values) {
            Ok(mut parsed) => parsed.value.remove(0).values,
            Err(error) => panic!(
                "a shape or a known game of {} is wrong: {error}\n{text}",
                self.name
            ),
        }
    }

    /// An input as the judge would give it.
    pub fn write(&self, input: &[Values]) -> String {
        let mut text = match self.most_cases {
            1 => String::new(),
            _ => format!("{}\n", input.len()),
        };
        for case in input {
            format::write(case, self.rules.input, &mut text);
        }
        text
    }

    /// The case that is nearest to some values. If it has to be legal, it is repaired, and is
    /// `None` if it breaks a promise still.
    pub fn fit<'a>(&self, values: &'a Values, mut fitting: Fitting<'a>) -> Option<Values> {
        let mut wanted = Wanted::Values;
        if fitting.legal_only {
            wanted = Wanted::Both;
            fitting.repair = Some(self.rules.repair);
        }
        let made = format::fit(values, self.rules.input, fitting, wanted)?;
        made.breaches.is_empty().then_some(made.values)
    }

    /// Whether it could give this input.
    pub fn is_legal(&self, input: &[Values]) -> bool {
        let is_legal = |case| {
            let made = format::fit(case, self.rules.input, Fitting::default(), Wanted::Breaches);
            made.is_some_and(|made| made.breaches.is_empty())
        };
        (1..=self.most_cases).contains(&input.len()) && input.iter().all(is_legal)
    }

    /// Legal cases that are known to break programs.
    pub fn known_cases(&self) -> Vec<Values> {
        let written = self.rules.known.iter().map(|text| self.case_of_text(text));
        let built = (self.hooks.known)();
        let built = built
            .iter()
            .filter_map(|case| self.fit(case, Fitting::default()));
        let cases = written.chain(built);
        cases
            .filter(|case| self.is_legal(std::slice::from_ref(case)))
            .collect()
    }

    /// The judge's output that has these answers, one for each case.
    pub fn output(&self, answers: impl IntoIterator<Item = String>) -> String {
        let mut output = String::new();
        for (number, answer) in (1..).zip(answers) {
            if self.answer_form == AnswerForm::Labelled {
                _ = write!(output, "#{number} ");
            }
            output += answer.trim_end();
            output.push('\n');
        }
        output
    }

    /// The judge's output, from the fast solver.
    pub fn answer(&self, input: &[Values]) -> String {
        let answer = |case| (self.rules.solve)(case, &mut Trace::off());
        self.output(input.iter().map(answer))
    }

    /// The judge's output, from the rules or from a plain search that is compared with them.
    pub fn confirmed_answer(&self, input: &[Values]) -> String {
        self.output(input.iter().map(|case| match self.hooks.confirm {
            Some(confirm) => confirm(case),
            None => (self.rules.play)(case, &mut Trace::off()),
        }))
    }

    /// The first case, from 0, whose answer an output lacks, or else the last.
    pub fn first_wrong_case(&self, input: &[Values], output: &str) -> usize {
        let printed: Vec<&str> = output.split_ascii_whitespace().collect();
        let is_right_up_to = |&last: &usize| {
            let answers = self.answer(&input[..=last]);
            printed.starts_with(&answers.split_ascii_whitespace().collect::<Vec<_>>())
        };
        let earlier: Vec<usize> = (0..input.len() - 1).collect();
        earlier.partition_point(is_right_up_to)
    }

    /// The deliberately wrong solvers.
    pub fn mistakes(&self) -> Vec<Mistake<Values>> {
        (self.rules.mistakes)()
    }

    /// Plays a case for a replay, and gives its answer.
    pub(crate) fn record(&self, case: &Values, trace: &mut Trace) -> String {
        let player = self.hooks.record.unwrap_or(self.rules.play);
        player(case, trace)
    }

    /// How many turns the rules take over a case.
    pub(crate) fn turns(&self, case: &Values) -> usize {
        let mut trace = Trace::off();
        self.record(case, &mut trace);
        trace.turns
    }

    /// What happens in a case.
    pub fn profile(&self, case: &Values) -> Profile {
        let mut trace = Trace::new(Detail::Numbers);
        match self.hooks.steer {
            Some(steer) => steer(case, &mut trace),
            None => {
                let answer = (self.rules.play)(case, &mut trace);
                // Even rules that record nothing have an answer to steer by.
                let numbers = answer.split_ascii_whitespace().flat_map(str::parse::<i64>);
                for (name, number) in ["first", "second"].into_iter().zip(numbers) {
                    trace.step("answer").with(name, number);
                }
            }
        }
        Profile::of(&trace)
    }

    /// The work that a plain program does on an input. At 1, a right program in a slow language
    /// may take seconds, and the hardest cases of an easy problem are far below that.
    pub fn effort(&self, input: &[Values]) -> f64 {
        input.iter().map(|case| self.effort_of(case)).sum()
    }

    /// The [effort](Judge::effort) of one case.
    pub(crate) fn effort_of(&self, case: &Values) -> f64 {
        if let Some(effort) = self.hooks.effort {
            return effort(case);
        }
        let mut values = 0;
        case.visit(&mut |part| values += part.numbers.len() + part.board().cells.len());
        values as f64 / VALUES_PER_EFFORT
    }

    /// Its limits for one input. A program in no known language gets no allowance.
    pub fn limits(&self, language: Option<Language>) -> Limits {
        self.limits_with(language, self.site.allowance(language))
    }

    /// Its limits for one input, for Python on PyPy.
    pub fn pypy_limits(&self) -> Limits {
        self.limits_with(Some(Language::Python), self.site.pypy_allowance)
    }

    fn limits_with(&self, language: Option<Language>, allowance: Allowance) -> Limits {
        let raised = |limit: u64, (factor, extra): (u64, u64)| limit * factor + extra;
        let seconds = match self.time {
            TimeLimit::WithAllowance(seconds) => raised(seconds, allowance.seconds),
            TimeLimit::Stated(seconds, exceptions) => {
                let own = exceptions.iter().find(|(own, _)| Some(*own) == language);
                own.map_or(seconds, |&(_, seconds)| seconds)
            }
        };
        let memory = raised(self.memory_mb, allowance.memory_mb) << 20;
        Limits {
            cpu: Duration::from_secs(seconds),
            memory,
            stack: self.site.stack_mb.map_or(memory, |mb| mb << 20),
        }
    }
}

impl PartialEq for Judge {
    fn eq(&self, other: &Judge) -> bool {
        self.name == other.name
    }
}
