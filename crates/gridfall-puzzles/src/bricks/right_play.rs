use gridfall_harness::Puzzle as _;
use gridfall_model::ReadError;
use gridfall_model::bricks::{Game, read};
use gridfall_solver::bricks::solve;

use super::{Fails, Puzzle, Tier, tier};
use crate::error::Result;
use crate::report::counted;

impl Puzzle for Game {
    const TIERS: &'static [Tier] = &[
        tier(1, [2..=4, 2..=4, 1..=4]),
        tier(3, [3..=7, 3..=7, 1..=3]),
        tier(2, [2..=4, 9..=15, 1..=4]),
        tier(3, [9..=12, 2..=5, 1..=2]),
        tier(3, [7..=12, 8..=15, 1..=2]),
        tier(2, [2..=12, 2..=15, 1..=4]),
        tier(1, [12..=12, 15..=15, 3..=4]),
    ];

    fn read(bytes: &[u8]) -> std::result::Result<Vec<Game>, ReadError> {
        Ok(read(bytes)?.value)
    }

    fn effort(&self) -> f64 {
        let sequences = (self.wall().width() as f64).powi(self.balls() as i32);
        sequences / 12_f64.powi(4) * self.area() as f64 / (12.0 * 15.0)
    }

    fn right_play(&self, _: Fails<Game>) -> Result<String> {
        let best = solve(self);
        let columns = Vec::from_iter(best.columns.iter().map(|column| (column + 1).to_string()));
        if columns.is_empty() {
            return Ok("There is no brick to hit, so none is left.".to_owned());
        }
        Ok(format!(
            "A best play drops into column {}, and leaves {} of {}{}.",
            columns.join(", then "),
            best.remaining,
            counted(self.wall().count(), "brick"),
            match self.balls() - columns.len() {
                0 => String::new(),
                spare => format!(" with {} to spare", counted(spare, "ball")),
            }
        ))
    }
}
