//! Games that every search tries first.

use gridfall_harness::Values;

use super::shapes::exchanged;

/// Short games, each block as the digits `txy`. Between them they show each listed mistake.
const SHORT: &[&str] = &[
    "200 232",
    "200 200 200",
    "210 230 220 200",
    "103 202 200 102 200",
    "201 202 103 200 100",
    "202 102 202 301 300",
    "102 200 202 101 202 200",
    "100 200 201 202 300 301",
    "202 100 302 200 101 200 303",
    // Drawn games seldom show `slides-between-lines`, and naming a mistake takes several that do.
    "100 200 100 201 102 200 303 303",
    "100 200 201 101 102 300 303 303",
    "103 202 103 201 101 202 300 300",
    // This leaves 24 tiles, which is the most.
    "103 103 200 221 321 323 210 312 132",
];

/// Each is repeated to the most blocks. The first loses no tile, and so has the highest score. The
/// second loses the most lines.
const ROUNDS: [&str; 2] = ["200 212 220 232", "200 200 200 200"];

/// Each game as it is, and with its wells exchanged.
pub(super) fn games() -> Vec<Values> {
    let mut games: Vec<Vec<[usize; 3]>> = SHORT.iter().copied().map(blocks).collect();
    games.extend(ROUNDS.map(|round| blocks(round).repeat(2_500)));
    let mut cases = Vec::new();
    for game in games {
        cases.push(Values::default().with_list(game.clone()));
        cases.push(Values::default().with_list(game.into_iter().map(exchanged)));
    }
    cases
}

fn blocks(text: &str) -> Vec<[usize; 3]> {
    let numbers = text.split(' ').flat_map(str::parse);
    numbers
        .map(|txy: usize| [txy / 100, txy / 10 % 10, txy % 10])
        .collect()
}
