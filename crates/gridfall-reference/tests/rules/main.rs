//! The events and flags of small games, worked out from the rules.

mod puyo;
mod shark;
mod tiles;

use gridfall_reference::mineral::{Cave, Side, Throw};
use gridfall_reference::{Cell, bricks, mineral};

fn at(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

fn cave(rows: &str) -> Cave {
    Cave::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn solve(rows: &str, throws: &[usize]) -> mineral::Solution {
    mineral::solve(&mineral::Game::new(cave(rows), throws.iter().copied()).unwrap())
}

#[test]
fn a_miss_drops_every_loose_cluster_and_one_that_stopped_holds_the_next() {
    let mut play = mineral::Play::new(&cave("xx./.../.xx/.../x.."));
    assert_eq!(play.loose(), cave("xx./.../.xx/.../..."));
    let side = Side::Left;
    let turn = play.throw(Throw { row: 1, side }).unwrap();
    assert_eq!(turn.hit, None);
    let falls = turn.falls.into_iter().map(|f| (f.distance, f.stops));
    assert_eq!(
        falls.collect::<Vec<_>>(),
        [(2, vec![at(2, 1), at(2, 2)]), (3, vec![at(4, 0), at(4, 1)])]
    );
    assert_eq!(play.cave(), cave(".../.../.../xx./xxx"));
}

#[test]
fn flags_name_the_first_throw_that_breaks_each_promise() {
    assert!(solve("x/.", &[]).flags.loose_at_start);
    assert_eq!(solve("x/.", &[]).cave, cave("x/."));
    let two = solve("../x./xx/x.", &[3, 3, 1]).flags;
    assert_eq!((two.two_clusters, two.ledge), (Some(2), None));
    let ledge = solve("..xxx/..x.x/.xx.x/xx.xx/x.xx./x..../x....", &[5]).flags;
    assert_eq!((ledge.two_clusters, ledge.ledge), (None, Some(0)));
}

#[test]
fn a_chain_is_reported_wave_by_wave_and_then_its_falls() {
    let wall = bricks::Wall::from_rows(&[[0, 0, 0, 7], [3, 0, 2, 1], [1, 0, 1, 1]]).unwrap();
    let turn = bricks::Play::new(&wall).drop_ball(0).unwrap();
    let cells = |wave: &Vec<bricks::Brick>| wave.iter().map(|b| b.cell).collect::<Vec<_>>();
    assert_eq!(
        turn.waves.iter().map(cells).collect::<Vec<_>>(),
        [
            vec![at(1, 0)],
            vec![at(0, 0), at(1, 2)],
            vec![at(0, 2), at(1, 3)]
        ]
    );
    let cell = at(2, 3);
    let distance = 1;
    assert_eq!(turn.falls, [bricks::Fall { cell, distance }]);
    assert_eq!(turn.remaining, 2);
}

#[test]
fn floating_bricks_stay_until_a_ball_hits_something() {
    let wall = bricks::Wall::from_rows(&[[4, 0, 0], [0, 0, 1]]).unwrap();
    let mut play = bricks::Play::new(&wall);
    play.drop_ball(1).unwrap();
    assert_eq!(play.wall(), wall);
    play.drop_ball(2).unwrap();
    assert_eq!(play.wall().to_string(), "0 0 0\n4 0 0\n");

    let solution = bricks::solve(&bricks::Game::new(wall, 4).unwrap());
    assert!(solution.flags.loose_at_start);
    assert_eq!((solution.remaining, solution.columns.len()), (0, 2));
}

#[test]
fn a_move_outside_the_board_is_an_error() {
    let side = Side::Right;
    let mut play = mineral::Play::new(&cave("x"));
    assert!(play.throw(Throw { row: 1, side }).is_err());
    let wall = bricks::Wall::new(2, 2).unwrap();
    assert!(bricks::Play::new(&wall).drop_ball(2).is_err());
}
