//! Every back end, the reference and the readers, side by side. Each run checks its answer.

mod growth;
mod workloads;

use std::fmt::Debug;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use gridfall_reference as reference;
use gridfall_solver::Switch::{self, *};
use gridfall_solver::{bricks, mineral, tiles};

use workloads::{WALL_KINDS, caves, checkered, comb, hail, uniform_tiles, walls};

type Group<'a> = BenchmarkGroup<'a, WallTime>;
type Change = (&'static str, &'static [Switch]);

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

fn bricks_back_ends(criterion: &mut Criterion) {
    let back_ends: [Change; 4] = [
        ("native", &[]),
        ("portable", &[Portable]),
        ("native_wide", &[Wide]),
        ("portable_wide", &[Portable, Wide]),
    ];
    for (kind, weights) in WALL_KINDS {
        let games = walls(weights, 20, 4);
        let naive = || counts(&games, reference::bricks::solve);
        let mut group = criterion.benchmark_group(format!("bricks_judge/{kind}"));
        checked(
            &mut group,
            "reference",
            || counts(&games, bricks::solve),
            naive,
        );
        for (name, switches) in back_ends {
            checked(&mut group, name, naive, || {
                counts(&games, |game| {
                    bricks::Solver::with_switches(switches).solve(game)
                })
            });
        }
    }
}

/// What each rule is worth. The reference cannot go this deep, so a plainer search is the check.
fn bricks_rules(criterion: &mut Criterion) {
    // Without the table too, it is too slow. The `no_table` case checks that rule.
    let plain = &[NoBound, NoParts, NoTwins, NoBeam];
    let rules: [Change; 8] = [
        ("all_rules", &[]),
        ("no_sleeping", &[NoSleeping]),
        ("no_twins", &[NoTwins]),
        ("no_reuse", &[NoReuse]),
        ("no_table", &[NoTable]),
        ("no_bound", &[NoBound]),
        ("no_parts", &[NoParts]),
        ("no_beam", &[NoBeam]),
    ];
    let twos = walls(WALL_KINDS[2].1, 6, 16);
    for (kind, games) in [("twos", twos), ("checkered", vec![checkered(11)])] {
        let mut group = criterion.benchmark_group(format!("bricks_rules/{kind}"));
        let solve = |switches: &[Switch]| {
            counts(&games, |game| {
                bricks::Solver::with_switches(switches).solve(game)
            })
        };
        for (name, switches) in rules {
            checked(&mut group, name, || solve(plain), || solve(switches));
        }
    }
}

fn mineral_engines(criterion: &mut Criterion) {
    for (kind, game) in caves(100, 100) {
        let (fast, naive) = (
            || mineral::solve(&game),
            || reference::mineral::solve(&game),
        );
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

/// The reference cannot go this deep, so a plainer search is the check.
fn tiles_back_ends(criterion: &mut Criterion) {
    let game = uniform_tiles(10);
    let mut group = criterion.benchmark_group("2048_uniform");
    for (name, switches) in [("native", &[][..]), ("portable", &[Portable])] {
        checked(
            &mut group,
            name,
            || {
                tiles::Solver::with_switches(&[NoBound, NoPreview, NoTable])
                    .solve(&game)
                    .largest
            },
            || tiles::Solver::with_switches(switches).solve(&game).largest,
        );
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
        bricks_back_ends,
        bricks_rules,
        mineral_engines,
        mineral_growth,
        tiles_back_ends,
        growth::monomino_engines,
        growth::blizzard_engines,
        growth::marbles_engines,
        reading,
    ] {
        benchmarks(&mut criterion);
    }
    criterion.final_summary();
}
