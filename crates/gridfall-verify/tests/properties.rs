//! The differential properties: on any legal game, each fast solver equals its reference.
//!
//! A failing game is shrunk, printed as its input, and saved as a line of
//! `properties.proptest-regressions` beside this file, which is run first from then on.
//! `PROPTEST_CASES=100000` tries more, and `PROPTEST_RNG_SEED=N` others.

use gridfall_reference as reference;
use gridfall_solver as solver;
use gridfall_verify::Legal;
use gridfall_verify::monomino::Fall;
use gridfall_verify::puzzles::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Seeded, so that the gate gives the same verdict on the same code.
fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn mineral(legal: Legal<Mineral2>) {
        prop_assert_eq!(solver::mineral::solve(&legal.game), reference::mineral::solve(&legal.game));
    }

    // Where several lines of play are best, the engines may choose different ones.
    #[test]
    fn bricks(legal: Legal<Bricks>) {
        let expected = reference::bricks::solve(&legal.game);
        prop_assert_eq!(solver::bricks::solve(&legal.game).remaining, expected.remaining);
    }

    #[test]
    fn puyo(legal: Legal<Puyo>) {
        prop_assert_eq!(solver::puyo::solve(&legal.game), reference::puyo::solve(&legal.game));
    }

    #[test]
    fn shark(legal: Legal<Shark>) {
        prop_assert_eq!(solver::shark::solve(&legal.game), reference::shark::solve(&legal.game));
    }

    #[test]
    fn tiles(legal: Legal<Tiles>) {
        let expected = reference::tiles::solve(&legal.game);
        prop_assert_eq!(solver::tiles::solve(&legal.game).largest, expected.largest);
    }

    #[test]
    fn monomino(legal: Legal<MonominoHard>) {
        for fall in [Fall::Lines, Fall::Blocks] {
            let expected = reference::monomino::solve(&legal.game, fall);
            prop_assert_eq!(solver::monomino::solve(&legal.game, fall), expected);
        }
    }

    #[test]
    fn blizzard(legal: Legal<Blizzard>) {
        prop_assert_eq!(solver::blizzard::solve(&legal.game), reference::blizzard::solve(&legal.game));
    }

    #[test]
    fn marbles(legal: Legal<Marbles>) {
        prop_assert_eq!(solver::marbles::solve(&legal.game), reference::marbles::solve(&legal.game));
    }
}
