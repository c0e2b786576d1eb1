//! The frames of a game of 2048, and its best play in words.

use gridfall_harness::frames::{
    Change, Choices, Frame, Line, Look, Mark, Menu, Motion, Mover, Piece, Replay, Sign,
};
use gridfall_harness::{Message, message};
use gridfall_model::tiles::{Direction, Game, Join, Solution, Turn};
use gridfall_solver::tiles::{Play, Solver, solve};

use super::{MESSAGES, name, to_grid, value};

/// The colours of the tiles from 2 up, and then round again. Their numbers tell them apart.
const COLOURS: [u32; 12] = [
    0xcfd8e6, 0xa9d6e5, 0x89cfc0, 0xa5d68a, 0xe3df7a, 0xf5c86b, 0xf5a262, 0xf0836f, 0xe87ea1,
    0xc98be0, 0x9a94ee, 0x6fa8f0,
];
/// A move with more joins than this lists only its largest.
const MOST_DETAILS: usize = 3;

/// A best line, after the user's own if there is one.
pub(super) fn story(game: &Game, choices: &Choices) -> Result<Replay, Message> {
    choices.refuse_other_cases()?;
    let own = choices.moves.map(|it| own_moves(it, game)).transpose()?;
    let best = best_play(game, choices);
    let line = |mover, moves: &[Direction]| Line {
        mover,
        frames: frames(game, moves, &best),
    };
    let mut lines = Vec::from_iter(own.map(|moves| line(Mover::User, &moves)));
    lines.push(line(Mover::search(best.optimal), &best.moves));
    Ok(Replay {
        look: look(),
        start: to_grid(game.board()),
        lines,
        cases: 1,
        menu: Some(Menu {
            names: Direction::ALL.map(|it| name(it).to_owned()).into(),
            are_columns: false,
            most: game.moves(),
        }),
    })
}

pub(super) fn best_play_in_words(game: &Game) -> Message {
    let Solution { largest, moves, .. } = solve(game);
    let (count, moves) = (moves.len(), in_words(&moves));
    message!("best-play", count, moves, largest, most = game.moves())
}

fn look() -> Look {
    Look {
        piece: |exponent| Piece {
            glyph: value(exponent).to_string(),
            label: value(exponent).to_string(),
            colour: COLOURS[usize::from(exponent - 1) % COLOURS.len()],
            sign: Sign::Plain,
            name: None,
        },
        legend: vec![
            (Mark::Moving, message!("story-key-slides")),
            (Mark::Changed, message!("story-key-joined")),
        ],
        is_dense: false,
        has_floor: false,
        counts_from_top: true,
    }
}

/// A move is its name, that name's first letter, or a Korean word for it.
fn own_moves(typed: &[String], game: &Game) -> Result<Vec<Direction>, Message> {
    if typed.len() > game.moves() {
        return Err(message!(
            "story-too-many",
            listed = typed.len(),
            most = game.moves()
        ));
    }
    let direction = |typed: &String| match typed.trim().to_lowercase().as_str() {
        "left" | "l" | "왼쪽" | "좌" => Ok(Direction::Left),
        "right" | "r" | "오른쪽" | "우" => Ok(Direction::Right),
        "up" | "u" | "위" | "상" => Ok(Direction::Up),
        "down" | "d" | "아래" | "하" => Ok(Direction::Down),
        _ => Err(message!("story-no-move", typed = typed.as_str())),
    };
    typed.iter().map(direction).collect()
}

fn best_play(game: &Game, choices: &Choices) -> Solution {
    if choices.follow_reference {
        return gridfall_reference::tiles::solve(game);
    }
    let tick = |_| choices.tick();
    let solver = Solver::new().on_progress(&tick);
    match choices.budget {
        Some(budget) => solver.budget(budget).solve(game),
        None => solver.threads(1).solve(game),
    }
}

fn frames(game: &Game, moves: &[Direction], best: &Solution) -> Vec<Frame> {
    let (board, most) = (game.board(), game.moves());
    let (side, tiles, mut largest) = (board.side(), board.count(), board.largest());
    let mut frames = vec![Frame {
        tally: Some(message!("story-largest", largest)),
        ..Frame::start(message!("story-start", side, tiles, most))
    }];
    let mut play = Play::new(board);
    for (number, &direction) in (1_usize..).zip(moves) {
        let turn = play.slide(direction);
        largest = turn.largest;
        frames.extend(one_move(&message!("story-move", number, most), &turn, side));
    }
    let play = result(best.largest, &best.moves);
    let against_best = match (largest < best.largest, best.optimal) {
        (true, true) => message!("story-best-is", play),
        (true, false) => message!("story-better-is", play),
        (false, true) => message!("story-is-best"),
        (false, false) => message!("story-may-be-best"),
    };
    let unused = (most > moves.len()).then(|| message!("story-unused", count = most - moves.len()));
    frames.push(Frame {
        details: [against_best].into_iter().chain(unused).collect(),
        ..Frame::end(result(largest, moves))
    });
    frames
}

/// The tiles that are about to slide, and then what has joined.
fn one_move(heading: &Message, turn: &Turn, side: usize) -> Vec<Frame> {
    let (way, tiles) = (in_words(&[turn.direction]), turn.slides.len());
    let mut joins = turn.joins.clone();
    joins.sort_by_key(|join| std::cmp::Reverse(join.value));
    let Some(first) = turn.slides.first() else {
        return vec![Frame::new(heading, message!("story-idle", way))];
    };
    let focus = Some(joins.first().map_or(first.to, |join| join.cell));
    let change = |join: &Join| Change {
        cell: join.cell,
        value: join.value.ilog2() as u8,
    };
    let tell = |&Join { cell, value }: &Join| {
        let (row, column) = (side - cell.row, cell.column + 1);
        message!("story-join", half = value / 2, value, row, column)
    };
    let motions = turn.slides.iter().map(|it| Motion {
        from: it.from,
        to: it.to,
    });
    let before = Frame {
        motions: motions.collect(),
        changes: joins.iter().map(change).collect(),
        focus,
        ..Frame::new(heading, message!("story-slide", way, tiles))
    };
    let after = Frame {
        details: joins.iter().take(MOST_DETAILS).map(tell).collect(),
        tally: Some(message!("story-largest", largest = turn.largest)),
        focus,
        ..Frame::new(heading, message!("story-joined", pairs = joins.len()))
    };
    vec![before, after]
}

fn result(largest: u64, moves: &[Direction]) -> Message {
    message!(
        "story-result",
        largest,
        count = moves.len(),
        moves = in_words(moves)
    )
}

fn in_words(moves: &[Direction]) -> Vec<Message> {
    let word = |direction: &Direction| match direction {
        Direction::Left => message!("left"),
        Direction::Right => message!("right"),
        Direction::Up => message!("up"),
        Direction::Down => message!("down"),
    };
    moves.iter().map(word).collect()
}
