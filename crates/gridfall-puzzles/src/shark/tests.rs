//! The plain rule against the reference, and how far the fixed set goes.

use gridfall_harness::{Counters, Generator, Puzzle, Rng, fixed_set, game_of};
use gridfall_model::shark::Fall;
use gridfall_reference::shark as reference;

use super::puzzle::Shark;
use super::rule::rounds;

#[test]
fn the_plain_rule_plays_as_the_reference_does() {
    let longest = |falls: &[Fall]| falls.iter().map(|fall| fall.distance).fold(0, usize::max);
    for index in 0..1_000 {
        let case = Generator::legal(Shark::JUDGE).mostly_small(&mut Rng::seeded(0, index));
        let game = game_of::<Shark>(&case);
        let mut play = reference::Play::new(game.board());
        for round in rounds(case.board()) {
            assert_eq!(&round.board, play.board().grid(), "{game}");
            let turn = play.round().unwrap();
            let chosen = &turn.groups[turn.chosen];
            assert_eq!(round.groups, turn.groups.len(), "{game}");
            assert_eq!(round.winner.size, chosen.cells.len(), "{game}");
            assert_eq!(round.winner.rainbows, chosen.rainbows, "{game}");
            assert_eq!(round.winner.anchor, chosen.anchor.point(), "{game}");
            assert_eq!(
                round.falls[0],
                longest(&turn.falls_before_rotation),
                "{game}"
            );
            assert_eq!(
                round.falls[1],
                longest(&turn.falls_after_rotation),
                "{game}"
            );
        }
        assert_eq!(play.round(), None, "{game}");
    }
}

/// No game is known of more than 160 rounds. None has more than 400 blocks in a group, or a fall of
/// more than 19 rows.
#[test]
fn the_drawn_tests_of_a_verdict_come_near_every_extreme() {
    let mut counters = Counters::default();
    for test in fixed_set(Shark::JUDGE)
        .1
        .filter(|test| test.shapes != ["known"])
    {
        counters.add(&Shark::JUDGE.profile(&test.input[0]));
    }
    for (measure, least) in [
        ("most rounds", 160),
        ("most blocks", 400),
        ("most rainbows", 390),
        ("most score", 160_000),
        ("most groups", 200),
        ("most fall-before-turn", 19),
        ("most fall-after-turn", 19),
        ("tie blocks", 180),
    ] {
        assert!(counters.most(measure) >= least, "{measure}\n{counters}");
    }
}
