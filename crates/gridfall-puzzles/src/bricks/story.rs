//! The frames of a bricks game.

use gridfall_harness::frames::{
    Blast, Choices, Edge, Frame, Line, Look, Mark, Menu, Motion, Mover, Piece, Replay, Shot, Sign,
};
use gridfall_harness::{Message, message};
use gridfall_model::Cell;
use gridfall_model::bricks::{Brick, Game, Solution, Turn};
use gridfall_solver::bricks::{Play, Solver};

use super::{MESSAGES, to_grid};

/// The colours of bricks of value 1 to 9.
const COLOURS: [u32; 9] = [
    0xb4bfd0, 0x9fd8d2, 0x74c9e3, 0x7fb4f5, 0x9aa5f7, 0xb79cf2, 0xd196ea, 0xe893d6, 0xf590b4,
];
/// A wave with more causes than this is left to the picture.
const MOST_DETAILS: usize = 3;

/// A best play of one case, after the user's own if there is one.
pub(super) fn story(games: &[Game], choices: &Choices) -> Result<Replay, Message> {
    let game = choices.pick_case(games)?;
    let own = choices.moves.map(|it| own_columns(it, game)).transpose()?;
    let best = best_play(game, choices);
    let line = |mover, columns: &[usize]| Line {
        mover,
        frames: frames(game, columns, &best),
    };
    let mut lines = Vec::from_iter(own.map(|columns| line(Mover::User, &columns)));
    lines.push(line(Mover::search(best.optimal), &best.columns));

    let wall = game.wall();
    Ok(Replay {
        look: look(),
        start: to_grid(wall),
        lines,
        cases: games.len(),
        menu: Some(Menu {
            names: (1..=wall.width()).map(|it| it.to_string()).collect(),
            are_columns: true,
            most: game.balls(),
        }),
    })
}

fn look() -> Look {
    Look {
        piece: |value| Piece {
            glyph: value.to_string(),
            label: value.to_string(),
            colour: COLOURS[usize::from(value) - 1],
            sign: Sign::Plain,
            name: None,
        },
        legend: vec![
            (Mark::Path, message!("story-key-ball")),
            (Mark::Removed, message!("story-key-set-off")),
            (Mark::Source, message!("story-key-source")),
            (Mark::Reach, message!("story-key-reach")),
            (Mark::Moving, message!("story-key-falling")),
            (Mark::Vacated, message!("story-key-emptied")),
        ],
        is_dense: false,
        has_floor: true,
        counts_from_top: false,
    }
}

fn own_columns(moves: &[String], game: &Game) -> Result<Vec<usize>, Message> {
    let (width, balls) = (game.wall().width(), game.balls());
    if moves.len() > balls {
        return Err(message!("story-too-many", listed = moves.len(), balls));
    }
    let column = |typed: &String| match typed.trim().parse() {
        Ok(number) if (1..=width).contains(&number) => Ok(number - 1),
        _ => Err(message!("story-no-column", typed = typed.as_str(), width)),
    };
    moves.iter().map(column).collect()
}

fn best_play(game: &Game, choices: &Choices) -> Solution {
    if choices.follow_reference {
        return gridfall_reference::bricks::solve(game);
    }
    let tick = |_| choices.tick();
    let solver = Solver::new().on_progress(&tick);
    match choices.budget {
        Some(budget) => solver.budget(budget).solve(game),
        None => solver.threads(1).solve(game),
    }
}

/// A ball in each of `columns`: its drop, the blast wave by wave, the fall, and the count left.
fn frames(game: &Game, columns: &[usize], best: &Solution) -> Vec<Frame> {
    let (wall, balls) = (game.wall(), game.balls());
    let (width, height, bricks) = (wall.width(), wall.height(), wall.count());
    let opening = message!("story-start", width, height, bricks, balls);
    let mut frames = vec![Frame::start(opening)];
    let mut play = Play::new(wall);
    for (number, &column) in (1_usize..).zip(columns) {
        let heading = message!("story-ball", number, balls);
        let turn = play.drop_ball(column).expect("the column is on the wall");
        frames.push(flight(&heading, &turn, height));
        if !turn.waves.is_empty() {
            frames.extend(chain(&heading, &turn));
            frames.extend(settling(&heading, &turn));
        }
    }
    frames.push(closing(play.wall().count(), columns, balls, best));
    frames
}

/// The ball's drop, with the first wave: the one brick that it meets.
fn flight(heading: &Message, turn: &Turn, height: usize) -> Frame {
    let (column, top) = (turn.column, height - 1);
    let hit = turn.waves.iter().flatten().next();
    let (length, caption) = match hit {
        Some(&Brick { cell, value }) => (
            top - cell.row,
            message!("story-hit", column = column + 1, value = u32::from(value)),
        ),
        None => (height, message!("story-miss", column = column + 1)),
    };
    Frame {
        shot: Some(Shot {
            from: Edge::Top,
            lane: column,
            length,
        }),
        removed: hit.iter().map(|brick| brick.cell).collect(),
        focus: Some(hit.map_or(Cell { row: 0, column }, |brick| brick.cell)),
        ..Frame::new(heading, caption)
    }
}

fn chain(heading: &Message, turn: &Turn) -> impl Iterator<Item = Frame> {
    (1_usize..)
        .zip(turn.waves.windows(2))
        .map(|(number, pair)| {
            let (causes, wave) = (&pair[0], &pair[1]);
            let blasts = blasts(causes, wave);
            let told = blasts.iter().filter(|_| blasts.len() <= MOST_DETAILS);
            Frame {
                details: told.map(blast_in_words).collect(),
                removed: wave.iter().map(|brick| brick.cell).collect(),
                focus: wave.get(wave.len() / 2).map(|brick| brick.cell),
                blasts,
                ..Frame::new(heading, message!("story-wave", number, bricks = wave.len()))
            }
        })
}

/// Puts each brick of a wave down to the nearest of the wave before that reaches it.
fn blasts(causes: &[Brick], wave: &[Brick]) -> Vec<Blast> {
    let mut blasts = Vec::from_iter(causes.iter().map(|brick| Blast {
        cell: brick.cell,
        reach: usize::from(brick.value) - 1,
        hits: Vec::new(),
    }));
    for &Brick { cell, .. } in wave {
        let in_reach = blasts.iter_mut().filter_map(|blast| {
            let rows = blast.cell.row.abs_diff(cell.row);
            let columns = blast.cell.column.abs_diff(cell.column);
            (rows.min(columns) == 0 && rows + columns <= blast.reach)
                .then_some((rows + columns, blast))
        });
        if let Some((_, nearest)) = in_reach.min_by_key(|&(distance, _)| distance) {
            nearest.hits.push(cell);
        }
    }
    blasts.retain(|blast| !blast.hits.is_empty());
    blasts
}

fn blast_in_words(blast: &Blast) -> Message {
    let (height, column) = (blast.cell.row + 1, blast.cell.column + 1);
    let (value, reach, bricks) = (blast.reach + 1, blast.reach, blast.hits.len());
    message!("story-blast", value, height, column, reach, bricks)
}

fn settling(heading: &Message, turn: &Turn) -> Vec<Frame> {
    let left = message!("story-left", bricks = turn.remaining);
    let motions = Vec::from_iter((turn.falls.iter()).map(|it| Motion::fall(it.cell, it.distance)));
    let Some(&lowest) = motions.first() else {
        return vec![Frame::new(heading, message!("story-no-fall", left))];
    };
    let bricks = motions.len();
    let before = Frame {
        focus: Some(lowest.from),
        motions,
        ..Frame::new(heading, message!("story-hang", bricks))
    };
    let after = Frame {
        focus: Some(lowest.to),
        ..Frame::new(heading, message!("story-fallen", bricks, left))
    };
    vec![before, after]
}

fn closing(remaining: usize, columns: &[usize], balls: usize, best: &Solution) -> Frame {
    let play = result(best.remaining, &best.columns);
    let against_best = match (remaining > best.remaining, best.optimal) {
        (true, true) => message!("story-best-is", play),
        (true, false) => message!("story-better-is", play),
        (false, true) => message!("story-is-best"),
        (false, false) => message!("story-may-be-best"),
    };
    let unused = balls - columns.len();
    let unused = (unused > 0).then(|| message!("story-unused", balls = unused));
    Frame {
        details: [against_best].into_iter().chain(unused).collect(),
        ..Frame::end(result(remaining, columns))
    }
}

fn result(bricks: usize, columns: &[usize]) -> Message {
    let left = message!("story-left", bricks);
    let list = Vec::from_iter(columns.iter().map(|it| (it + 1).to_string())).join(",");
    message!("story-result", left, count = columns.len(), list)
}
