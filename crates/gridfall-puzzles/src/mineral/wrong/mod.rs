//! Wrong mineral solvers: one plain program, with one flaw switched on at a time.

mod clusters;
mod falling;

use gridfall_model::mineral::Game;

use super::{to_cave, to_grid};
use crate::draft::{Grid, Point};
use crate::mistake::catalogue;

catalogue! { Game, output;
    MissKeepsTurn "miss-keeps-turn"
        "The side changes only after a hit, but a stick that meets nothing uses its turn too."
    MissEndsGame "miss-ends-game"
        "The throws after one that meets nothing are not played."
    AlwaysFromLeft "always-from-left"
        "Every stick comes from the left, but the sides take turns."
    FirstFromRight "first-from-right"
        "The first stick comes from the right, but it should come from the left."
    HeightFromTop "height-from-top"
        "Heights are counted from the top row, but height 1 is the bottom row."
    FarColumnUnreached "far-column-unreached"
        "A stick from the right stops one column early, and never meets the leftmost."
    StaleRowEnds "stale-row-ends"
        "A stick starts where the last one in its row hit, and passes what has fallen there since."
    LastThrowLost "hundredth-throw-lost"
        "There is room for only 99 throws, but there may be 100."
    FallsBeforeThrow "falls-before-throw"
        "Clusters fall before each throw and not after it, so the last fall never happens."
    OnlyFirstFall "only-first-fall"
        "After one cluster has fallen, something is not reset and no other ever falls."
    FloorHitIgnored "floor-hit-ignored"
        "Nothing is looked for after a hit in the bottom row, but that can cut a cluster loose too."
    ArrayTooSmall "array-too-small"
        "The array is one short for a cave of 100 rows or 100 columns."
    RowIn64Bits "row-in-64-bits"
        "A row is kept in 64 bits, but it may have 100 cells."

    DiagonalsJoin "diagonals-join"
        "Minerals that touch at a corner count as one cluster, but they must share an edge."
    RowsWrapRound "rows-wrap-round"
        "The search steps off the side of the cave and comes back in on the other side."
    RowCheckedAgainstWidth "taller-than-wide"
        "A row is checked against the number of columns, which fails in a cave taller than wide."
    ColumnCheckedAgainstHeight "wider-than-tall"
        "A column is checked against the number of rows, which fails in a cave wider than tall."
    NeverSearchesDown "never-searches-down"
        "The search from the floor never steps down, so whatever hangs is taken for loose."
    CeilingHolds "ceiling-holds"
        "A cluster that touches the top row stays there, but only the floor holds a cluster."
    LoneFloorCell "lone-floor-cell"
        "A single mineral on the floor is taken for loose, as only the cells reached from it are checked."
    NeighbourOnFloor "neighbour-on-floor"
        "The search from the broken cell's neighbour overlooks that the neighbour itself is on the floor."
    OnlyAboveHit "only-above-hit"
        "Only the cluster above the broken cell is checked, but one beside or below it can come loose too."
    NotBelowHit "not-below-hit"
        "The cluster below the broken cell is not checked, but it may have been hanging from it."
    ScanSkipsCells "scan-skips-cells"
        "The flood fill overwrites the position of the scan around it, so some clusters are never seen."
    VisitedNotReset "visited-not-reset"
        "The visited marks of one throw are still there at the next."
    DeepRecursion "deep-recursion"
        "A recursive flood fill goes more than 1,000 calls deep, which is past Python's default limit."
    QueueTooSmall "queue-too-small"
        "The flood fill has room for about 5,000 cells, but a cluster may have 10,000."

    LowestCellsOnly "inner-ledge"
        "The drop is measured only from each column's lowest cell, but a higher one can catch on a ledge."
    ColumnScanStops "ledge-above-own-cells"
        "The scan of a column stops at the cluster's own cells, and misses a ledge higher up."
    BottomRowOnly "bottom-row-only"
        "The drop is measured only from the cluster's bottom row, but a higher cell can land first."
    OwnCellsBlock "own-cells-block"
        "A cluster with a gap in a column is stopped by its own cells below the gap."
    FallsThrough "falls-through-minerals"
        "A cluster always falls to the floor, through any minerals in its way."
    FloorOneHigh "stops-above-floor"
        "A cluster that should reach the floor stops one row above it."
    SticksToSides "sticks-to-sides"
        "A falling cluster is glued to what it passes, but touching sideways does not stop it."
    FallsOneRow "falls-one-row"
        "A cluster falls one row for each throw, but it should fall until it lands."
    DropCapped "drop-capped"
        "The search for the shortest drop starts from too small a number, so a long fall ends early."
    ColumnsFall "columns-fall-apart"
        "Each column of a cluster falls on its own, but a cluster keeps its shape."
    RowsFall "rows-fall-apart"
        "Each row of a cluster falls on its own, but a cluster keeps its shape."
    MovedInPlace "moved-in-place"
        "Cells are moved one by one from the top, so a moved cell is erased by the next."
    SizeInOneByte "cluster-size-in-one-byte"
        "The cells of a falling cluster are counted in 8 bits, so a large one moves only in part."
}

/// The program crashed.
struct Crash;

struct Program {
    flaw: Flaw,
    cave: Grid,
    visited: Grid,
    /// For each side and row, how many cells the last stick passed.
    passed: [Vec<usize>; 2],
    has_dropped: bool,
}

fn output(file: &[Game], flaw: Flaw) -> Option<String> {
    let caves = file.iter().map(|game| play(game, flaw).ok());
    caves
        .map(|cave| Some(to_cave(&cave?).to_string()))
        .collect()
}

fn play(game: &Game, flaw: Flaw) -> Result<Grid, Crash> {
    let mut program = Program::read(game, flaw)?;
    let count = game.throws().len();
    let mut from_right = flaw == Flaw::FirstFromRight;
    for (index, throw) in game.throws().enumerate() {
        if flaw == Flaw::LastThrowLost && index == 99 {
            break;
        }
        let hit = program.strike(throw.row, from_right);
        match (hit, flaw) {
            (None, Flaw::MissEndsGame) => break,
            (None, Flaw::MissKeepsTurn) => continue,
            (None, _) | (Some((_, 0)), Flaw::FloorHitIgnored) => {}
            (_, Flaw::FallsBeforeThrow) if index + 1 == count => {}
            (_, Flaw::OnlyFirstFall) if program.has_dropped => {}
            (Some(hit), _) => {
                if let Some(cluster) = program.find_loose(hit)? {
                    program.let_fall(cluster);
                    program.has_dropped = true;
                }
            }
        }
        from_right = !from_right && flaw != Flaw::AlwaysFromLeft;
    }
    Ok(program.cave)
}

impl Program {
    fn read(game: &Game, flaw: Flaw) -> Result<Program, Crash> {
        let mut cave = to_grid(game.cave());
        let Grid { width, height, .. } = cave;
        match flaw {
            Flaw::ArrayTooSmall if width.max(height) >= 100 => return Err(Crash),
            Flaw::RowIn64Bits => cave.fill(64..=width, 0..=height, 0),
            _ => {}
        }
        Ok(Program {
            flaw,
            cave,
            visited: Grid::new(width, height),
            passed: [vec![0; height], vec![0; height]],
            has_dropped: false,
        })
    }

    fn strike(&mut self, row: usize, from_right: bool) -> Option<Point> {
        let Grid { width, height, .. } = self.cave;
        let y = if self.flaw == Flaw::HeightFromTop {
            height - 1 - row
        } else {
            row
        };
        let passed = &mut self.passed[usize::from(from_right)][y];
        let steps = match self.flaw {
            Flaw::StaleRowEnds => *passed..width,
            Flaw::FarColumnUnreached if from_right => 0..width - 1,
            _ => 0..width,
        };
        let (step, hit) = steps
            .map(|step| (step, (if from_right { width - 1 - step } else { step }, y)))
            .find(|&(_, point)| self.cave.get(point) != 0)?;
        *passed = step;
        self.cave.set(hit, 0);
        Some(hit)
    }
}
