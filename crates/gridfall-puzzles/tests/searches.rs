//! The puzzles in which the player chooses the moves: the drawn part of their fixed sets against
//! searches that leave out some lines, and their menus.
//!
//! The sets are steered to catch these, so this guards against losing ground, and measures nothing.
//! Run with `--nocapture` to see how soon each is caught.

use std::collections::{HashMap, HashSet};
use std::slice;

use gridfall_harness::frames::Choices;
use gridfall_harness::{Grid, Judge, Values, fixed_set};
use gridfall_model::bricks::Wall;
use gridfall_puzzles::judge;

/// How a search goes wrong.
#[derive(Clone, Debug)]
enum Cut {
    /// It never makes one move so many times running.
    Run(usize),
    /// It never makes these moves one after another.
    Moves(Vec<usize>),
    /// It never drops four balls of which each has so many of the others to its left.
    Ranks(Vec<usize>),
    /// It leaves a board that is more than so far behind the best seen after as many moves.
    Behind { slack: usize, is_reversed: bool },
}

struct Search<'a> {
    cut: &'a Cut,
    is_bricks: bool,
    /// The right answer, as a score.
    goal: usize,
    line: Vec<usize>,
    best_at: HashMap<usize, usize>,
    seen: HashSet<(Grid, usize, Vec<usize>)>,
}

impl Search<'_> {
    fn reaches_goal(&mut self, board: &Grid, left: usize) -> bool {
        let score = match self.is_bricks {
            true => board.cells.len() - board.count(),
            false => board.cells.iter().copied().max().unwrap().into(),
        };
        if score >= self.goal {
            return true;
        }
        let mut choices: Vec<usize> = (0..if self.is_bricks { board.width } else { 4 }).collect();
        let mut remembered = 3;
        if let Cut::Behind { slack, is_reversed } = *self.cut {
            let best = self.best_at.entry(left).or_default();
            *best = score.max(*best);
            if score + slack < *best {
                return false;
            }
            if is_reversed {
                choices.reverse();
            }
            remembered = 0;
        } else if !self.is_bricks && !could_make(board, left, self.goal) {
            return false;
        }
        let recent = self.line[self.line.len().saturating_sub(remembered)..].to_vec();
        if left == 0 || !self.seen.insert((board.clone(), left, recent)) {
            return false;
        }
        choices.into_iter().any(|choice| {
            self.line.push(choice);
            let reaches = !self.is_cut() && self.reaches_goal(&self.after(board, choice), left - 1);
            self.line.pop();
            reaches
        })
    }

    fn is_cut(&self) -> bool {
        let line = &self.line;
        let rank = |column| line.iter().filter(|&other| other < column).count();
        match self.cut {
            Cut::Run(length) => line.ends_with(&vec![line[line.len() - 1]; *length]),
            Cut::Moves(moves) => line.ends_with(moves),
            Cut::Ranks(ranks) => line.iter().map(rank).eq(ranks.iter().copied()),
            Cut::Behind { .. } => false,
        }
    }

    fn after(&self, board: &Grid, choice: usize) -> Grid {
        if !self.is_bricks {
            return slide(board, choice);
        }
        let mut play = gridfall_solver::bricks::Play::new(&Wall::from_grid(board.clone()));
        play.drop_ball(choice).unwrap();
        play.wall().grid().clone()
    }
}

/// Whether enough tiles are near enough to the goal.
fn could_make(board: &Grid, moves: usize, goal: usize) -> bool {
    let tiles = board.cells.iter().map(|&tile| usize::from(tile));
    let useful = tiles.filter(|&tile| tile > 0 && tile + moves >= goal);
    useful.map(|tile| 1_u64 << tile).sum::<u64>() >= 1 << goal
}

fn slide(board: &Grid, choice: usize) -> Grid {
    let side = board.width;
    let mut next = Grid::new(side, side);
    for lane in 0..side {
        let point = |at: usize| {
            [
                (at, lane),
                (side - 1 - at, lane),
                (lane, side - 1 - at),
                (lane, at),
            ][choice]
        };
        let mut free = 0;
        let mut unjoined = 0;
        for tile in (0..side)
            .map(|at| board.get(point(at)))
            .filter(|&tile| tile > 0)
        {
            if tile == unjoined {
                next.set(point(free - 1), tile + 1);
                unjoined = 0;
            } else {
                next.set(point(free), tile);
                unjoined = tile;
                free += 1;
            }
        }
    }
    next
}

/// The right answer, as a score.
fn goal(judge: &Judge, case: &Values) -> usize {
    let output = judge.answer(slice::from_ref(case));
    let answer: usize = output.split_whitespace().last().unwrap().parse().unwrap();
    match judge.name {
        "bricks" => case.board().cells.len() - answer,
        _ => answer.ilog2() as usize,
    }
}

fn passes(cut: &Cut, is_bricks: bool, case: &Values, goal: usize) -> bool {
    let mut search = Search {
        cut,
        is_bricks,
        goal,
        line: Vec::new(),
        best_at: HashMap::new(),
        seen: HashSet::new(),
    };
    search.reaches_goal(case.board(), case.moves())
}

/// The drawn cases of a fixed set in their order, each with its goal.
fn drawn_cases(judge: &'static Judge) -> Vec<(Values, usize)> {
    let tests = fixed_set(judge).1.filter(|test| test.shapes[0] != "known");
    let cases = tests.flat_map(|test| test.input);
    cases
        .map(|case| (case.clone(), goal(judge, &case)))
        .collect()
}

/// The cuts that get through the drawn cases.
#[expect(clippy::print_stdout, reason = "the figures are worth reading")]
fn missed(name: &str, cuts: Vec<Cut>) -> Vec<Cut> {
    let cases = drawn_cases(judge(name).unwrap());
    let mut missed = Vec::new();
    for cut in cuts {
        let catches = |(case, goal): &(Values, usize)| {
            // Larger boards are not steered, and would take most of the time.
            case.board().width <= 12 && !passes(&cut, name == "bricks", case, *goal)
        };
        match cases.iter().position(catches) {
            Some(index) => println!(
                "{name}: {cut:?} fails case {} of {}",
                index + 1,
                cases.len()
            ),
            None => missed.push(cut),
        }
    }
    missed
}

fn runs_and_prunes(slacks: &[usize]) -> Vec<Cut> {
    let mut cuts = vec![Cut::Run(2), Cut::Run(3), Cut::Run(4)];
    for &slack in slacks {
        cuts.extend([false, true].map(|is_reversed| Cut::Behind { slack, is_reversed }));
    }
    cuts
}

/// Every list of so many numbers below 4.
fn patterns(length: u32) -> impl Iterator<Item = Vec<usize>> {
    (0..4_usize.pow(length))
        .map(move |code| (0..length).map(|place| code >> (2 * place) & 3).collect())
}

#[test]
fn bricks_catches_searches_that_leave_out_lines() {
    let missed = missed("bricks", runs_and_prunes(&[0, 1, 3, 8]));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn tiles_catches_searches_that_leave_out_lines() {
    let missed = missed("2048", runs_and_prunes(&[0]));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "slow"]
fn hard_tiles_catches_searches_that_leave_out_lines() {
    let missed = missed("2048-hard", runs_and_prunes(&[0]));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn known_boards_catch_a_search_that_cuts_only_what_is_two_doublings_behind() {
    for name in ["2048", "2048-hard"] {
        let judge = judge(name).unwrap();
        let mut cases = judge.known_cases();
        cases.retain(|case| case.board().width == 5);
        for is_reversed in [false, true] {
            let cut = Cut::Behind {
                slack: 1,
                is_reversed,
            };
            let fails = |case: &Values| !passes(&cut, false, case, goal(judge, case));
            assert!(cases.iter().any(fails), "{name}: {cut:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_order_of_four_balls_is_needed() {
    let are_ranks = |ranks: &Vec<usize>| {
        ranks
            .iter()
            .all(|&rank| ranks.iter().filter(|&&other| other < rank).count() == rank)
    };
    let missed = missed(
        "bricks",
        patterns(4).filter(are_ranks).map(Cut::Ranks).collect(),
    );
    assert!(missed.is_empty(), "{missed:?}");
}

/// Those that are not needed nearly all keep to one axis and turn back on it.
#[test]
#[ignore = "slow"]
fn every_pattern_of_two_moves_is_needed_and_most_of_three() {
    for (name, most_missed) in [("2048", 3), ("2048-hard", 13)] {
        let pairs = missed(name, patterns(2).map(Cut::Moves).collect());
        assert!(pairs.is_empty(), "{name}: {pairs:?}");
        let triples = missed(name, patterns(3).map(Cut::Moves).collect());
        assert!(triples.len() <= most_missed, "{name}: {triples:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_answers_of_hard_tiles_are_confirmed_without_the_solver() {
    let judge = judge("2048-hard").unwrap();
    for test in fixed_set(judge).1 {
        let input = &test.input;
        assert_eq!(
            judge.answer(input),
            judge.confirmed_answer(input),
            "{}",
            judge.write(input)
        );
    }
}

#[test]
fn a_direction_may_be_typed_in_either_language() {
    let judge = judge("2048").unwrap();
    let case = judge.tiny_case();
    let end = |typed: &str| {
        let moves: Vec<String> = typed.split(',').map(str::to_owned).collect();
        let choices = Choices {
            moves: Some(&moves),
            ..Choices::default()
        };
        let replay = judge.replay_case(&case, &choices).ok()?;
        Some(replay.lines[0].frames.last()?.caption.to_string())
    };
    let expected = "a tile of 2 after left, right, up, down, and 1 move unused";
    for typed in [
        "left,right,up,down",
        "L, r,U,d",
        "왼쪽,오른쪽,위,아래",
        "좌,우,상,하",
    ] {
        assert_eq!(end(typed).as_deref(), Some(expected));
    }
    assert_eq!(end("sideways"), None);
}
