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

// Each flaw is explained under its name in the catalogue. A list is the habits of one program.
mistakes! { predict;
    MissKeepsTurn "miss-keeps-turn" => [];
    MissEndsGame "miss-ends-game" => [];
    AlwaysFromLeft "always-from-left" => [];
    FirstFromRight "first-from-right" => [];
    HeightFromTop "height-from-top" => [];
    FarColumnUnreached "far-column-unreached" => [];
    StaleRowEnds "stale-row-ends" => [];
    LastThrowLost "hundredth-throw-lost" => [];
    FallsBeforeThrow "falls-before-throw" => [];
    OnlyFirstFall "only-first-fall" => [];
    FloorHitIgnored "floor-hit-ignored" => [];
    ArrayTooSmall "array-too-small" => [];
    RowIn64Bits "row-in-64-bits" => [];
    DiagonalsJoin "diagonals-join" => [];
    RowsWrapRound "rows-wrap-round" => [];
    RowCheckedAgainstWidth "taller-than-wide" =>
        [],
        [FillsFromFloor],
        [ChecksBounds],
        [FillsFromFloor, ChecksBounds],
        [StartsAtHit],
        [StartsAtHit, ChecksBounds],
        [StartsAtHit, LooksDownFirst, SharesBounds],
        [StartsAtHit, SharesBounds, ChecksBounds];
    ColumnCheckedAgainstHeight "wider-than-tall" =>
        [],
        [FillsFromFloor],
        [ChecksBounds],
        [FillsFromFloor, ChecksBounds],
        [StartsAtHit],
        [StartsAtHit, ChecksBounds],
        [StartsAtHit, LooksDownFirst, SharesBounds],
        [StartsAtHit, SharesBounds, ChecksBounds];
    NeverSearchesDown "never-searches-down" => [], [FillsFromFloor];
    CeilingHolds "ceiling-holds" => [];
    LoneFloorCell "lone-floor-cell" =>
        [],
        [ChecksBounds],
        [MeasuresFirst],
        [StartsAtHit],
        [StartsAtHit, ChecksBounds],
        [StartsAtHit, LooksDownFirst],
        [StartsAtHit, LooksDownFirst, ChecksBounds];
    NeighbourOnFloor "neighbour-on-floor" =>
        [StartsAtHit],
        [StartsAtHit, ChecksBounds],
        [StartsAtHit, LooksDownFirst],
        [StartsAtHit, LooksDownFirst, ChecksBounds];
    OnlyAboveHit "only-above-hit" => [];
    NotBelowHit "not-below-hit" => [];
    ScanSkipsCells "scan-skips-cells" => [], [ScansFromTop];
    ScanSkipsToFarthest "scan-skips-cells" => [], [ScansFromTop];
    VisitedNotReset "visited-not-reset" => [];
    DeepRecursion "deep-recursion" => [];
    QueueTooSmall "queue-too-small" => [];
    MarksLateFromFloor "marks-late" => [];
    MarksLateFromTop "marks-late" => [];
    MarksLateFromHit "marks-late" => [];
    LowestCellsOnly "inner-ledge" => [];
    ColumnScanStops "ledge-above-own-cells" => [];
    StopsAtFirstLedge "below-ledge" => [];
    BottomRowOnly "bottom-row-only" => [];
    OwnCellsBlock "own-cells-block" => [];
    FallsThrough "falls-through-minerals" => [];
    FloorOneHigh "stops-above-floor" => [];
    SticksToSides "sticks-to-sides" => [];
    FallsOneRow "falls-one-row" => [];
    DropCapped "drop-capped" => [];
    ColumnsFall "columns-fall-apart" => [];
    ColumnsFallWhole "columns-fall-apart" => [];
    EveryColumnFalls "columns-fall-apart" => [];
    RowsFall "rows-fall-apart" => [];
    MovedInPlace "moved-in-place" => [];
    MovedInPlaceFromTop "moved-in-place" => [];
    MovedInPlaceFromHit "moved-in-place" => [];
    SizeInOneByte "cluster-size-in-one-byte" => [];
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

fn predict(input: &[Case], flaw: Flaw, habits: &'static [Habit]) -> Prediction {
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
