//! The frames of a bricks game.

use gridfall_model::Cell;
use gridfall_model::bricks::{Brick, Game, Turn};
use gridfall_solver::bricks::Play;

use crate::frame::{Edge, Falling, Frame, Puzzle, Shot, cells, count, count_doing};
use crate::{Replay, ReplayError};

impl Replay {
    /// A ball in each of `columns`: its drop, the blast wave by wave, the fall, and the count left.
    pub fn bricks(game: &Game, columns: &[usize]) -> Result<Replay, ReplayError> {
        let wall = game.wall();
        let (width, height) = (wall.width(), wall.height());
        let (bricks, balls) = (count(wall.count(), "brick"), count(game.balls(), "ball"));
        let opening = format!("a wall {width} wide and {height} high with {bricks}, and {balls}");
        let mut frames = vec![Frame::new("Start", opening)];
        let mut play = Play::new(wall);
        for (index, &column) in columns.iter().enumerate() {
            let heading = format!("Ball {} of {}", index + 1, game.balls());
            let turn = play.drop_ball(column)?;
            frames.push(flight(&heading, &turn, height));
            if !turn.waves.is_empty() {
                frames.extend(chain(&heading, &turn));
                frames.extend(settling(&heading, &turn));
            }
        }
        frames.push(Frame::new("End", closing(play.wall().count(), columns)));

        Ok(Replay {
            puzzle: Puzzle::Bricks,
            width,
            height,
            start: cells(width, height).map(|cell| wall.value(cell)).collect(),
            frames,
        })
    }
}

/// The ball's drop, with the first wave: the one brick that it meets.
fn flight(heading: &str, turn: &Turn, height: usize) -> Frame {
    let (column, top) = (turn.column, height - 1);
    let hit = turn.waves.iter().flatten().next();
    let (length, result) = match hit {
        Some(Brick { cell, value }) => (top - cell.row, format!("sets off the {value} on top")),
        None => (height, "meets nothing".to_owned()),
    };
    let caption = format!("it drops into column {} and {result}", column + 1);
    Frame {
        shot: Some(Shot {
            from: Edge::Top,
            lane: column,
            length,
        }),
        broken: hit.iter().map(|brick| brick.cell).collect(),
        focus: Some(hit.map_or(Cell { row: 0, column }, |brick| brick.cell)),
        ..Frame::new(heading, caption)
    }
}

fn chain(heading: &str, turn: &Turn) -> impl Iterator<Item = Frame> {
    (1..).zip(&turn.waves[1..]).map(|(number, wave)| {
        let bricks = count(wave.len(), "brick");
        Frame {
            broken: wave.iter().map(|brick| brick.cell).collect(),
            focus: wave.get(wave.len() / 2).map(|brick| brick.cell),
            ..Frame::new(
                heading,
                format!("wave {number} of the blast sets off {bricks}"),
            )
        }
    })
}

fn settling(heading: &str, turn: &Turn) -> Vec<Frame> {
    let left = count(turn.remaining, "brick");
    let falling: Vec<Falling> = (turn.falls.iter())
        .map(|fall| Falling {
            cell: fall.cell,
            distance: fall.distance,
        })
        .collect();
    let Some(&lowest) = falling.first() else {
        return vec![Frame::new(heading, format!("nothing falls; {left} left"))];
    };
    let hang = count_doing(falling.len(), "brick", "hang");
    let fall = count_doing(falling.len(), "brick", "fall");
    let before = Frame {
        focus: Some(lowest.cell),
        falling,
        ..Frame::new(
            heading,
            format!("the chain has ended, and {hang} in the air"),
        )
    };
    let after = Frame {
        focus: Some(lowest.landing()),
        ..Frame::new(heading, format!("{fall}; {left} left"))
    };
    vec![before, after]
}

fn closing(remaining: usize, columns: &[usize]) -> String {
    let left = count(remaining, "brick");
    let numbers: Vec<String> = columns.iter().map(|c| (c + 1).to_string()).collect();
    match &numbers[..] {
        [] => format!("{left} left"),
        [only] => format!("{left} left after column {only}"),
        _ => format!("{left} left after columns {}", numbers.join(",")),
    }
}
