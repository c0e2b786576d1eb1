//! Makes `openings.txt`, by a breadth-first search of every state of one well.

use std::collections::{BTreeSet, HashSet, VecDeque};

use gridfall_model::monomino::{Block, Fall};
use gridfall_reference::monomino::{Tile, Well, copies};

/// What can happen in a well. A lane is only at a side or not, since the shape mirrors an opening.
#[derive(PartialEq, Eq, Hash)]
enum Situation {
    /// All that one block brings about.
    Turn {
        kind: u8,
        is_at_side: bool,
        line: usize,
        waves: Vec<Vec<usize>>,
        lost: usize,
    },
    /// A block moves on after some wave of full lines.
    Slide {
        is_first_wave: bool,
        tiles: usize,
        is_across: bool,
        is_at_side: bool,
        from: usize,
        to: usize,
    },
    /// Several lines go. For each wave, they are followed by the lines between which blocks move.
    Chain(Vec<(Vec<usize>, BTreeSet<[usize; 3]>)>),
}

fn take_turn(well: &mut Well, kind: u8, lane: u8, fall: Fall) -> Vec<Situation> {
    let [green, _] = copies(Block {
        row: 0,
        column: lane,
        height: if kind == 3 { 2 } else { 1 },
        width: if kind == 2 { 2 } else { 1 },
    });
    let is_new_at_side = is_at_side(&green);
    let line = well.receive(green);
    let mut situations = Vec::new();
    let mut waves = Vec::new();
    let mut chain = Vec::new();
    loop {
        let full = well.full_lines();
        if full.is_empty() {
            break;
        }
        well.remove(&full);
        let before = well.blocks.clone();
        match fall {
            Fall::Lines => well.move_along(&full),
            Fall::Blocks => _ = well.slide_blocks(),
        }
        let mut moves = BTreeSet::new();
        for (old, new) in before.iter().zip(&well.blocks) {
            moves.insert([old[0].line, new[0].line, is_across(old).into()]);
            situations.push(Situation::Slide {
                is_first_wave: waves.is_empty(),
                tiles: old.len(),
                is_across: is_across(old),
                is_at_side: is_at_side(old),
                from: old[0].line,
                to: new[0].line,
            });
        }
        chain.push((full.clone(), moves));
        waves.push(full);
    }
    if fall == Fall::Blocks && waves.concat().len() > 1 {
        situations.push(Situation::Chain(chain));
    }
    let lost = well.lines_to_lose();
    well.remove(&lost);
    well.move_along(&lost);
    situations.push(Situation::Turn {
        kind,
        is_at_side: is_new_at_side,
        line,
        waves,
        lost: lost.len(),
    });
    situations
}

fn is_across(block: &[Tile]) -> bool {
    block.len() == 2 && block[0].line == block[1].line
}

fn is_at_side(block: &[Tile]) -> bool {
    block.iter().any(|tile| matches!(tile.lane, 0 | 3))
}

/// The same for wells that play alike, or as each other's mirror image. Only where blocks slide
/// does it matter which tiles are a domino, and then only for one that lies across.
fn key(well: &Well, fall: Fall) -> u64 {
    let mut keys = [0; 2];
    for block in &well.blocks {
        let is_joined = fall == Fall::Blocks && is_across(block);
        for tile in block {
            let value = 1 + u64::from(is_joined);
            keys[0] |= value << (8 * tile.line + 2 * tile.lane);
            keys[1] |= value << (8 * tile.line + 2 * (3 - tile.lane));
        }
    }
    keys[0].min(keys[1])
}

/// The first game to reach each situation.
fn openings(fall: Fall) -> Vec<String> {
    let mut blocks = Vec::new();
    for (kind, lanes) in [(1, 4), (2, 3), (3, 4)] {
        blocks.extend((0..lanes).map(|lane| (kind, lane)));
    }
    let mut openings = Vec::new();
    let mut reached = HashSet::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(Well::default(), String::new())]);
    while let Some((well, earlier)) = queue.pop_front() {
        for &(kind, lane) in &blocks {
            let mut well = well.clone();
            let known = reached.len();
            reached.extend(take_turn(&mut well, kind, lane, fall));
            let game = || format!("{earlier} {kind}{lane}").trim_start().to_owned();
            if reached.len() > known {
                openings.push(game());
            }
            if seen.insert(key(&well, fall)) {
                queue.push_back((well, game()));
            }
        }
    }
    openings
}

#[test]
fn the_openings_reach_every_situation_by_a_shortest_game() {
    let mut games = [openings(Fall::Lines), openings(Fall::Blocks)].concat();
    games.sort_by_key(|game| (game.len(), game.clone()));
    games.dedup();
    let text = games.join("\n") + "\n";
    let is_kept = text == include_str!("openings.txt");
    assert!(is_kept, "openings.txt should be:\n{text}");
}
