//! Looks for the wrong solver that does the same as the program, on the failure and on more cases.

use std::time::Duration;

use gridfall_model::{Message, Rng, Values};

use crate::compare::AnswerForm;
use crate::generate::Generator;
use crate::hunt::examine::{Examiner, Outcome};
use crate::judge::Judge;
use crate::mistake::{Mistake, Prediction};
use crate::panics::catch_panic;
use crate::report::Diagnosis;
use crate::run::{Ending, Run};

/// How long the search for a cause may keep the report waiting.
const TIME: Duration = Duration::from_secs(5);
/// How many generated cases are searched for informative ones.
const POOL: u32 = 1_500;
/// A case with more [effort](Judge::effort) is left out, so that many runs fit in [`TIME`].
const MOST_EFFORT: f64 = 0.03;
/// How many further cases a program is run on because a suspected mistake shows on them.
const WITNESSES: usize = 30;
/// How many it is run on whatever the suspects do. A program that is wrong wherever a suspect is
/// may be wrong elsewhere too.
const ORDINARY: usize = 100;
/// One further case on which both go wrong alike may be chance.
const FEWEST_MATCHES: usize = 2;

/// A wrong solver that the program has agreed with so far.
struct Suspect<'a> {
    mistake: &'a Mistake<Values>,
    /// On how many further cases both went wrong alike.
    matches: usize,
    /// On how many they differed. It counts twice if the suspect was right and the program wrong.
    differences: usize,
    /// The wrong solvers of other kinds that it has yet to be told apart from.
    rivals: Vec<&'a Mistake<Values>>,
}

impl Examiner {
    /// The one kind of mistake that does what the program does, on the failure and on further
    /// cases.
    pub(super) async fn closest_mistake(&mut self, outcome: &Outcome) -> Option<Diagnosis> {
        let judge = self.plan.judge;
        let all = judge.mistakes();
        let right = judge.answer(&outcome.input);
        let mut suspects = Vec::new();
        for mistake in &all {
            let predicted = predict(mistake, &outcome.input[0], judge);
            // Where a limit is reached depends on the machine, so a suspect need not be sure of it.
            if acts_like(&outcome.run, &predicted, &right).unwrap_or(outcome.is_exhausted()) {
                let rivals = all.iter().filter(|other| other.name != mistake.name);
                suspects.push(Suspect {
                    mistake,
                    matches: 0,
                    differences: 0,
                    rivals: rivals.collect(),
                });
            }
        }
        if suspects.is_empty() {
            return None;
        }
        // One difference is forgiven for so many matches.
        let forgiven = matches_per_difference(judge.answer_form);
        let give_up = self.exchange.now() + TIME;
        for (tried, case) in further_cases(&outcome.input[0], judge).enumerate() {
            let is_settled =
                |suspect: &Suspect| suspect.matches >= WITNESSES && suspect.rivals.is_empty();
            let is_over = tried >= ORDINARY && suspects.iter().all(is_settled);
            if is_over || suspects.is_empty() || self.exchange.now() > give_up {
                break;
            }
            self.cross_examine(&mut suspects, case, tried < ORDINARY)
                .await;
            // Early differences are allowed for, as the matches that outweigh them may yet come.
            suspects
                .retain(|suspect| suspect.differences * forgiven <= suspect.matches.max(WITNESSES));
        }

        suspects.retain(|suspect| {
            suspect.matches >= FEWEST_MATCHES.max(suspect.differences * forgiven)
        });
        let best = suspects.iter().min_by_key(|suspect| suspect.differences)?;
        let name = best.mistake.name;
        let is_tied = |suspect: &Suspect| {
            suspect.mistake.name != name && suspect.differences == best.differences
        };
        let plain = || Message::plain(best.mistake.explanation.unwrap_or(name));
        let explanation = judge.words("mistake", name).unwrap_or_else(plain);
        (!suspects.iter().any(is_tied)).then(|| Diagnosis::of_play(name, explanation))
    }

    /// Runs the program on an input if that can tell anything, and scores the suspects.
    async fn cross_examine(&mut self, suspects: &mut [Suspect<'_>], case: Values, anyway: bool) {
        let judge = self.plan.judge;
        let input = std::slice::from_ref(&case);
        let answer = judge.answer(input);
        let right = Prediction::Prints(answer.clone());
        let predictions: Vec<Prediction> = suspects
            .iter()
            .map(|suspect| predict(suspect.mistake, &case, judge))
            .collect();
        // A run tells something if the suspects disagree, if it parts one from a rival, or if it
        // shows the mistake of one that still needs matches.
        let mut is_informative = anyway || predictions.iter().any(|other| *other != predictions[0]);
        for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
            let rivals = suspect.rivals.len();
            suspect
                .rivals
                .retain(|rival| predict(rival, &case, judge) == *predicted);
            is_informative |= suspect.rivals.len() < rivals;
            is_informative |= *predicted != right && suspect.matches < WITNESSES;
        }
        let is_unsure = |predicted| predicted == &Prediction::Unsure;
        if !is_informative || predictions.iter().all(is_unsure) {
            return;
        }
        let mut outcome = self.screen(input).await;
        // A run that was only slow must not count against every suspect. Its time grows by the
        // same step as that of later runs will.
        if outcome.timed_out() && !predictions.contains(&Prediction::Exhausts) {
            let longer = self.timeouts.with_cpu(outcome.limits.cpu * 3);
            outcome = self.run(input, longer, false).await;
            if !outcome.timed_out() {
                self.timeouts.grow();
            }
        }
        for (suspect, predicted) in suspects.iter_mut().zip(&predictions) {
            match acts_like(&outcome.run, predicted, &answer) {
                Some(true) => suspect.matches += usize::from(outcome.failed()),
                Some(false) => suspect.differences += 1 + usize::from(*predicted == right),
                None => {}
            }
        }
    }
}

/// What a wrong solver does with an input of one case.
fn predict(mistake: &Mistake<Values>, case: &Values, judge: &Judge) -> Prediction {
    // A mistake that is written as plain Rust may well index past an end.
    match catch_panic(|| mistake.predict(case)) {
        Ok(Prediction::Prints(answer)) => Prediction::Prints(judge.output([answer])),
        Ok(other) => other,
        Err(_) => Prediction::Crashes,
    }
}

/// Programs with one mistake can part ways once it has led them beyond the rules, so one
/// difference is forgiven for so many matches. Numbers agree by chance far more often than boards.
fn matches_per_difference(form: AnswerForm) -> usize {
    match form {
        AnswerForm::Board(_) => 5,
        AnswerForm::Tokens | AnswerForm::Labelled => 15,
    }
}

/// The known cases, and then cases of every class of size that is not costly.
fn further_cases<'a>(
    failure: &'a Values,
    judge: &'static Judge,
) -> impl Iterator<Item = Values> + 'a {
    let classes = judge.classes.iter().filter(|class| !class.is_costly);
    let generators: Vec<Generator> = classes
        .map(|class| Generator::legal(judge).near(&class.sizes))
        .collect();
    let generated = (0..POOL).map(move |index| {
        // Every other case comes from the first two classes, where it costs least.
        let among = if index % 2 == 0 { 2 } else { generators.len() };
        let generator = &generators[index as usize / 2 % among.min(generators.len())];
        generator.sample(&mut Rng::seeded(0, index)).case
    });
    let cases = judge.known_cases().into_iter().chain(generated);
    cases.filter(move |case| case != failure && judge.effort_of(case) <= MOST_EFFORT)
}

/// Whether a run did what a wrong solver does, if that is known.
fn acts_like(run: &Run, predicted: &Prediction, right: &str) -> Option<bool> {
    Some(match predicted {
        Prediction::Prints(output) => {
            let tokens = |text| str::split_ascii_whitespace(text).collect::<Vec<_>>();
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
