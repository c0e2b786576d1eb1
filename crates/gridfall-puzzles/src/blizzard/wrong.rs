//! Wrong blizzard solvers: the rules on a plain line, with one flaw switched on at a time.

use gridfall_harness::{Mistake, Prediction};
use gridfall_model::blizzard::{Cast, Direction, Game};

use super::line;
use Flaw::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    /// Strikes the opposite way, along the axis of this direction.
    Mirrors(Direction),
    /// Bursts runs of so many, or more.
    Fewest(usize),
    LastRunStays,
    /// Looks for a long run from the start again after each burst.
    ClosesAndRestarts,
    OneWave,
    LastRunLost,
    LastPairLost,
    KeepsExcess,
    CrashesOnExcess,
    CrashesOnNoBeads,
}

const MISTAKES: &[(&str, Flaw)] = &[
    ("wrong-direction", Mirrors(Direction::Left)),
    ("wrong-direction", Mirrors(Direction::Up)),
    ("three-burst", Fewest(3)),
    ("four-stay", Fewest(5)),
    ("last-run-stays", LastRunStays),
    ("closes-after-each-run", ClosesAndRestarts),
    ("one-wave", OneWave),
    ("last-run-lost", LastRunLost),
    ("last-pair-lost", LastPairLost),
    ("past-the-end", KeepsExcess),
    ("past-the-end", CrashesOnExcess),
    ("no-beads", CrashesOnNoBeads),
];

/// A line that is never cut grows by a third at each cast. No program holds one of this length.
const MOST_BEADS: usize = 100_000;

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let mistake = |&(name, flaw)| Mistake::predicting(name, move |game| predict(game, flaw));
    MISTAKES.iter().map(mistake).collect()
}

fn predict(game: &Game, flaw: Flaw) -> Prediction {
    let mut beads = line::of(game.board());
    let mut score = 0;
    for &each in game.casts() {
        match cast(&mut beads, game.board().width, each, Some(flaw)) {
            Some(_) if beads.len() > MOST_BEADS => return Prediction::Unsure,
            Some(points) => score += points,
            None => return Prediction::Crashes,
        }
    }
    Prediction::Prints(score.to_string())
}

/// Makes one cast and gives its points, unless the program crashes.
pub(super) fn cast(
    beads: &mut Vec<u8>,
    side: usize,
    mut cast: Cast,
    flaw: Option<Flaw>,
) -> Option<u64> {
    let has = |wanted| flaw == Some(wanted);
    // Opposite directions are neighbours in the list.
    let opposite = Direction::ALL[cast.direction as usize ^ 1];
    if has(Mirrors(cast.direction)) || has(Mirrors(opposite)) {
        cast.direction = opposite;
    }
    for place in line::struck(cast).into_iter().rev() {
        if place < beads.len() {
            beads.remove(place);
        }
    }

    let fewest = match flaw {
        Some(Fewest(fewest)) => fewest,
        _ => 4,
    };
    let mut points = 0;
    loop {
        let mut kept = Vec::new();
        let mut has_burst = false;
        let mut runs = beads.chunk_by(u8::eq).peekable();
        while let Some(run) = runs.next() {
            let is_spared =
                has(LastRunStays) && runs.peek().is_none() || has(ClosesAndRestarts) && has_burst;
            if run.len() < fewest || is_spared {
                kept.extend(run);
            } else {
                points += u64::from(run[0]) * run.len() as u64;
                has_burst = true;
            }
        }
        *beads = kept;
        if !has_burst || has(OneWave) {
            break;
        }
    }

    let mut pairs: Vec<[u8; 2]> = beads
        .chunk_by(u8::eq)
        .map(|run| [run.len() as u8, run[0]])
        .collect();
    let room = side * side / 2;
    match flaw {
        Some(CrashesOnExcess) if pairs.len() > room => return None,
        Some(CrashesOnNoBeads) if pairs.is_empty() => return None,
        Some(LastRunLost) => _ = pairs.pop(),
        Some(LastPairLost) => pairs.truncate(room - 1),
        _ => {}
    }
    if !has(KeepsExcess) {
        pairs.truncate(room);
    }
    *beads = pairs.concat();
    Some(points)
}
