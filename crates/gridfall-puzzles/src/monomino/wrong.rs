//! Wrong monomino solvers: the reference's own wells, with one step done wrongly.

use gridfall_harness::{Mistake, Prediction};
use gridfall_model::monomino::{Fall, Game, Solution};
use gridfall_reference::monomino::{Tile, Well, copies};

use Flaw::*;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    OtherFall,
    OneLineLost,
    PaleFirst,
    LostLinesScore,
    SkipsMovedLine,
    PaleLeftBehind,
    PaleCleared,
    SplitsDominoes,
    JoinsNeighbours,
    SlidesAfterFarthest,
    OneWave,
    /// Looks at each line once, from the table on, and lets blocks slide after each full one.
    OnePass,
}

const OF_BOTH: &[(&str, Flaw)] = &[
    ("other-problem", OtherFall),
    ("one-line-lost", OneLineLost),
    ("pale-first", PaleFirst),
    ("lost-lines-score", LostLinesScore),
    ("pale-left-behind", PaleLeftBehind),
    ("pale-left-behind", PaleCleared),
];
const OF_LINES: &[(&str, Flaw)] = &[("skips-moved-line", SkipsMovedLine)];
const OF_BLOCKS: &[(&str, Flaw)] = &[
    ("splits-domino", SplitsDominoes),
    ("joins-neighbours", JoinsNeighbours),
    ("slides-between-lines", SlidesAfterFarthest),
    ("one-wave", OneWave),
    ("one-wave", OnePass),
];

pub(super) fn mistakes(fall: Fall) -> Vec<Mistake<Game>> {
    let own = match fall {
        Fall::Lines => OF_LINES,
        Fall::Blocks => OF_BLOCKS,
    };
    let mistake = |&(name, flaw)| Mistake::predicting(name, move |game| predict(game, fall, flaw));
    OF_BOTH.iter().chain(own).map(mistake).collect()
}

fn predict(game: &Game, fall: Fall, flaw: Flaw) -> Prediction {
    let slides = (fall == Fall::Blocks) != (flaw == OtherFall);
    let mut wells = [Well::default(), Well::default()];
    let mut score = 0;
    for &block in game.blocks() {
        for (well, copy) in wells.iter_mut().zip(copies(block)) {
            // Programs differ in what they do with a block that finds the pale lines taken.
            if well.tiles().any(|tile| copy.contains(&tile)) {
                return Prediction::Unsure;
            }
            well.receive(copy);
            if flaw == PaleFirst {
                lose_lines(well, flaw);
            }
            score += clear_lines(well, slides, flaw);
            score += lose_lines(well, flaw) * usize::from(flaw == LostLinesScore);
        }
    }
    let tiles = wells.iter().flat_map(Well::tiles).count();
    Prediction::Prints(Solution { score, tiles }.to_string())
}

fn clear_lines(well: &mut Well, slides: bool, flaw: Flaw) -> usize {
    let mut score = 0;
    let mut last_removed = 0;
    loop {
        let mut full = well.full_lines();
        if matches!(flaw, SkipsMovedLine | SlidesAfterFarthest) {
            full = full.pop().into_iter().collect();
        }
        if flaw == OnePass {
            full.retain(|&line| line > last_removed);
            full.truncate(1);
        }
        if full.is_empty() {
            return score;
        }
        last_removed = full[0];
        score += full.len();
        well.remove(&full);
        match flaw {
            SplitsDominoes => well.blocks = well.tiles().map(|tile| vec![tile]).collect(),
            JoinsNeighbours => well.blocks = neighbours_in_pairs(well),
            _ => {}
        }
        let mut left_behind = Well::default();
        if flaw == PaleLeftBehind {
            left_behind = well.clone();
            left_behind.remove(&[2, 3, 4, 5]);
            well.remove(&[0, 1]);
        }
        if slides {
            well.slide_blocks();
        } else {
            well.move_along(&full);
        }
        well.blocks.extend(left_behind.blocks);
        if matches!(flaw, SkipsMovedLine | OneWave) {
            return score;
        }
    }
}

fn lose_lines(well: &mut Well, flaw: Flaw) -> usize {
    let mut lost = well.lines_to_lose();
    match flaw {
        OneLineLost => lost.retain(|&line| line == 5),
        PaleCleared => well.remove(&[0, 1]),
        _ => {}
    }
    well.remove(&lost);
    well.move_along(&lost);
    lost.len()
}

fn neighbours_in_pairs(well: &Well) -> Vec<Vec<Tile>> {
    let mut tiles: Vec<Tile> = well.tiles().collect();
    tiles.sort_by_key(|tile| (tile.line, tile.lane));
    let stretches = tiles.chunk_by(|a, b| a.line == b.line && a.lane + 1 == b.lane);
    let pairs = stretches.flat_map(|stretch| stretch.chunks(2));
    pairs.map(<[Tile]>::to_vec).collect()
}
