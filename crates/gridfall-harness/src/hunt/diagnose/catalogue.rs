//! Looks for the wrong solver that does the same as the program, on the failure and on more cases.

use std::time::Duration;

use super::of_play;
use crate::hunt::examine::{Examiner, Trial};
use crate::{AnswerForm, Case, Diagnosis, Dice, Ending, Judge, Mistake, Prediction, Recipe, Run};

const TIME: Duration = Duration::from_secs(5);
/// How many generated cases are searched for telling ones, and the costliest that is used.
const POOL: u32 = 1_500;
const MOST_EFFORT: f64 = 0.03;
/// How many further cases a program is run on because a suspected mistake shows on them.
const WITNESSES: usize = 30;
/// How many it is run on whatever the suspects do. A program that is wrong wherever a suspect is
/// may be wrong elsewhere too.
const ORDINARY: usize = 100;
const FEWEST_MATCHES: usize = 2;

/// A wrong solver that the program has agreed with so far.
struct Suspect {
    mistake: &'static Mistake,
    /// On how many further cases both went wrong alike.
    matches: usize,
    /// On how many they differed. A failure that it does not have at all counts twice.
    differences: usize,
    /// The wrong solvers of other kinds that it has yet to be told apart from.
    rivals: Vec<&'static Mistake>,
}

impl Examiner {
    pub(super) async fn closest_mistake(&mut self, trial: &Trial) -> Option<Diagnosis> {
        let (judge, all) = (self.plan.judge, self.plan.judge.puzzle.mistakes);
        // Where a limit is reached depends on the machine, so a suspect need not be sure of it.
        let right = judge.puzzle.answer(&trial.input);
        let is_alike = |it: &&Mistake| {
            acts_like(&trial.run, &(it.predict)(&trial.input), &right)
                .unwrap_or(trial.is_exhausted())
        };
        let mut suspects = Vec::from_iter(all.iter().filter(is_alike).map(|mistake| Suspect {
            mistake,
            matches: 0,
            differences: 0,
            rivals: all.iter().filter(|it| it.name != mistake.name).collect(),
        }));
        let forgiven = matches_per_difference(judge.puzzle.answer_form);
        let give_up = self.exchange.now() + TIME;
        for (tried, case) in further_cases(&trial.input[0], judge).enumerate() {
            let is_settled = |it: &Suspect| it.matches >= WITNESSES && it.rivals.is_empty();
            let is_over = tried >= ORDINARY && suspects.iter().all(is_settled);
            if is_over || suspects.is_empty() || self.exchange.now() > give_up {
                break;
            }
            self.cross_examine(&mut suspects, &[case], tried < ORDINARY)
                .await;
            suspects.retain(|it| it.differences * forgiven <= it.matches.max(WITNESSES));
        }

        suspects.retain(|it| it.matches >= FEWEST_MATCHES.max(it.differences * forgiven));
        let best = suspects.iter().min_by_key(|it| it.differences)?;
        let name = best.mistake.name;
        let is_tied = |it: &Suspect| it.mistake.name != name && it.differences == best.differences;
        let explanation = judge.puzzle.messages.message(format!("mistake-{name}"));
        (!suspects.iter().any(is_tied)).then(|| of_play(name, explanation))
    }

    /// Runs the program on an input if that can tell anything, and scores the suspects.
    async fn cross_examine(&mut self, suspects: &mut [Suspect], input: &[Case], anyway: bool) {
        let answer = self.plan.judge.puzzle.answer(input);
        let right = Prediction::Prints(answer.clone());
        let predictions = Vec::from_iter(suspects.iter().map(|it| (it.mistake.predict)(input)));
        let mut is_telling = anyway || predictions.iter().any(|it| *it != predictions[0]);
        for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
            let rivals = suspect.rivals.len();
            (suspect.rivals).retain(|rival| (rival.predict)(input) == *predicted);
            is_telling |= suspect.rivals.len() < rivals;
            is_telling |= *predicted != right && suspect.matches < WITNESSES;
        }
        if !is_telling || predictions.iter().all(|it| *it == Prediction::Unsure) {
            return;
        }
        let trial = self.screen(input).await;
        for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
            match acts_like(&trial.run, predicted, &answer) {
                Some(true) => suspect.matches += usize::from(trial.failed()),
                Some(false) => suspect.differences += 1 + usize::from(*predicted == right),
                None => {}
            }
        }
    }
}

/// Programs with one mistake can part ways once it has led them beyond the rules, so one
/// difference is forgiven for so many matches. Numbers agree by chance far more often than boards.
fn matches_per_difference(form: AnswerForm) -> usize {
    match form {
        AnswerForm::Board(_) => 5,
        AnswerForm::Number | AnswerForm::Labelled => 15,
    }
}

/// The known cases, and then cases of every class of size that is not costly.
fn further_cases<'a>(failure: &'a Case, judge: &'static Judge) -> impl Iterator<Item = Case> + 'a {
    let classes = judge.classes.iter().filter(|class| !class.is_costly);
    let recipes = Vec::from_iter(classes.filter_map(|it| Recipe::legal(judge).sized(&it.sizes)));
    let generated = (0..POOL).map(move |index| {
        // Every other case comes from the first two classes, where it costs least.
        let among = if index % 2 == 0 { 2 } else { recipes.len() };
        let recipe = &recipes[index as usize / 2 % among.min(recipes.len())];
        recipe.sample(&mut Dice::seeded(0, index)).case
    });
    let cases = judge.puzzle.known_cases(judge).into_iter().chain(generated);
    cases.filter(move |case| case != failure && judge.puzzle.effort(case, judge) <= MOST_EFFORT)
}

/// Whether a run did what a wrong solver does, if that is known.
fn acts_like(run: &Run, predicted: &Prediction, right: &str) -> Option<bool> {
    Some(match predicted {
        Prediction::Prints(output) => {
            let tokens = |text| Vec::from_iter(str::split_ascii_whitespace(text));
            let [predicted, actual, right] = [output, &run.output, right].map(tokens);
            let agrees = |at: usize| match predicted[at] {
                Prediction::ANY => right.get(at) != Some(&actual[at]),
                token => token == actual[at],
            };
            run.ending == Ending::Finished
                && actual.len() == predicted.len()
                && (0..actual.len()).all(agrees)
        }
        Prediction::Crashes => run.crashed(),
        Prediction::Exhausts => matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory),
        Prediction::Unsure => return None,
    })
}
