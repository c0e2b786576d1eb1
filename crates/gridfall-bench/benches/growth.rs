//! Monomino, blizzard and marbles: each beside its reference at the judge's largest size, and alone
//! at that size, at ten times it and at a hundred times.

use std::fmt::{Debug, Write};

use criterion::Criterion;
use fastrand::Rng;
use gridfall_reference as reference;
use gridfall_solver::monomino::Fall;
use gridfall_solver::{blizzard, marbles, monomino};

use crate::checked;

/// The first game is of the judge's largest size.
fn compare<Game, Answer: Debug + PartialEq>(
    criterion: &mut Criterion,
    name: &str,
    games: [(usize, Game); 3],
    naive: impl Fn(&Game) -> Answer,
    fast: impl Fn(&Game) -> Answer,
) {
    let mut group = criterion.benchmark_group(name);
    let (size, game) = &games[0];
    let id = format!("reference/{size}");
    checked(&mut group, &id, || fast(game), || naive(game));
    for (size, game) in &games {
        let id = format!("solver/{size}");
        checked(&mut group, &id, || naive(game), || fast(game));
    }
}

pub(crate) fn monomino_engines(criterion: &mut Criterion) {
    for (name, fall) in [("monomino", Fall::Lines), ("monomino_hard", Fall::Blocks)] {
        compare(
            criterion,
            name,
            [10_000, 100_000, 1_000_000].map(|count| (count, blocks(count))),
            |game| reference::monomino::solve(game, fall),
            |game| monomino::solve(game, fall),
        );
    }
}

pub(crate) fn blizzard_engines(criterion: &mut Criterion) {
    compare(
        criterion,
        "blizzard",
        [49, 155, 489].map(|side| (side, beads(side))),
        reference::blizzard::solve,
        blizzard::solve,
    );
}

pub(crate) fn marbles_engines(criterion: &mut Criterion) {
    compare(
        criterion,
        "marbles",
        [10, 32, 100].map(|side| (side, mazes(side))),
        |games| -> Vec<_> { games.iter().map(reference::marbles::solve).collect() },
        |games| games.iter().map(marbles::solve).collect(),
    );
}

fn blocks(count: usize) -> monomino::Game {
    let mut rng = Rng::with_seed(1);
    let mut text = format!("{count}\n");
    for _ in 0..count {
        let kind = rng.u8(1..=3);
        let row = rng.u8(..4 - u8::from(kind == 3));
        let column = rng.u8(..4 - u8::from(kind == 2));
        _ = writeln!(text, "{kind} {row} {column}");
    }
    monomino::read(text.as_bytes()).unwrap().value
}

/// A full board of any beads, and 100 casts. A few of its runs are longer than the judge allows.
fn beads(side: usize) -> blizzard::Game {
    let mut rng = Rng::with_seed(1);
    let mut text = format!("{side} 100\n");
    for _ in 0..side {
        text.extend((0..side).map(|_| format!("{} ", rng.u8(1..=3))));
        text.push('\n');
    }
    for _ in 0..100 {
        _ = writeln!(text, "{} {}", rng.u8(1..=4), rng.usize(1..=side / 2));
    }
    blizzard::read(text.as_bytes()).unwrap().value
}

/// Twenty boards, with a fifth of the cells inside the border walls.
fn mazes(side: usize) -> Vec<marbles::Game> {
    let mut rng = Rng::with_seed(1);
    let inner = side - 2;
    let mut maze = || {
        let mut cells = vec!['O', 'R', 'B'];
        cells.resize(3 + inner * inner / 5, '#');
        cells.resize(inner * inner, '.');
        rng.shuffle(&mut cells);
        let border = "#".repeat(side);
        let mut text = format!("{side} {side}\n{border}\n");
        for row in cells.chunks(inner) {
            _ = writeln!(text, "#{}#", row.iter().collect::<String>());
        }
        text += &border;
        marbles::read(text.as_bytes()).unwrap().value
    };
    (0..20).map(|_| maze()).collect()
}
