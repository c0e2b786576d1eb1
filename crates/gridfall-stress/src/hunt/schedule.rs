//! Decides what to try next: fixed files first, then generated ones.
//!
//! Each tier of sizes gets its share of the *time*, so a program that takes seconds on a large
//! board still sees thousands of small ones.

use std::collections::VecDeque;
use std::time::Duration;

use gridfall_harness::{Dice, Judge, Recipe, Sample, Sizes};

use crate::puzzle::{COSTLY_TIERS, Puzzle, Tier, effort};

/// How much later than the one before it each tier begins, in time for each share.
const HEAD_START: Duration = Duration::from_millis(15);
/// What a file of many games should take, besides starting the program.
const FILE_TIME: Duration = Duration::from_millis(60);
/// A known case of more effort than this could use up a slow program's budget, so it waits for
/// the turn of the last tier.
const HEAVY: f64 = 0.3;
/// One game of a costly tier can hold a core for seconds, so those tiers wait for this many games
/// or this part of the budget, whichever comes first.
const OPENING_GAMES: usize = 4_000;
const OPENING_PART: f64 = 0.6;
/// Set aside while a tier's file runs, so that the other cores turn to other tiers.
const FIRST_GUESS: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(crate) struct Schedule<P> {
    judge: Judge,
    seed: u32,
    saved: VecDeque<Vec<P>>,
    known: VecDeque<P>,
    heavy: VecDeque<P>,
    accounts: Vec<Account>,
    pub(crate) most_games: usize,
    issued: usize,
    games: usize,
}

/// How one tier stands.
#[derive(Debug)]
struct Account {
    spent: Duration,
    last_took: Duration,
    files: u32,
    /// How much to put in its next file.
    effort: f64,
}

/// One file to try. Generating it is left to the core that takes it.
#[derive(Debug)]
pub(crate) struct Order<P> {
    pub(crate) number: usize,
    content: Content<P>,
    /// The tier that pays, and what has been set aside from it.
    charge: Option<(usize, Duration)>,
}

#[derive(Debug)]
enum Content<P> {
    Fixed(&'static str, Vec<P>),
    Generated {
        recipe: Recipe,
        dice: Dice<'static>,
        effort: f64,
        most_games: usize,
    },
}

impl<P: Puzzle> Schedule<P> {
    pub(crate) fn new(judge: Judge, seed: u32, saved: Vec<Vec<P>>) -> Schedule<P> {
        let known = P::known_cases(judge).into_iter();
        let (heavy, known) = known.partition(|game| game.effort() > HEAVY);
        let account = |(index, tier): (u32, &Tier)| Account {
            spent: HEAD_START * index * tier.share,
            last_took: FIRST_GUESS,
            files: 0,
            effort: 0.0,
        };
        Schedule {
            judge,
            seed,
            saved: saved.into(),
            known,
            heavy,
            accounts: (0..).zip(P::TIERS).map(account).collect(),
            most_games: *Sizes::of(judge).cases.end(),
            issued: 0,
            games: 0,
        }
    }

    /// Saved files are owed whatever the budget.
    pub(crate) fn has_saved(&self) -> bool {
        !self.saved.is_empty()
    }

    /// The next file, when this part of the budget has gone.
    pub(crate) fn next(&mut self, part: f64) -> Order<P> {
        self.issued += 1;
        let (content, charge) = if let Some(file) = self.saved.pop_front() {
            (Content::Fixed("saved", file), None)
        } else if let Some(game) = self.known.pop_front() {
            (Content::Fixed("known", vec![game]), None)
        } else {
            let behind = |&tier: &usize| self.accounts[tier].spent / P::TIERS[tier].share;
            let opening = self.games < OPENING_GAMES && part < OPENING_PART;
            let tiers = P::TIERS.len() - if opening { COSTLY_TIERS } else { 0 };
            let tier = (0..tiers).min_by_key(behind).unwrap_or(0);
            let guess = self.accounts[tier].last_took;
            self.accounts[tier].spent += guess;
            (self.draw_from(tier), Some((tier, guess)))
        };
        Order {
            number: self.issued,
            content,
            charge,
        }
    }

    fn draw_from(&mut self, tier: usize) -> Content<P> {
        if tier + 1 == P::TIERS.len()
            && let Some(game) = self.heavy.pop_front()
        {
            return Content::Fixed("known", vec![game]);
        }
        let account = &mut self.accounts[tier];
        account.files += 1;
        Content::Generated {
            recipe: P::TIERS[tier].recipe(self.judge),
            dice: Dice::seeded(self.seed, (tier as u32) << 28 ^ account.files),
            effort: account.effort,
            most_games: self.most_games,
        }
    }

    /// Charges a file's time to its tier, and fits the tier's next file to the program's speed.
    pub(crate) fn settle(
        &mut self,
        order: &Order<P>,
        file: &[P],
        took: Duration,
        startup: Duration,
    ) {
        self.games += file.len();
        if let Some((tier, guess)) = order.charge {
            let account = &mut self.accounts[tier];
            account.spent = account.spent + took - guess;
            account.last_took = took;
            let room = (FILE_TIME + startup * 4).div_duration_f64(took).min(8.0);
            let fitted = effort(file) * room;
            // A file that was quick because it was light is no reason to fill the next one less.
            account.effort = if room > 1.0 {
                fitted.max(account.effort)
            } else {
                fitted
            };
        }
    }
}

impl<P: Puzzle> Order<P> {
    /// The games of the file, each with the name of its shape.
    pub(crate) fn fill(&mut self) -> (Vec<&'static str>, Vec<P>) {
        match &mut self.content {
            Content::Fixed(name, file) => (vec![*name; file.len()], file.clone()),
            Content::Generated {
                recipe,
                dice,
                effort,
                most_games,
            } => {
                let (mut shapes, mut file) = (Vec::new(), Vec::new());
                while file.len() < *most_games {
                    let Sample::<P> { shape, game } = recipe.sample(dice);
                    *effort -= game.effort();
                    if *effort < 0.0 && !file.is_empty() {
                        break;
                    }
                    shapes.push(shape);
                    file.push(game);
                }
                (shapes, file)
            }
        }
    }
}
