//! What a format and rules alone are worth: lists, words and graphs through the whole machinery.

mod problems;

use std::fmt::Display;
use std::time::Duration;

use gridfall_harness::frames::Choices;
use gridfall_harness::*;
use problems::{BestSum, Brackets, Depth, Find, Maze, Route, distance};

/// The verdict on a solver, with a clock that stands still.
fn judge<P: Puzzle, A: Display>(solver: impl Fn(&P::Game) -> A) -> Report {
    let hunt = Hunt::new(Plan::new(P::JUDGE, Goal::Verdict), || Duration::ZERO);
    hunt.run_with(|job| {
        let input = P::JUDGE.read(InputText::quiet(&job.input)).unwrap();
        assert!(P::JUDGE.is_legal(&input), "{}", job.input);
        let answers = input
            .iter()
            .map(|case| solver(&game_of::<P>(case)).to_string());
        Run::of_call(Ok(P::JUDGE.output(answers)))
    })
}

fn counterexample<P: Puzzle, A: Display>(solver: impl Fn(&P::Game) -> A) -> String {
    judge::<P, A>(solver)
        .failure
        .expect("the solver is wrong")
        .input
}

fn right<P: Puzzle>(game: &P::Game) -> String {
    P::play(game, &mut Trace::off()).to_string()
}

fn best_sum(list: &[i64], start: i64, add: fn(i64, i64) -> i64) -> i64 {
    let sums = list.iter().scan(0, |sum: &mut i64, &number| {
        *sum = add((*sum).max(0), number);
        Some(*sum)
    });
    sums.fold(start, i64::max)
}

#[test]
fn a_list_shrinks_in_its_length_and_its_numbers() {
    let takes_nothing = |list: &Vec<i64>| best_sum(list, 0, i64::wrapping_add);
    assert_eq!(counterexample::<BestSum, _>(takes_nothing), "1\n-1\n");
    let narrow = |list: &Vec<i64>| best_sum(list, i64::MIN, |a, b| (a + b) as i32 as i64);
    let input = counterexample::<BestSum, _>(narrow);
    let numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    assert_eq!((numbers[0], numbers[1..].iter().sum()), (3, 1_i64 << 31));
}

#[test]
fn a_pass_says_which_sizes_were_not_tried() {
    let report = judge::<BestSum, _>(|list| best_sum(list, i64::MIN, i64::wrapping_add));
    assert!(report.is_success());
    assert!(
        report.notes[0]
            .to_string()
            .contains("tried is 300, and the judge gives up to 100000")
    );
}

#[test]
fn trees_are_drawn_at_every_size_and_shrink_as_trees() {
    assert_eq!(judge::<Depth, _>(right::<Depth>).notes, []);
    let shallow = |edges: &_| right::<Depth>(edges).parse::<usize>().unwrap().min(20);
    assert!(counterexample::<Depth, _>(shallow).starts_with("22\n"));
}

#[test]
fn some_trees_are_paths() {
    let deepest = std::cell::Cell::new(0);
    judge::<Depth, _>(|edges| {
        let depth: usize = right::<Depth>(edges).parse().unwrap();
        deepest.set(depth.max(deepest.get()));
        depth
    });
    assert!(deepest.get() >= 100, "{deepest:?}");
}

/// Knuth, Morris and Pratt's search. After a mismatch the table's builder goes to `back`.
fn count_matches([text, pattern]: &[String; 2], back: fn(&[usize], usize) -> usize) -> usize {
    let pattern = pattern.as_bytes();
    let mut borders = vec![0];
    let mut matched = 0;
    for &letter in &pattern[1..] {
        while matched > 0 && pattern[matched] != letter {
            matched = back(&borders, matched);
        }
        matched += usize::from(pattern[matched] == letter);
        borders.push(matched);
    }
    let mut count = 0;
    matched = 0;
    for letter in text.bytes() {
        while matched > 0 && pattern.get(matched) != Some(&letter) {
            matched = borders[matched - 1];
        }
        matched += usize::from(pattern[matched] == letter);
        count += usize::from(matched == pattern.len());
    }
    count
}

#[test]
fn words_repeat_themselves_and_each_other() {
    let right = judge::<Find, _>(|words| count_matches(words, |borders, at| borders[at - 1]));
    assert!(right.is_success());
    let input = counterexample::<Find, _>(|words| count_matches(words, |_, _| 0));
    assert!(input.len() <= 2 * "aabaaabaaa\naabaaa\n".len(), "{input}");
}

#[test]
fn a_maze_has_each_piece_once_at_every_size_and_long_ways() {
    assert_eq!(judge::<Maze, _>(right::<Maze>).notes, []);
    let steps = |maze: &Grid| right::<Maze>(maze).parse::<i32>().unwrap();
    assert!(judge::<Maze, _>(|maze| steps(maze) % 256).failure.is_some());
    assert!(counterexample::<Maze, _>(|maze| steps(maze).max(0)).contains('#'));
    let error = Maze::JUDGE
        .read(InputText::quiet("1 3\nSSG\n"))
        .unwrap_err();
    assert!(error.to_string().contains("one-of-each-piece"), "{error}");
}

#[test]
fn a_word_shrinks_and_the_other_cases_go() {
    let ignores_kinds =
        |word: &String| right::<Brackets>(&word.replace('[', "(").replace(']', ")"));
    let input = counterexample::<Brackets, _>(ignores_kinds);
    assert!(["1\n(]\n", "1\n[)\n"].contains(&input.as_str()), "{input}");
}

#[test]
fn a_graph_keeps_its_promise_while_it_shrinks() {
    let input = counterexample::<Route, _>(|game| distance(game, 2).unwrap_or(0));
    assert!(input.starts_with("4 3\n"), "{input}");
    assert!(
        input.lines().skip(1).all(|road| road.ends_with(" 1")),
        "{input}"
    );
}

#[test]
fn check_names_each_kind_of_fault() {
    let faults = |text: &str| {
        let faults = Route::JUDGE.check(InputText::quiet(text)).unwrap();
        let listed = faults.listed().iter();
        listed
            .map(|fault| format!("{}: {}", fault.rule, fault.message))
            .collect::<Vec<_>>()
    };
    assert_eq!(faults("2 1\n1 2 5\n"), [""; 0]);
    assert_eq!(
        faults("2 1\n2 1 5\n"),
        ["reachable: the promise `reachable` does not hold"]
    );
    assert_eq!(
        faults("2 1\n1 1 5\n"),
        ["no-loop: the promise `no-loop` does not hold"]
    );
    assert_eq!(
        faults("2 1\n1 3 5\n"),
        ["v: v is 3, but the judge gives 1 to 2"]
    );
}

#[test]
fn steps_are_told_in_english_without_a_catalogue() {
    let replay = Depth::JUDGE.replay(InputText::quiet("3\n1 2\n1 3\n"), &Choices::default());
    let frames = &replay.unwrap().unwrap().lines[0].frames;
    let told: Vec<_> = frames
        .iter()
        .map(|frame| format!("{}: {}", frame.heading, frame.caption))
        .collect();
    assert_eq!(
        told,
        [
            "Start: the game begins",
            "Level 1 of 1: reach (vertices 2)",
            "End: the answer is 1"
        ]
    );
}
