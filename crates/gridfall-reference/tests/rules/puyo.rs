use gridfall_reference::puyo::{Colour, Field, Game, Play, Solution, solve};

use crate::at;

fn field(rows: &str) -> Field {
    Field::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

fn solved(rows: &str) -> Solution {
    solve(&Game::new(field(rows)))
}

#[test]
fn groups_that_go_together_are_one_step_and_then_the_rest_fall() {
    let rows = "Y...P./RR..BB/RRGBBB";
    let turn = Play::new(&field(rows)).step().unwrap();
    let groups: Vec<_> = turn
        .groups
        .into_iter()
        .map(|group| (group.colour, group.cells))
        .collect();
    let reds = vec![at(0, 0), at(0, 1), at(1, 0), at(1, 1)];
    let blues = vec![at(0, 3), at(0, 4), at(0, 5), at(1, 4), at(1, 5)];
    assert_eq!(groups, [(Colour::Red, reds), (Colour::Blue, blues)]);
    let falls: Vec<_> = turn
        .falls
        .iter()
        .map(|fall| (fall.cell, fall.distance))
        .collect();
    assert_eq!(falls, [(at(2, 0), 2), (at(2, 4), 2)]);
    assert_eq!(solved(rows).steps, 1);
}

#[test]
fn corners_and_the_ends_of_rows_do_not_connect() {
    assert_eq!(solved("GGRR../RRGG..").steps, 0);
    assert_eq!(solved("RR..../GBYBRR").steps, 0);
}

#[test]
fn the_top_row_is_an_ordinary_row() {
    let below = "GBGB../BGBG../".repeat(5) + "GBGB..";
    assert_eq!(solved(&format!("RRRR../{below}")).steps, 1);
}

#[test]
fn floating_puyos_stay_until_a_group_is_removed() {
    let mut play = Play::new(&field("R...../.RRR.."));
    assert_eq!((play.step(), play.field()), (None, field("R...../.RRR..")));
    let solution = solved("R...GG/.RRRGG");
    assert_eq!((solution.steps, solution.flags.loose_at_start), (2, true));
    assert!(!solved("R...../RRR...").flags.loose_at_start);
}
