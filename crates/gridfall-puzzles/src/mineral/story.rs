//! The frames of a mineral game.

use gridfall_model::Cell;
use gridfall_model::mineral::{Fall, Game, Side, Turn};
use gridfall_solver::mineral::Play;

use crate::frame::{Edge, Falling, Frame, Puzzle, Shot, cells, count, count_doing};
use crate::{Replay, ReplayError};

/// The most rows, and the most columns, that are drawn.
pub(crate) const MAX_SIDE: usize = 300;
/// The most throws that are drawn.
pub(crate) const MAX_THROWS: usize = 10_000;

impl Replay {
    /// Each throw: the stick and what it breaks, then what comes loose, then where that lands.
    pub fn mineral(game: &Game) -> Result<Replay, ReplayError> {
        let cave = game.cave();
        let (width, height, throws) = (cave.width(), cave.height(), game.throws().len());
        if width.max(height) > MAX_SIDE {
            return Err(ReplayError::CaveTooLarge { width, height });
        }
        if throws > MAX_THROWS {
            return Err(ReplayError::TooManyThrows(throws));
        }

        let (minerals, sticks) = (count(cave.count(), "mineral"), count(throws, "throw"));
        let opening = format!("a {height} x {width} cave with {minerals}, and {sticks}");
        let mut frames = vec![Frame::new("Start", opening)];
        let mut play = Play::new(cave);
        for (index, throw) in game.throws().enumerate() {
            let heading = format!("Throw {} of {throws}", index + 1);
            let turn = play.throw(throw)?;
            frames.push(flight(&heading, &turn, width));
            if !turn.falls.is_empty() {
                frames.extend([loose(&heading, &turn), landing(&heading, &turn.falls)]);
            }
        }
        let left = count(play.cave().count(), "mineral");
        frames.push(Frame::new("End", format!("{left} left")));

        let start = cells(width, height).map(|cell| cave.has_mineral(cell).into());
        Ok(Replay {
            puzzle: Puzzle::Mineral,
            width,
            height,
            start: start.collect(),
            frames,
        })
    }
}

fn flight(heading: &str, turn: &Turn, width: usize) -> Frame {
    let row = turn.throw.row;
    let (from, side, entry) = match turn.throw.side {
        Side::Left => (Edge::Left, "left", 0),
        Side::Right => (Edge::Right, "right", width - 1),
    };
    let (length, result) = match turn.hit {
        Some(Cell { column, .. }) => (
            column.abs_diff(entry),
            format!("breaks column {}", column + 1),
        ),
        None => (width, "meets nothing".to_owned()),
    };
    let caption = format!("a stick from the {side} at height {} {result}", row + 1);
    Frame {
        shot: Some(Shot {
            from,
            lane: row,
            length,
        }),
        broken: turn.hit.into_iter().collect(),
        focus: turn.hit.or(Some(Cell { row, column: entry })),
        ..Frame::new(heading, caption)
    }
}

fn loose(heading: &str, turn: &Turn) -> Frame {
    let falling: Vec<Falling> = (turn.falls.iter())
        .flat_map(|fall| falling(fall, &fall.cells))
        .collect();
    let caption = match (turn.falls.len(), falling.len()) {
        (1, 1) => "1 mineral comes loose".to_owned(),
        (1, minerals) => format!("a cluster of {minerals} comes loose"),
        (clusters, minerals) => {
            format!("{clusters} clusters come loose, {minerals} minerals in all")
        }
    };
    let distance_from_hit = |cell: &Cell| {
        (turn.hit).map(|hit| hit.row.abs_diff(cell.row) + hit.column.abs_diff(cell.column))
    };
    Frame {
        focus: falling.iter().map(|f| f.cell).min_by_key(distance_from_hit),
        falling,
        ..Frame::new(heading, caption)
    }
}

fn landing(heading: &str, falls: &[Fall]) -> Frame {
    let stops: Vec<Cell> = (falls.iter())
        .flat_map(|fall| falling(fall, &fall.stops).map(Falling::landing))
        .collect();
    let caption = match (falls, stops.first()) {
        ([fall], Some(&stop)) => {
            let rows = count(fall.distance, "row");
            format!("it falls {rows} onto {}", name_of_support(stop))
        }
        _ => {
            let clusters = count_doing(falls.len(), "cluster", "fall");
            format!("{clusters} {}", span_of_distances(falls))
        }
    };
    Frame {
        focus: stops.first().copied(),
        stops,
        ..Frame::new(heading, caption)
    }
}

fn falling(fall: &Fall, cells: &[Cell]) -> impl Iterator<Item = Falling> {
    let distance = fall.distance;
    cells.iter().map(move |&cell| Falling { cell, distance })
}

fn name_of_support(stop: Cell) -> String {
    match stop.row {
        0 => "the floor".to_owned(),
        // The row below, counted from 1.
        height => format!("the mineral at height {height}, column {}", stop.column + 1),
    }
}

fn span_of_distances(falls: &[Fall]) -> String {
    let distances = falls.iter().map(|fall| fall.distance);
    match (distances.clone().min(), distances.max().unwrap_or(0)) {
        (Some(least), most) if least < most => format!("{least} to {most} rows"),
        (_, most) => count(most, "row"),
    }
}
