//! Legality, against the reference's events.

use gridfall_harness::legality::{Place, Role, Rule};
use gridfall_harness::{Dice, Judge, Puzzle, bricks, mineral};
use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Game};
use gridfall_reference as reference;

/// The broken promises of a game, each with the number of minerals that are loose at the time.
fn broken_promises(game: &Game, judge: Judge) -> Vec<(Rule, Place, usize)> {
    let mut play = reference::mineral::Play::new(game.cave());
    let mut faults = vec![(Rule::LooseAtStart, Place::Input, play.loose().count())];
    for (index, throw) in game.throws().enumerate() {
        let falls = play.throw(throw).unwrap().falls;
        let rule = match falls.as_slice() {
            [_, _, ..] => Rule::TwoClusters,
            [fall] if judge == Judge::Mineral && fall.caught_on_ledge() => Rule::Ledge,
            _ => continue,
        };
        faults.push((
            rule,
            Place::Throw(index),
            falls.iter().map(|fall| fall.cells.len()).sum(),
        ));
    }
    faults.retain(|&(.., loose)| loose > 0);
    faults
}

#[test]
fn a_cave_has_the_faults_that_the_reference_sees() {
    for (index, judge) in (0..1_000).zip([Judge::Mineral, Judge::Mineral2].into_iter().cycle()) {
        let game = mineral::trial_game(&mut Dice::seeded(4, index));
        let (report, expected) = (mineral::check(&game, judge), broken_promises(&game, judge));
        let limits = [Rule::Width, Rule::Height, Rule::ThrowCount];
        let faults: Vec<_> = report
            .faults()
            .iter()
            .filter(|fault| !limits.contains(&fault.rule))
            .collect();
        assert_eq!(faults.len(), expected.len(), "{game}");
        for (fault, (rule, place, loose)) in faults.into_iter().zip(expected) {
            assert_eq!((fault.rule, fault.place), (rule, place), "{game}");
            if let Some(whole) = fault.excerpt.as_ref().filter(|excerpt| !excerpt.cropped) {
                let roles = whole.rows.iter().flatten().map(|tile| tile.role);
                assert_eq!(
                    roles
                        .filter(|role| matches!(role, Role::Loose | Role::Caught))
                        .count(),
                    loose
                );
            }
        }
        assert_eq!(report.is_legal(), Puzzle::is_legal(&[game], judge));
    }
}

#[test]
fn a_wall_floats_when_the_reference_says_so() {
    for index in 0..500 {
        let game = bricks::trial_game(&mut Dice::seeded(4, index));
        let no_balls = reference::bricks::Game::new(game.wall().clone(), 0).unwrap();
        let floats = reference::bricks::solve(&no_balls).flags.loose_at_start;
        let report = bricks::check(&[game]);
        assert_eq!(
            report
                .faults()
                .iter()
                .any(|fault| fault.rule == Rule::FloatingBrick),
            floats
        );
    }
}

#[test]
fn faults_past_a_hundred_of_a_rule_are_only_counted() {
    let wall = reference::bricks::Wall::from_rows(&[[1, 0], [0, 0]]).unwrap();
    let report = bricks::check(&vec![reference::bricks::Game::new(wall, 1).unwrap(); 130]);
    let faults = report.faults();
    assert_eq!(
        faults[0].message,
        "the input has 130 cases, but the judge gives 1 to 50"
    );
    assert_eq!((faults.len(), faults[100].place), (101, Place::Case(99)));
    assert_eq!(
        faults
            .iter()
            .filter(|fault| fault.excerpt.is_some())
            .count(),
        3
    );
    assert_eq!(
        report.omitted().collect::<Vec<_>>(),
        [(Rule::FloatingBrick, 30)]
    );
}

#[test]
fn a_large_cave_is_drawn_around_its_fault() {
    let loose = Cell {
        row: 70,
        column: 99,
    };
    let cave = Cave::from_fn(100, 100, |cell| cell == loose).unwrap();
    let report = mineral::check(&Game::new(cave, [0]).unwrap(), Judge::Mineral);
    let excerpt = report.faults()[0].excerpt.as_ref().unwrap();
    let tile = excerpt.rows[loose.row - excerpt.origin.row][loose.column - excerpt.origin.column];
    assert_eq!((excerpt.cropped, tile.role), (true, Role::Loose));
}
