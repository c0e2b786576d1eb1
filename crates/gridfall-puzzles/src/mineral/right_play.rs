use gridfall_harness::Puzzle as _;
use gridfall_model::mineral::{Fall, Game, Side, Turn, read};
use gridfall_model::{Cell, ReadError};
use gridfall_reference::mineral::Play;

use super::{Fails, Puzzle, Tier, tier};
use crate::error::Result;
use crate::report::counted;

impl Puzzle for Game {
    const TIERS: &'static [Tier] = &[
        tier(3, [1..=5, 1..=6, 1..=6]),
        tier(7, [3..=10, 4..=10, 1..=12]),
        tier(3, [8..=24, 8..=24, 1..=30]),
        tier(1, [1..=8, 11..=100, 1..=100]),
        tier(1, [11..=100, 1..=8, 1..=100]),
        tier(1, [25..=100, 25..=100, 1..=6]),
        tier(1, [1..=100, 1..=100, 1..=100]),
        tier(1, [100..=100, 100..=100, 1..=100]),
    ];

    fn read(bytes: &[u8]) -> std::result::Result<Vec<Game>, ReadError> {
        Ok(vec![read(bytes)?.value])
    }

    fn effort(&self) -> f64 {
        (self.area() * self.throws().len()) as f64 / 100_f64.powi(3)
    }

    /// The first throw that goes wrong is the last of the shortest game that fails.
    fn right_play(&self, fails: Fails<Game>) -> Result<String> {
        let count = self.throws().len();
        let (mut wrong, mut when) = (count, "first goes wrong at");
        for number in 1..count {
            let rows = self.throws().take(number).map(|throw| throw.row);
            let so_far = Game::new(self.cave().clone(), rows).expect("they are a game's rows");
            match fails(&so_far)? {
                Some(false) => continue,
                Some(true) => wrong = number,
                None => when = "has gone wrong by",
            }
            break;
        }
        let mut play = Play::new(self.cave());
        let turns = self
            .throws()
            .take(wrong)
            .flat_map(|throw| play.throw(throw));
        let told = turns.last().as_ref().map(tell).unwrap_or_default();
        Ok(format!("It {when} throw {wrong} of {count}: {told}"))
    }
}

fn tell(turn: &Turn) -> String {
    let side = match turn.throw.side {
        Side::Left => "left",
        Side::Right => "right",
    };
    let stick = format!("the stick from the {side} at height {}", turn.throw.row + 1);
    let Some(hit) = turn.hit else {
        return format!("{stick} meets nothing, and nothing should change.");
    };
    let then = turn
        .falls
        .first()
        .map_or("Nothing should fall.".to_owned(), tell_fall);
    format!(
        "{stick} breaks the mineral in column {}. {then}",
        hit.column + 1
    )
}

fn tell_fall(fall: &Fall) -> String {
    let span = |noun: &str, of: fn(&Cell) -> usize| {
        let places = || fall.cells.iter().map(|cell| of(cell) + 1);
        match (places().min().unwrap_or(0), places().max().unwrap_or(0)) {
            (first, last) if first == last => format!("{noun} {first}"),
            (first, last) => format!("{noun}s {first} to {last}"),
        }
    };
    let support = match fall.stops.first() {
        Some(stop) if stop.row > fall.distance => format!(
            "the mineral at height {}, column {}",
            stop.row - fall.distance,
            stop.column + 1
        ),
        _ => "the floor".to_owned(),
    };
    format!(
        "A cluster of {} ({}, {}) should fall {}, onto {support}.",
        counted(fall.cells.len(), "cell"),
        span("height", |cell| cell.row),
        span("column", |cell| cell.column),
        counted(fall.distance, "row"),
    )
}
