//! Random games, and one way to read either puzzle.

use gridfall_model::{Cell, NoteKind, Parsed, ReadError, bricks, mineral};
use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Puzzle {
    Mineral,
    Bricks,
}

/// A game as its clean text, and the kind and line of each note.
pub(crate) type Reading = (String, Vec<(NoteKind, usize)>);

impl Puzzle {
    pub(crate) fn read(self, bytes: &[u8]) -> Result<Reading, ReadError> {
        let parsed = match self {
            Puzzle::Mineral => mineral::read(bytes)?.map(|game| game.to_string()),
            Puzzle::Bricks => bricks::read(bytes)?.map(|games| bricks::write(&games)),
        };
        let notes = notes(&parsed);
        Ok((parsed.value, notes))
    }
}

fn notes<T>(parsed: &Parsed<T>) -> Vec<(NoteKind, usize)> {
    let notes = parsed.notes.iter();
    notes.map(|note| (note.kind(), note.line())).collect()
}

/// Widths on both sides of each word's edge, and tall caves for heights of every length.
fn mineral_game() -> impl Strategy<Value = mineral::Game> {
    let size = prop_oneof![
        10 => (1..=9_usize, 1..=9_usize),
        10 => (prop_oneof![62..=66_usize, 126..=130_usize], 1..=4_usize),
        4 => (1..=2_usize, 90..=130_usize),
        1 => (Just(1), 1000..=1300_usize),
    ];
    size.prop_flat_map(|(width, height)| {
        let throws = prop_oneof![vec(0..height, 0..4), vec(0..height, 0..120)];
        (vec(any::<bool>(), width * height), throws).prop_map(move |(cells, rows)| {
            let cave =
                mineral::Cave::from_fn(width, height, |at| cells[at.row * width + at.column]);
            mineral::Game::new(cave.unwrap(), rows).unwrap()
        })
    })
}

fn bricks_games() -> impl Strategy<Value = Vec<bricks::Game>> {
    let width = prop_oneof![4 => 1..=13_usize, 1 => 1..=64_usize];
    let rows = width.prop_flat_map(|width| vec(vec(0..=9_u8, width), 1..=5));
    let game = (rows, 0..=32_usize).prop_map(|(rows, balls)| {
        bricks::Game::new(bricks::Wall::from_rows(&rows).unwrap(), balls).unwrap()
    });
    vec(game, 1..=4)
}

/// The clean text of a game of either puzzle.
pub(crate) fn clean_text() -> impl Strategy<Value = (Puzzle, String)> {
    prop_oneof![
        mineral_game().prop_map(|game| (Puzzle::Mineral, game.to_string())),
        bricks_games().prop_map(|games| (Puzzle::Bricks, bricks::write(&games))),
    ]
}

proptest! {
    #[test]
    fn writing_then_reading_a_mineral_game_changes_nothing(game in mineral_game()) {
        let parsed = mineral::read(game.to_string().as_bytes())?;
        prop_assert_eq!((parsed.value, parsed.notes), (game, vec![]));
    }

    #[test]
    fn writing_then_reading_bricks_games_changes_nothing(games in bricks_games()) {
        let parsed = bricks::read(bricks::write(&games).as_bytes())?;
        prop_assert_eq!((parsed.value, parsed.notes), (games, vec![]));
    }

    #[test]
    fn a_cave_is_its_grid(game in mineral_game()) {
        let grid = game.cave().grid();
        let minerals = grid.points().filter(|&point| grid.get(point) == 1).map(Cell::at);
        prop_assert!(minerals.eq(game.cave().minerals()));
        prop_assert_eq!(&mineral::Cave::from_grid(&grid), game.cave());
    }

    #[test]
    fn a_cave_prints_cell_for_cell(game in mineral_game()) {
        let text = game.cave().to_string();
        let rows: Vec<&str> = text.lines().collect();
        prop_assert_eq!(&mineral::Cave::from_rows(&rows)?, game.cave());
    }
}
