//! A type for each puzzle name. Only `Legal<P>` needs them: elsewhere their constants will do.

use std::fmt::Debug;

pub(crate) mod sealed {
    use gridfall_harness::{Case, Judge};

    pub trait Sealed<Game> {
        const JUDGE: &'static Judge;

        fn game(case: &Case) -> Game;
    }
}

/// A puzzle as one judge sets it. Only this crate can implement it.
pub trait Puzzle: sealed::Sealed<Self::Game> + Copy + Debug + 'static {
    /// One game of it.
    type Game: Clone + Debug;
}

macro_rules! puzzles {
    ($($(#[$doc:meta])* $constant:ident: $marker:ident in $module:ident;)*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug)]
            #[non_exhaustive]
            pub struct $marker;

            impl Puzzle for $marker {
                type Game = gridfall_model::$module::Game;
            }

            impl sealed::Sealed<gridfall_model::$module::Game> for $marker {
                const JUDGE: &'static gridfall_harness::Judge = &gridfall_puzzles::$module::$constant;

                fn game(case: &gridfall_harness::Case) -> gridfall_model::$module::Game {
                    gridfall_puzzles::$module::to_game(case)
                }
            }
        )*

        pub(crate) mod constants {
            $(
                $(#[$doc])*
                pub const $constant: super::$marker = super::$marker;
            )*
        }

        #[test]
        fn every_judge_has_a_constant() {
            let names = [$(<$marker as sealed::Sealed<_>>::JUDGE.name),*];
            assert!(gridfall_puzzles::JUDGES.iter().map(|judge| judge.name).eq(names));
        }
    };
}

puzzles! {
    /// `mineral`, BOJ 2933. The answer is the last cave.
    MINERAL: Mineral in mineral;
    /// `mineral2`, BOJ 18500, where a cluster may catch on a ledge. The answer is the last cave.
    MINERAL2: Mineral2 in mineral;
    /// `bricks`, SW Expert Academy 5656. The answer is the fewest bricks that can be left.
    BRICKS: Bricks in bricks;
    /// `puyo`, BOJ 11559. The answer is the number of steps in the chain.
    PUYO: Puyo in puyo;
    /// `shark`, BOJ 21609. The answer is the total score.
    SHARK: Shark in shark;
    /// `2048`, BOJ 12100, with five moves. The answer is the largest tile.
    TILES: Tiles in tiles;
    /// `2048-hard`, BOJ 12094, with ten moves. The answer is the largest tile.
    TILES_HARD: TilesHard in tiles;
}
