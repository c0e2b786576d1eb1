//! Problems of several kinds, each with nothing but a format and rules.

use std::collections::{HashSet, VecDeque};
use std::fmt::Display;

use gridfall_harness::{Format, FormatError, Grid, Puzzle, Trace, neighbours};
use gridfall_model::Cells;

/// The largest sum of a stretch of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BestSum;

impl Puzzle for BestSum {
    type Game = Vec<i64>;
    const NAME: &str = "best-sum";
    const LARGEST: usize = 300;

    fn input(format: &mut Format) -> Result<Vec<i64>, FormatError> {
        let count = format.count("N", 1..=100_000)?;
        format.end_line()?;
        format.list(count, |format| {
            format.number("a", -1_000_000_000..=1_000_000_000)
        })
    }

    fn play(list: &Vec<i64>, _: &mut Trace) -> impl Display {
        let mut best = i64::MIN;
        for start in 0..list.len() {
            let mut sum = 0;
            for number in &list[start..] {
                sum += number;
                best = best.max(sum);
            }
        }
        best
    }
}

/// The depth of a tree from vertex 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Depth;

pub(crate) type Edges = Vec<(usize, usize)>;

impl Puzzle for Depth {
    type Game = Edges;
    const NAME: &str = "depth";

    fn input(format: &mut Format) -> Result<Edges, FormatError> {
        let vertices = format.count("N", 1..=200)?;
        let mut parts: Vec<usize> = (0..=vertices).collect();
        format.lines(vertices - 1, |format| {
            let from = format.number("u", 1..=vertices)?;
            let to = format.number("v", 1..=vertices)?;
            let [kept, joined] = [parts[from], parts[to]];
            format.require("tree", kept != joined)?;
            for part in parts.iter_mut().filter(|part| **part == joined) {
                *part = kept;
            }
            Ok((from, to))
        })
    }

    fn play(edges: &Edges, trace: &mut Trace) -> impl Display {
        let mut reached = HashSet::from([1]);
        for depth in 0.. {
            let ends = edges
                .iter()
                .flat_map(|&(from, to)| [(from, to), (to, from)]);
            let next: Vec<_> = ends
                .filter(|(from, to)| reached.contains(from) && !reached.contains(to))
                .collect();
            if next.is_empty() {
                return depth;
            }
            trace.turn("level");
            trace.step("reach").with("vertices", next.len());
            reached.extend(next.iter().map(|&(_, to)| to));
        }
        unreachable!()
    }
}

/// For each of several words, whether its brackets match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brackets;

impl Puzzle for Brackets {
    type Game = String;
    const NAME: &str = "brackets";
    const MOST_CASES: usize = 10;

    fn input(format: &mut Format) -> Result<String, FormatError> {
        format.word("S", 1..=50, "()[]")
    }

    fn play(word: &String, trace: &mut Trace) -> impl Display {
        let mut word = word.clone();
        while word.contains("()") || word.contains("[]") {
            word = word.replace("()", "").replace("[]", "");
            trace.step("cancel").with("left", word.len());
        }
        if word.is_empty() { "YES" } else { "NO" }
    }
}

/// The length of a shortest path from the first vertex to the last, in a graph that is promised
/// to have one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route;

pub(crate) type Roads = (usize, Vec<(usize, usize, u64)>);

/// After so many rounds of relaxing every road.
pub(crate) fn distance((towns, roads): &Roads, rounds: usize) -> Option<u64> {
    let mut best = vec![None; towns + 1];
    best[1] = Some(0);
    for _ in 0..rounds {
        for &(from, to, length) in roads {
            if let Some(so_far) = best[from] {
                best[to] = Some(best[to].unwrap_or(u64::MAX).min(so_far + length));
            }
        }
    }
    best[*towns]
}

impl Puzzle for Route {
    type Game = Roads;
    const NAME: &str = "route";

    fn input(format: &mut Format) -> Result<Roads, FormatError> {
        let towns = format.count("N", 2..=60)?;
        let roads = format.count("M", 1..=400)?;
        let roads = format.lines(roads, |format| {
            let from = format.number("u", 1..=towns)?;
            let to = format.number("v", 1..=towns)?;
            format.require("no-loop", from != to)?;
            Ok((from, to, format.number("w", 1..=10_000)?))
        })?;
        let game = (towns, roads);
        format.promise("reachable", || distance(&game, towns).is_some());
        Ok(game)
    }

    fn play(game: &Roads, _: &mut Trace) -> impl Display {
        distance(game, game.0).unwrap_or(0)
    }
}

/// How often a pattern occurs in a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Find;

impl Puzzle for Find {
    type Game = [String; 2];
    const NAME: &str = "find";

    fn input(format: &mut Format) -> Result<[String; 2], FormatError> {
        let alphabet = "abcdefghijklmnopqrstuvwxyz";
        let text = format.word("T", 1..=1_000, alphabet)?;
        format.end_line()?;
        Ok([text, format.word("P", 1..=1_000, alphabet)?])
    }

    fn play([text, pattern]: &[String; 2], _: &mut Trace) -> impl Display {
        let starts = 0..text.len();
        starts.filter(|&at| text[at..].starts_with(pattern)).count()
    }
}

/// The fewest steps from the start of a maze to its goal, or -1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Maze;

impl Puzzle for Maze {
    type Game = Grid;
    const NAME: &str = "maze";

    fn input(format: &mut Format) -> Result<Grid, FormatError> {
        let rows = format.rows("R", 1..=60)?;
        let columns = format.columns("C", 2..=60)?;
        format.grid(rows, columns, Cells::from(".#SG").once(&[2, 3]))
    }

    fn play(maze: &Grid, _: &mut Trace) -> impl Display {
        let start = maze.points().find(|&point| maze.get(point) == 2).unwrap();
        let mut seen = HashSet::from([start]);
        let mut waiting = VecDeque::from([(start, 0)]);
        while let Some((point, steps)) = waiting.pop_front() {
            if maze.get(point) == 3 {
                return steps;
            }
            for next in neighbours(point) {
                if maze.contains(next) && maze.get(next) != 1 && seen.insert(next) {
                    waiting.push_back((next, steps + 1));
                }
            }
        }
        -1
    }
}
