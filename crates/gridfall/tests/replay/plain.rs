//! Plain frames, and what the command refuses.

use std::env;

use crate::{CAVE, WALLS, cave, output_of, refusal, run_in, snapshot};

#[test]
fn mineral_frames() {
    snapshot("mineral", &output_of("replay mineral", CAVE));
}

#[test]
fn bricks_frames_of_the_users_own_sequence() {
    let frames = output_of("replay bricks --case 2 --columns 1,1", WALLS);
    snapshot("bricks", &frames);
}

#[test]
fn frames_in_korean() {
    let games = [("mineral", CAVE), ("bricks --case 2 --moves 1", WALLS)];
    let frames = games.map(|(args, input)| output_of(&format!("replay {args} --lang ko"), input));
    let words = frames
        .iter()
        .flat_map(|text| text.lines())
        .filter(|line| !line.is_ascii());
    snapshot("korean", &words.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_ball_in_an_empty_column_meets_nothing() {
    let frames = output_of("replay bricks --columns 2", WALLS);
    snapshot("bricks-miss", &frames);
}

#[test]
fn without_columns_the_sequence_is_a_best_one() {
    assert_eq!(output_of("solve bricks", WALLS), "#1 0\n#2 5\n");
    assert!(output_of("replay bricks --case 2", WALLS).contains("End: 5 bricks left"));
}

#[test]
fn the_first_of_several_cases_is_shown_with_a_note() {
    let output = run_in(&env::temp_dir(), "replay bricks", WALLS);
    assert!(String::from_utf8_lossy(&output.stdout).contains("End: 0 bricks left"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("case 1 of 2"));
}

#[test]
fn refusals_name_their_cause() {
    let too_large = cave(301, |_, _| true, &[]);
    let too_long = cave(1, |_, _| true, &[1; 10_001]);
    let refused = [
        ("replay mineral --html -", too_large.as_str()),
        ("replay mineral", &too_long),
        ("replay mineral --columns 1", CAVE),
        ("replay mineral --case 2", CAVE),
        ("replay bricks --case 0", WALLS),
        ("replay bricks --case 3", WALLS),
        ("replay bricks --case 2 --columns 0", WALLS),
        ("replay bricks --case 2 --columns 1,5", WALLS),
        ("replay bricks --case 2 --columns 1,1,1", WALLS),
        ("replay bricks --moves left", WALLS),
    ];
    let messages = refused.map(|(args, input)| {
        let message = refusal(run_in(&env::temp_dir(), args, input));
        format!("$ gridfall {args}\n{message}")
    });
    snapshot("refusals", &messages.join("\n"));
}

#[test]
fn games_at_the_limits_are_drawn() {
    for game in [
        cave(300, |_, _| true, &[]),
        cave(1, |_, _| true, &[1; 10_000]),
    ] {
        assert!(output_of("replay mineral", &game).contains("\nEnd: "));
    }
}
