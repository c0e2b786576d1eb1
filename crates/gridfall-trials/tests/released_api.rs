//! A program that uses all the documented API of the first release. It must pass for ever, so lines
//! may be added to it but never changed. `.ci/run released` also runs it against that release.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_model::{BoardError, Cell, Note, NoteKind, Parsed, ReadError, ReadErrorKind, limits};
use gridfall_model::{bricks, mineral};
use gridfall_reference as reference;
use gridfall_solver as solver;

type Made<T> = Result<T, BoardError>;
type Read<T> = fn(&[u8]) -> Result<Parsed<T>, ReadError>;

/// Compiles only if each of the types has the traits.
macro_rules! all_are {
    ([$($bounds:tt)*] $($kind:ty),*) => {{
        fn has<T: $($bounds)*>() {}
        $(has::<$kind>();)*
    }};
}

trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

const _: fn() = || {
    all_are!([Plain + Eq + Error] BoardError, ReadError);
    all_are!([Plain + Eq + Display] Note);
    all_are!([Plain + Copy + Eq + Hash] NoteKind, ReadErrorKind, mineral::Side, mineral::Throw);
    all_are!([Plain + Copy + Ord + Hash] Cell, bricks::Brick, bricks::Fall);
    all_are!([Plain + Eq + Hash + Display] mineral::Cave, mineral::Game, bricks::Wall, bricks::Game);
    all_are!([Plain + Copy + Eq + Default] mineral::Flags, bricks::Flags);
    all_are!([Plain + Eq] mineral::Turn, mineral::Fall, mineral::Solution, Parsed<u8>);
    all_are!([Plain + Eq] bricks::Turn, bricks::Solution);
    all_are!([Plain] solver::mineral::Play, solver::bricks::Play);
    all_are!([Plain] reference::mineral::Play, reference::bricks::Play);
    all_are!([Plain + Copy + Eq] solver::bricks::Progress);
    all_are!([Copy + Debug + Default + Send + Sync + Unpin] solver::bricks::Solver<'static>);
};

/// Compiles only if both paths give the same types.
macro_rules! exports {
    ($($there:ident)::+ => $here:ident: $($name:ident)*) => {{
        use $($there)::+ as there;
        $(let _: fn(there::$name) -> $here::$name = |same| same;)*
    }};
}

const _: fn() = || {
    exports!(gridfall_solver => gridfall_model: BoardError Cell Note NoteKind ReadError ReadErrorKind);
    exports!(gridfall_reference => gridfall_model: BoardError Cell);
    exports!(solver::mineral => mineral: Cave Fall Flags Game Side Solution Throw Turn);
    exports!(reference::mineral => mineral: Cave Fall Flags Game Side Solution Throw Turn);
    exports!(solver::bricks => bricks: Brick Fall Flags Game Solution Turn Wall);
    exports!(reference::bricks => bricks: Brick Fall Flags Game Solution Turn Wall);
    let _: fn(solver::Parsed<u8>) -> Parsed<u8> = |same| same;
    let _: [Read<mineral::Game>; 2] = [mineral::read, solver::mineral::read];
    let _: [Read<Vec<bricks::Game>>; 2] = [bricks::read, solver::bricks::read];
    let _: [fn(&[bricks::Game]) -> String; 2] = [bricks::write, solver::bricks::write];
};

const fn at(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

#[test]
fn limits_have_not_shrunk() {
    let now: [usize; 5] = [
        limits::MAX_CAVE_SIDE,
        limits::MAX_THROWS,
        limits::MAX_WALL_SIDE,
        limits::MAX_BALLS,
        solver::limits::MAX_CASES,
    ];
    let released = [10_000, 10_000_000, 64, 32, 1_000_000];
    assert!(now.iter().zip(released).all(|(&now, then)| now >= then));
}

#[test]
fn errors_and_notes() {
    let Err(BoardError::OutOfRange {
        what,
        found,
        min,
        max,
        ..
    }) = mineral::Cave::new(0, 1)
    else {
        panic!("a cave needs a column");
    };
    let _: (&'static str, usize) = (what, max);
    assert_eq!([found, min], [0_usize, 1]);
    let uneven = mineral::Cave::from_rows(&["xx", "x"]);
    assert!(matches!(
        uneven,
        Err(BoardError::UnevenRow {
            index: 1_usize,
            found: 1_usize,
            expected: 2_usize,
            ..
        })
    ));
    let unknown = mineral::Cave::from_rows(&[String::from("?")]);
    assert!(matches!(
        unknown,
        Err(BoardError::UnknownCell {
            index: 0_usize,
            column: 0_usize,
            found: '?',
            ..
        })
    ));

    use ReadErrorKind::*;
    let _ = [
        NotText,
        UnexpectedEnd,
        NumberCount,
        NotANumber,
        OutOfRange,
        PastLimit,
        RowLength,
    ];
    let error = mineral::read(b"1 2\nx?\n1\n1\n").unwrap_err();
    let _: Option<&str> = error.hint();
    assert_eq!(
        (error.kind(), error.line(), error.column()),
        (UnknownCell, 2_usize, 2_usize)
    );

    let _ = [NoteKind::ExtraHeights, NoteKind::TrailingLines];
    let notes: Vec<Note> = mineral::read(b"Example\n1 1\nx\n1\n1\n").unwrap().notes;
    assert_eq!(
        (notes[0].kind(), notes[0].line()),
        (NoteKind::Title, 1_usize)
    );
}

macro_rules! mineral_engine {
    ($test:ident, $engine:ident) => {
        #[test]
        fn $test() -> Made<()> {
            use mineral::{Cave, Fall, Flags, Game, Side, Solution, Throw, Turn};
            use $engine::mineral::{Play, solve};

            let mut cave: Cave = Cave::from_fn(2, 2, |cell: Cell| cell.column == 0)?;
            let () = cave.set(at(1, 1), true)?;
            assert_eq!([cave.width(), cave.height(), cave.count()], [2_usize, 2, 3]);
            assert!(cave.has_mineral(at(1, 1)));
            assert_eq!(cave.minerals().next(), Some(at(0, 0)));

            let game: Game = Game::new(cave.clone(), [1_usize])?;
            assert_eq!(game.to_string(), "2 2\nxx\nx.\n1\n2\n");
            assert_eq!(
                mineral::read(game.to_string().as_bytes()).unwrap().value,
                game
            );
            let throws = game.throws();
            let throw = Throw {
                row: 1,
                side: Side::Left,
            };
            assert_eq!((throws.len(), throws.clone().next()), (1, Some(throw)));
            let (Side::Left | Side::Right) = throw.side;

            let mut play: Play = Play::new(game.cave());
            assert_eq!(play.loose(), Cave::new(2, 2)?);
            let Turn {
                throw: thrown,
                hit,
                falls,
                ..
            } = play.throw(throw)?;
            let falls: Vec<Fall> = falls;
            assert_eq!((thrown, hit), (throw, Some(at(1, 0))));
            assert!(!falls[0].caught_on_ledge());
            let Fall {
                cells,
                distance,
                stops,
                ..
            } = falls[0].clone();
            assert_eq!(
                ([cells, stops], distance),
                ([vec![at(1, 1)], vec![at(1, 1)]], 1_usize)
            );

            let Solution { cave, flags, .. } = solve(&game);
            assert_eq!(
                [cave, play.cave()].map(|cave| cave.to_string()),
                ["..\nxx\n"; 2]
            );
            let Flags {
                loose_at_start,
                two_clusters,
                ledge,
                ..
            } = flags;
            assert_eq!(
                (loose_at_start, [two_clusters, ledge]),
                (false, [None::<usize>; 2])
            );
            Ok(())
        }
    };
}
mineral_engine!(mineral_solver, solver);
mineral_engine!(mineral_reference, reference);

macro_rules! bricks_engine {
    ($test:ident, $engine:ident) => {
        #[test]
        fn $test() -> Made<()> {
            use bricks::{Brick, Fall, Game, Solution, Turn, Wall};
            use $engine::bricks::{Play, solve};

            let mut wall: Wall = Wall::from_fn(2, 2, |cell: Cell| cell.column as u8)?;
            let () = wall.set(at(0, 0), 2_u8)?;
            assert_eq!(wall, Wall::from_rows(&[[0_u8, 1], [2, 1]])?);
            assert_eq!([wall.width(), wall.height(), wall.count()], [2_usize, 2, 3]);
            assert_eq!(
                (wall.value(at(0, 0)), wall.bricks().next()),
                (2_u8, Some(at(0, 0)))
            );
            assert_eq!(Wall::new(2, 2)?.count(), 0);

            let games = [Game::new(wall, 1_usize)?];
            assert_eq!(bricks::write(&games), "1\n1 2 2\n0 1\n2 1\n");
            assert_eq!(bricks::read(b"1\n1 2 2\n0 1\n2 1\n").unwrap().value, games);

            let mut play: Play = Play::new(games[0].wall());
            let Turn {
                column,
                waves,
                falls,
                remaining,
                ..
            } = play.drop_ball(0)?;
            let (waves, falls): (Vec<Vec<Brick>>, Vec<Fall>) = (waves, falls);
            assert_eq!(
                waves[0],
                [Brick {
                    cell: at(0, 0),
                    value: 2
                }]
            );
            assert_eq!(
                falls,
                [Fall {
                    cell: at(1, 1),
                    distance: 1
                }]
            );
            assert_eq!([column, remaining, games[0].balls()], [0_usize, 1, 1]);
            assert_eq!(play.wall(), Wall::from_rows(&[vec![0, 0], vec![0, 1]])?);

            let Solution {
                remaining,
                columns,
                optimal,
                flags,
                ..
            } = solve(&games[0]);
            assert_eq!((remaining, columns), (1_usize, vec![0_usize]));
            assert!(optimal && !flags.loose_at_start);
            Ok(())
        }
    };
}
bricks_engine!(bricks_solver, solver);
bricks_engine!(bricks_reference, reference);

#[test]
fn bricks_solver_with_settings() -> Made<()> {
    use solver::bricks::{Game, Progress, Solution, Solver, Wall};

    let games = [Game::new(Wall::from_rows(&[[1, 1]])?, 1)?];
    let stop = AtomicBool::new(false);
    let watch = |progress: Progress| {
        let _: [usize; 3] = [progress.solved, progress.game, progress.remaining];
    };
    let solver: Solver<'_> = Solver::new().threads(1_usize).memory_mb(1_usize);
    let solver = solver
        .budget(Duration::MAX)
        .stop_flag(&stop)
        .on_progress(&watch);
    let all: Vec<Solution> = solver.solve_all(&games);
    assert_eq!(all[0].remaining, 1);
    assert_eq!(all, [solver.solve(&games[0])]);
    Ok(())
}
