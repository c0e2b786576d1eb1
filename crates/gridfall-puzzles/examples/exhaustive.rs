//! Compares the engines on every board of ever larger sizes, until the time is up.
//!
//! ```text
//! cargo run --release -p gridfall-harness --example exhaustive -- SECONDS
//! ```

use std::error::Error;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use gridfall_harness::Space;

/// How many boards are compared between two looks at the clock.
const BATCH: u64 = 1 << 15;

fn spaces() -> Vec<Space> {
    let sizes = || (2..=8).flat_map(|width| (2..=8).map(move |height| (width, height)));
    let caves = sizes().filter(|(width, height)| (17..=30).contains(&(width * height)));
    let mut spaces: Vec<Space> = caves
        .map(|(width, height)| Space::Caves(width, height))
        .collect();
    let walls = [
        ((3, 2), 9, 4),
        ((2, 3), 9, 4),
        ((3, 3), 4, 4),
        ((2, 6), 3, 6),
        ((5, 2), 3, 4),
        ((4, 4), 2, 4),
        ((3, 4), 3, 4),
        ((4, 3), 3, 4),
        ((3, 4), 4, 4),
    ];
    spaces.extend(walls.map(|(size, value, balls)| Space::Walls { size, value, balls }));
    // A wall takes several times as long as a cave.
    spaces.sort_by_key(|space| {
        space.boards()
            * if matches!(space, Space::Caves(..)) {
                1
            } else {
                4
            }
    });
    spaces
}

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = std::env::args().nth(1).ok_or("usage: exhaustive SECONDS")?;
    let (start, time) = (Instant::now(), Duration::from_secs(seconds.parse()?));
    for space in spaces() {
        let (mut done, boards) = (0, space.boards());
        while done < boards && start.elapsed() < time {
            let batch = done..boards.min(done + BATCH);
            done = batch.end;
            space.compare(batch)?;
        }
        let seconds = start.elapsed().as_secs();
        writeln!(stdout(), "{seconds:4} s  {done} of {boards} {space}")?;
        if done < boards {
            break;
        }
    }
    Ok(())
}
