//! The solvers, the reference and the readers, side by side. Each run checks its answer.

mod growth;
mod workloads;

use std::fmt::Debug;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use gridfall_reference as reference;
use gridfall_solver::{bricks, mineral};

use workloads::{WALL_KINDS, caves, comb, hail, walls};

type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Times `work`, which must give what `expected` does. That is worked out only if the case runs.
fn checked<T: Debug + PartialEq>(
    group: &mut Group<'_>,
    name: &str,
    expected: impl Fn() -> T,
    work: impl Fn() -> T,
) {
    let expected = std::cell::LazyCell::new(expected);
    group.bench_function(name, |bencher| {
        let expected = &*expected;
        bencher.iter(|| assert!(work() == *expected, "{name} gave a wrong answer"));
    });
}

fn counts(games: &[bricks::Game], solve: impl Fn(&bricks::Game) -> bricks::Solution) -> Vec<usize> {
    games.iter().map(|game| solve(game).remaining).collect()
}

fn bricks_engines(criterion: &mut Criterion) {
    for (kind, weights) in WALL_KINDS {
        let games = walls(weights, 20, 4);
        let fast = || counts(&games, bricks::solve);
        let naive = || counts(&games, reference::bricks::solve);
        let mut group = criterion.benchmark_group(format!("bricks_judge/{kind}"));
        checked(&mut group, "reference", fast, naive);
        checked(&mut group, "solver", naive, fast);
    }
}

fn mineral_engines(criterion: &mut Criterion) {
    for (kind, game) in caves(100, 100) {
        let fast = || mineral::solve(&game);
        let naive = || reference::mineral::solve(&game);
        let mut group = criterion.benchmark_group(format!("mineral_judge/{kind}"));
        checked(&mut group, "reference", fast, naive);
        checked(&mut group, "solver", naive, fast);
    }
}

/// Too large for the reference, so the check is that minerals are conserved but for the hits.
fn mineral_growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mineral_large");
    for side in [1_000, 2_000] {
        let special = [("comb", comb(side)), ("hail", hail(side))];
        for (kind, game) in caves(side, side * side / 10).into_iter().chain(special) {
            let less_hits = || {
                let mut play = mineral::Play::new(game.cave());
                let hits = game
                    .throws()
                    .filter_map(|throw| play.throw(throw).unwrap().hit);
                game.cave().count() - hits.count()
            };
            checked(&mut group, &format!("{kind}/{side}"), less_hits, || {
                mineral::solve(&game).cave.count()
            });
        }
    }
}

fn reading(criterion: &mut Criterion) {
    let [(_, cave), ..] = caves(1_000, 100_000);
    let walls = walls(WALL_KINDS[1].1, 2_000, 4);
    let mut group = criterion.benchmark_group("read");
    for (form, space) in [("clean", " "), ("commas", ", ")] {
        let text = cave.to_string().replace(' ', space);
        group.throughput(Throughput::Bytes(text.len() as u64));
        checked(
            &mut group,
            &format!("mineral/{form}"),
            || cave.clone(),
            || mineral::read(text.as_bytes()).unwrap().value,
        );
        let text = bricks::write(&walls).replace(' ', space);
        group.throughput(Throughput::Bytes(text.len() as u64));
        checked(
            &mut group,
            &format!("bricks/{form}"),
            || walls.clone(),
            || bricks::read(text.as_bytes()).unwrap().value,
        );
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for benchmarks in [
        bricks_engines,
        mineral_engines,
        mineral_growth,
        growth::monomino_engines,
        growth::blizzard_engines,
        growth::marbles_engines,
        reading,
    ] {
        benchmarks(&mut criterion);
    }
    criterion.final_summary();
}
