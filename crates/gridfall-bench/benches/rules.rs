//! What each rule, back end and layout of the solvers gains, on a kind of board that it is for.
//!
//! Any argument picks the lines that contain it. Both sides must give the same answer.
#![allow(clippy::print_stdout, reason = "the table is its output")]

mod workloads;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridfall_reference as reference;
use gridfall_solver::Switch::{self, *};
use gridfall_solver::{bricks, mineral, puyo, shark, tiles};

use workloads::{WALL_KINDS, caves, uniform_tiles, walls};

/// The shortest of so many runs counts, as other work on the machine only ever adds time.
const RUNS: usize = 5;

fn is_picked(name: &str) -> bool {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    words.next().is_none_or(|word| name.contains(&word))
}

/// Runs the two by turns, and prints how many times as long `without` takes.
fn compare<T: PartialEq>(name: &str, with: impl Fn() -> T, without: impl Fn() -> T) {
    if !is_picked(name) {
        return;
    }
    let mut shortest = [Duration::MAX; 2];
    for _ in 0..RUNS {
        let started = Instant::now();
        let answer = black_box(with());
        shortest[0] = shortest[0].min(started.elapsed());
        let started = Instant::now();
        let other = black_box(without());
        shortest[1] = shortest[1].min(started.elapsed());
        assert!(answer == other, "{name}: the answers differ");
    }
    let [with, without] = shortest;
    let gain = without.div_duration_f64(with);
    println!("{name:56}{without:>10.2?} /{with:>10.2?} = {gain:.2}");
}

fn each_switch<T: PartialEq>(board: &str, switches: &[Switch], solve: impl Fn(&[Switch]) -> T) {
    for &switch in switches {
        let name = format!("{board}: {switch:?}");
        match switch {
            TwoThreads => compare(&name, || solve(&[switch]), || solve(&[])),
            _ => compare(&name, || solve(&[]), || solve(&[switch])),
        }
    }
}

fn bricks_rules() {
    let twos = WALL_KINDS[2].1;
    let judged: &[Switch] = &[Portable, Wide, NoBreadth, NoSleeping, NoTwins];
    for (kind, games, switches) in [
        ("500 twos, 4 balls", walls(twos, 500, 4), judged),
        (
            "20 checkered, 6 balls",
            vec![workloads::checkered(6); 20],
            &[NoLastShots],
        ),
        (
            "6 twos, 18 balls",
            walls(twos, 6, 18),
            &[NoTable, NoParts, TwoThreads],
        ),
        (
            "checkered, 10 balls",
            vec![workloads::checkered(10)],
            &[NoBound],
        ),
    ] {
        each_switch(&format!("bricks, {kind}"), switches, |switches| {
            let solutions = bricks::Solver::with_switches(switches).solve_all(&games);
            let counts = solutions.into_iter().map(|solution| solution.remaining);
            counts.collect::<Vec<_>>()
        });
    }
}

fn mineral_rules() {
    let [_, _, (_, slab)] = caves(1_000, 0);
    for (kind, game, switches) in [
        ("slab", slab, &[NoMemory, NoSliding][..]),
        ("pillars", workloads::pillars(1_000), &[NoStrands]),
        ("latch", workloads::latch(1_000), &[NoTrails]),
        ("chipped roof", workloads::chipped_roof(1_000), &[NoJoining]),
        ("comb", workloads::comb(1_000), &[NoGlides]),
    ] {
        each_switch(&format!("mineral, {kind}"), switches, |switches| {
            mineral::testing::solve(&game, switches)
        });
    }
}

fn tiles_rules() {
    let large: &[Switch] = &[Portable, NoBound];
    for (kind, games, switches) in [
        ("3 of 20x20, 10 moves", uniform_tiles(20, 3, 10), large),
        (
            "far giants, 10 moves",
            vec![workloads::far_giants(10)],
            &[NoPreview],
        ),
        (
            "3 of 20x20, 12 moves",
            uniform_tiles(20, 3, 12),
            &[TwoThreads],
        ),
        (
            "200 of 4x4, 10 moves",
            uniform_tiles(4, 200, 10),
            &[NoIdleAxis],
        ),
        ("30 of 6x6, 32 moves", uniform_tiles(6, 30, 32), &[NoTable]),
    ] {
        each_switch(&format!("2048, {kind}"), switches, |switches| {
            let solver = tiles::Solver::with_switches(switches);
            let largest = games.iter().map(|game| solver.solve(game).largest);
            largest.collect::<Vec<_>>()
        });
    }
}

/// These have one layout and no rule, so they stand beside the reference.
fn layouts() {
    let field = workloads::full_field();
    compare(
        "puyo, a full field: the reference",
        || puyo::solve(&field),
        || reference::puyo::solve(&field),
    );
    let board = workloads::shark_board();
    compare(
        "shark, 20x20: the reference",
        || shark::solve(&board),
        || reference::shark::solve(&board),
    );
}

fn main() {
    bricks_rules();
    mineral_rules();
    tiles_rules();
    layouts();
}
