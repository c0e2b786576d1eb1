use ferry::{Ferry, Queue};
use gridfall_verify::{Legal, Puzzle, Trace, Verify, replay};

/// It is wrong: it leaves a car behind that fits exactly.
fn solution(queue: &Queue) -> String {
    let mut loads = vec![0];
    for &length in &queue.cars {
        match loads.last_mut() {
            Some(load) if *load == 0 || *load + length < queue.deck => *load += length,
            _ => loads.push(length),
        }
    }
    let lightest = loads.iter().min().unwrap();
    format!("{} {}", loads.len(), queue.deck - lightest)
}

#[test]
fn the_wrong_solution_is_caught_on_a_small_input() {
    let failure = Verify::new(Ferry).run(solution).unwrap_err();
    assert_eq!(failure.input(), "2 2\n1 1\n");
}

#[test]
fn a_game_is_drawn() {
    insta::assert_snapshot!(replay(Ferry, "3 5\n2 3 4\n").unwrap(), @r"
    Start: the game begins
    Crossing 1 of 2: sail (cars 2, empty 0)
    Crossing 2 of 2: sail (cars 1, empty 1)
    End: the answer is 2 1
    ");
}

proptest::proptest! {
    #[test]
    fn no_crossing_is_empty(legal: Legal<Ferry>) {
        let answer = Ferry::play(&legal.game, &mut Trace::off()).to_string();
        let crossings: usize = answer.split(' ').next().unwrap().parse().unwrap();
        proptest::prop_assert!(crossings <= legal.game.cars.len());
    }
}
