//! The reference as a contestant: it answers the tests of one judge, and only its answers count.
//! `.ci/reference-mutants` writes the tests, and runs this on each mutant.

use std::path::Path;
use std::{env, fs};

use gridfall_model as model;
use gridfall_reference::{blizzard, bricks, marbles, mineral, monomino, puyo, shark, tiles};

/// The reference needs most of a second for ten moves on a 3x3 board, and minutes on a large one.
/// So it gets only the first tests of that judge, which are the smallest.
const HARD_TILES_TESTS: usize = 100;

fn answer(judge: &str, input: &[u8]) -> String {
    let largest_tile = |moves| {
        let board = model::tiles::read(input).unwrap().value;
        tiles::solve(&tiles::Game::new(board, moves).unwrap()).largest
    };
    let monomino = |fall| monomino::solve(&model::monomino::read(input).unwrap().value, fall);
    match judge {
        "mineral" | "mineral2" => {
            let game = model::mineral::read(input).unwrap().value;
            mineral::solve(&game).cave.to_string()
        }
        "bricks" => {
            let games = model::bricks::read(input).unwrap().value;
            let line = |(number, game)| format!("#{number} {}\n", bricks::solve(game).remaining);
            (1..).zip(&games).map(line).collect()
        }
        "puyo" => {
            let game = model::puyo::read(input).unwrap().value;
            puyo::solve(&game).steps.to_string()
        }
        "shark" => {
            let game = model::shark::read(input).unwrap().value;
            shark::solve(&game).score.to_string()
        }
        "2048" => largest_tile(5).to_string(),
        "2048-hard" => largest_tile(10).to_string(),
        "monomino" => monomino(monomino::Fall::Lines).to_string(),
        "monomino-hard" => monomino(monomino::Fall::Blocks).to_string(),
        "blizzard" => blizzard::solve(&model::blizzard::read(input).unwrap().value).to_string(),
        "marbles" => {
            let tilts = marbles::solve(&model::marbles::read(input).unwrap().value);
            tilts.map_or("-1".to_owned(), |tilts| tilts.to_string())
        }
        _ => panic!("this test does not know how {judge} is answered"),
    }
}

#[test]
#[ignore = "it needs the file that FIXED_SET names"]
fn the_reference_passes_a_fixed_set() {
    let path = env::var("FIXED_SET").unwrap();
    let judge = Path::new(&path).file_name().unwrap().to_str().unwrap();
    let text = fs::read_to_string(&path).unwrap();
    let parts: Vec<&str> = text.split_terminator('\0').collect();
    let (mut tests, _) = parts.as_chunks();
    assert!(!tests.is_empty());
    if judge == "2048-hard" {
        tests = &tests[..HARD_TILES_TESTS];
    }
    for [input, output] in tests {
        let answer = answer(judge, input.as_bytes());
        assert_eq!(answer.trim_end(), output.trim_end(), "on\n{input}");
    }
}
