//! Wrong mineral solvers: one plain program, with one flaw switched on at a time.

mod clusters;
mod cost;
mod falling;

use gridfall_harness::{Case, Grid, Point, Prediction, mistakes};

use super::rule::loose_cells;
use super::to_cave;
use Habit::{
    ChecksBounds, FillsFromFloor, LooksDownFirst, MeasuresFirst, ScansFromTop, SharesBounds,
    StartsAtHit,
};

mistakes! { predict;
    "miss-keeps-turn" => (Flaw::MissKeepsTurn, &[]);
    "miss-ends-game" => (Flaw::MissEndsGame, &[]);
    "always-from-left" => (Flaw::AlwaysFromLeft, &[]);
    "first-from-right" => (Flaw::FirstFromRight, &[]);
    "height-from-top" => (Flaw::HeightFromTop, &[]);
    "far-column-unreached" => (Flaw::FarColumnUnreached, &[]);
    "stale-row-ends" => (Flaw::StaleRowEnds, &[]);
    "hundredth-throw-lost" => (Flaw::LastThrowLost, &[]);
    "falls-before-throw" => (Flaw::FallsBeforeThrow, &[]);
    "only-first-fall" => (Flaw::OnlyFirstFall, &[]);
    "floor-hit-ignored" => (Flaw::FloorHitIgnored, &[]);
    "array-too-small" => (Flaw::ArrayTooSmall, &[]);
    "row-in-64-bits" => (Flaw::RowIn64Bits, &[]);
    "diagonals-join" => (Flaw::DiagonalsJoin, &[]);
    "rows-wrap-round" => (Flaw::RowsWrapRound, &[]);
    "taller-than-wide" =>
        (Flaw::RowCheckedAgainstWidth, &[]),
        (Flaw::RowCheckedAgainstWidth, &[FillsFromFloor]),
        (Flaw::RowCheckedAgainstWidth, &[ChecksBounds]),
        (Flaw::RowCheckedAgainstWidth, &[FillsFromFloor, ChecksBounds]),
        (Flaw::RowCheckedAgainstWidth, &[StartsAtHit]),
        (Flaw::RowCheckedAgainstWidth, &[StartsAtHit, ChecksBounds]),
        (Flaw::RowCheckedAgainstWidth, &[StartsAtHit, LooksDownFirst, SharesBounds]),
        (Flaw::RowCheckedAgainstWidth, &[StartsAtHit, SharesBounds, ChecksBounds]);
    "wider-than-tall" =>
        (Flaw::ColumnCheckedAgainstHeight, &[]),
        (Flaw::ColumnCheckedAgainstHeight, &[FillsFromFloor]),
        (Flaw::ColumnCheckedAgainstHeight, &[ChecksBounds]),
        (Flaw::ColumnCheckedAgainstHeight, &[FillsFromFloor, ChecksBounds]),
        (Flaw::ColumnCheckedAgainstHeight, &[StartsAtHit]),
        (Flaw::ColumnCheckedAgainstHeight, &[StartsAtHit, ChecksBounds]),
        (Flaw::ColumnCheckedAgainstHeight, &[StartsAtHit, LooksDownFirst, SharesBounds]),
        (Flaw::ColumnCheckedAgainstHeight, &[StartsAtHit, SharesBounds, ChecksBounds]);
    "never-searches-down" =>
        (Flaw::NeverSearchesDown, &[]),
        (Flaw::NeverSearchesDown, &[FillsFromFloor]);
    "ceiling-holds" => (Flaw::CeilingHolds, &[]);
    "lone-floor-cell" =>
        (Flaw::LoneFloorCell, &[]),
        (Flaw::LoneFloorCell, &[ChecksBounds]),
        (Flaw::LoneFloorCell, &[MeasuresFirst]),
        (Flaw::LoneFloorCell, &[StartsAtHit]),
        (Flaw::LoneFloorCell, &[StartsAtHit, ChecksBounds]),
        (Flaw::LoneFloorCell, &[StartsAtHit, LooksDownFirst]),
        (Flaw::LoneFloorCell, &[StartsAtHit, LooksDownFirst, ChecksBounds]);
    "neighbour-on-floor" =>
        (Flaw::NeighbourOnFloor, &[StartsAtHit]),
        (Flaw::NeighbourOnFloor, &[StartsAtHit, ChecksBounds]),
        (Flaw::NeighbourOnFloor, &[StartsAtHit, LooksDownFirst]),
        (Flaw::NeighbourOnFloor, &[StartsAtHit, LooksDownFirst, ChecksBounds]);
    "only-above-hit" => (Flaw::OnlyAboveHit, &[]);
    "not-below-hit" => (Flaw::NotBelowHit, &[]);
    "scan-skips-cells" =>
        (Flaw::ScanSkipsCells, &[]),
        (Flaw::ScanSkipsCells, &[ScansFromTop]),
        (Flaw::ScanSkipsToFarthest, &[]),
        (Flaw::ScanSkipsToFarthest, &[ScansFromTop]);
    "visited-not-reset" => (Flaw::VisitedNotReset, &[]);
    "deep-recursion" => (Flaw::DeepRecursion, &[]);
    "queue-too-small" => (Flaw::QueueTooSmall, &[]);
    "marks-late" =>
        (Flaw::MarksLateFromFloor, &[]),
        (Flaw::MarksLateFromTop, &[]),
        (Flaw::MarksLateFromHit, &[]);
    "inner-ledge" => (Flaw::LowestCellsOnly, &[]);
    "ledge-above-own-cells" => (Flaw::ColumnScanStops, &[]);
    "below-ledge" => (Flaw::StopsAtFirstLedge, &[]);
    "bottom-row-only" => (Flaw::BottomRowOnly, &[]);
    "own-cells-block" => (Flaw::OwnCellsBlock, &[]);
    "falls-through-minerals" => (Flaw::FallsThrough, &[]);
    "stops-above-floor" => (Flaw::FloorOneHigh, &[]);
    "sticks-to-sides" => (Flaw::SticksToSides, &[]);
    "falls-one-row" => (Flaw::FallsOneRow, &[]);
    "drop-capped" => (Flaw::DropCapped, &[]);
    "columns-fall-apart" =>
        (Flaw::ColumnsFall, &[]),
        (Flaw::ColumnsFallWhole, &[]),
        (Flaw::EveryColumnFalls, &[]);
    "rows-fall-apart" => (Flaw::RowsFall, &[]);
    "moved-in-place" =>
        (Flaw::MovedInPlace, &[]),
        (Flaw::MovedInPlaceFromTop, &[]),
        (Flaw::MovedInPlaceFromHit, &[]);
    "cluster-size-in-one-byte" => (Flaw::SizeInOneByte, &[]);
}

/// Each is explained under its name in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    MissKeepsTurn,
    MissEndsGame,
    AlwaysFromLeft,
    FirstFromRight,
    HeightFromTop,
    FarColumnUnreached,
    StaleRowEnds,
    LastThrowLost,
    FallsBeforeThrow,
    OnlyFirstFall,
    FloorHitIgnored,
    ArrayTooSmall,
    RowIn64Bits,
    DiagonalsJoin,
    RowsWrapRound,
    RowCheckedAgainstWidth,
    ColumnCheckedAgainstHeight,
    NeverSearchesDown,
    CeilingHolds,
    LoneFloorCell,
    NeighbourOnFloor,
    OnlyAboveHit,
    NotBelowHit,
    ScanSkipsCells,
    ScanSkipsToFarthest,
    VisitedNotReset,
    DeepRecursion,
    QueueTooSmall,
    MarksLateFromFloor,
    MarksLateFromTop,
    MarksLateFromHit,
    LowestCellsOnly,
    ColumnScanStops,
    StopsAtFirstLedge,
    BottomRowOnly,
    OwnCellsBlock,
    FallsThrough,
    FloorOneHigh,
    SticksToSides,
    FallsOneRow,
    DropCapped,
    ColumnsFall,
    ColumnsFallWhole,
    EveryColumnFalls,
    RowsFall,
    MovedInPlace,
    MovedInPlaceFromTop,
    MovedInPlaceFromHit,
    SizeInOneByte,
}

/// The program crashed.
struct Crash;

impl From<Crash> for Prediction {
    fn from(_: Crash) -> Prediction {
        Prediction::Crashes
    }
}

/// Ways of writing the program that change only how a flaw shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    /// It fills from the floor and takes all the rest for one cluster, and not each in turn.
    FillsFromFloor,
    /// It looks only at the clusters beside the broken cell.
    StartsAtHit,
    /// It takes those below, above, right and left, and not above, left, right and below.
    LooksDownFirst,
    /// It scans the cave in the order of the input, and not from the floor up.
    ScansFromTop,
    /// One test says whether a cell is a mineral inside the cave, for the search and for the fall.
    SharesBounds,
    /// Its language stops it when it steps outside the cave, so nothing is silently lost there.
    ChecksBounds,
    /// It does not move a cluster that has no room to fall.
    MeasuresFirst,
}

struct Program {
    flaw: Flaw,
    habits: &'static [Habit],
    cave: Grid,
    visited: Grid,
    /// For each side and row, how many cells the last stick passed.
    passed: [Vec<usize>; 2],
    has_dropped: bool,
}

fn predict(input: &[Case], (flaw, habits): (Flaw, &'static [Habit])) -> Prediction {
    if let Flaw::MarksLateFromFloor | Flaw::MarksLateFromTop | Flaw::MarksLateFromHit = flaw {
        return cost::predict(&input[0], flaw);
    }
    match play(&input[0], flaw, habits) {
        Ok(cave) => Prediction::Prints(to_cave(&cave).to_string()),
        Err(ending) => ending,
    }
}

/// The cave at the end, or else what happens in its place.
fn play(case: &Case, flaw: Flaw, habits: &'static [Habit]) -> Result<Grid, Prediction> {
    let mut program = Program::read(case, flaw, habits)?;
    let count = case.moves.len();
    let mut from_right = flaw == Flaw::FirstFromRight;
    for (index, &row) in case.moves.iter().enumerate() {
        if flaw == Flaw::LastThrowLost && index == 99 {
            break;
        }
        let hit = program.strike(row, from_right);
        match (hit, flaw) {
            (None, Flaw::MissEndsGame) => break,
            (None, Flaw::MissKeepsTurn) => continue,
            (None, _) | (Some((_, 0)), Flaw::FloorHitIgnored) => {}
            (_, Flaw::FallsBeforeThrow) if index + 1 == count => {}
            (_, Flaw::OnlyFirstFall) if program.has_dropped => {}
            (_, Flaw::EveryColumnFalls) => program.cave.close_gaps(),
            (Some(hit), _) => {
                if let Some(cluster) = program.find_loose(hit)? {
                    program.let_fall(cluster, hit)?;
                    program.has_dropped = true;
                    // Programs part ways over the scraps that this leaves in the air.
                    if index + 1 < count
                        && program.erases_as_it_moves()
                        && !loose_cells(&program.cave).is_empty()
                    {
                        return Err(Prediction::Unsure);
                    }
                }
            }
        }
        from_right = !from_right && flaw != Flaw::AlwaysFromLeft;
    }
    Ok(program.cave)
}

impl Program {
    fn read(case: &Case, flaw: Flaw, habits: &'static [Habit]) -> Result<Program, Crash> {
        let mut cave = case.grid.clone();
        let Grid { width, height, .. } = cave;
        match flaw {
            Flaw::ArrayTooSmall if width.max(height) >= 100 => return Err(Crash),
            Flaw::RowIn64Bits => cave.fill(64..=width, 0..=height, 0),
            _ => {}
        }
        Ok(Program {
            flaw,
            habits,
            cave,
            visited: Grid::new(width, height),
            passed: [vec![0; height], vec![0; height]],
            has_dropped: false,
        })
    }

    fn has(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }

    fn erases_as_it_moves(&self) -> bool {
        matches!(
            self.flaw,
            Flaw::MovedInPlace | Flaw::MovedInPlaceFromTop | Flaw::MovedInPlaceFromHit
        )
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
