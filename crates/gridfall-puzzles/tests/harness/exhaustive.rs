//! The engines on every small board.

use gridfall_harness::Space;

fn compare_all(space: Space) {
    space.compare(0..space.boards()).unwrap();
}

#[test]
fn every_cave_up_to_4x4_with_each_throw_from_each_side() {
    for width in 1..=4 {
        (1..=4).for_each(|height| compare_all(Space::Caves(width, height)));
    }
}

#[test]
fn every_settled_3x3_wall_of_values_up_to_3_with_up_to_3_balls() {
    let (size, value, balls) = ((3, 3), 3, 3);
    compare_all(Space::Walls { size, value, balls });
}
