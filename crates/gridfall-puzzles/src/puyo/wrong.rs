//! Wrong puyo solvers: one plain program, with one flaw switched on at a time.
//!
//! What a flaw does often depends on the order in which a program scans and searches, so a kind of
//! mistake is listed once for each usual style in which it gives other answers.

use gridfall_harness::{Grid, Mistake, Point, Prediction, neighbours};
use gridfall_model::puyo::{Field, Game};

use super::shapes::groups::POPS;
use crate::mistakes::catalogue;
use Flaw::*;
use Scan::*;

/// A program that has not ended after so many steps never does.
const ENDLESS: usize = 100;

/// Each is explained in the messages, under the name of its mistake.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    /// It never searches in the directions with these initials.
    Skips(&'static str),
    /// It searches only right, and the way that it scans.
    SearchesForwards,
    CountsGroups,
    OneGroup,
    OneGroupAColour,
    FallsAtOnce,
    FallsAndCounts,
    CountsLastLook,
    MostSteps(usize),
    MeasuresPath,
    Diagonals,
    WrapsRows,
    WrapsBelowZero,
    NeverEntersTop,
    NeverEntersLeft,
    NeverEntersEither,
    MarksKept,
    CountKept,
    ListKept,
    Fewest(usize),
    ExactlyFour,
    RemovesFour,
    StopsAtFour,
    Ignores(u8),
    TopRowStays,
    TopRowCopied,
    TopRowLost,
    FallsOneRow,
    OnlyLowestFalls,
    ClosesOneGap,
    FallReverses,
    LastColumnStays,
}

/// A flaw, and the ways of writing the program that change only how it shows.
#[derive(Clone, Copy)]
struct Program {
    flaw: Flaw,
    scan: Scan,
    /// The initials of the directions in which it searches, in their order.
    directions: &'static str,
    /// Whether it searches by recursion, and not with a queue.
    is_deep: bool,
    /// Whether each search starts with no cell marked.
    is_forgetful: bool,
}

/// The order in which it looks for the start of a group.
#[derive(Clone, Copy, PartialEq)]
enum Scan {
    Downwards,
    Upwards,
    ByColumns,
}

const FLAWS: &[(&str, Flaw)] = &[
    ("counts-groups", CountsGroups),
    ("one-group-a-step", OneGroup),
    ("one-group-a-colour", OneGroupAColour),
    ("falls-between-groups", FallsAtOnce),
    ("falls-between-groups", FallsAndCounts),
    ("counts-last-look", CountsLastLook),
    ("chain-cut-short", MostSteps(10)),
    ("chain-cut-short", MostSteps(12)),
    ("chain-cut-short", MostSteps(15)),
    ("chain-cut-short", MostSteps(16)),
    ("chain-cut-short", MostSteps(17)),
    ("measures-path", MeasuresPath),
    ("no-upward-search", Skips("U")),
    ("no-downward-search", Skips("D")),
    ("searches-sideways-only", Skips("UD")),
    ("no-leftward-search", Skips("L")),
    ("no-rightward-search", Skips("R")),
    ("searches-forwards-only", SearchesForwards),
    ("joins-diagonals", Diagonals),
    ("search-wraps-round", WrapsRows),
    ("search-wraps-round", WrapsBelowZero),
    ("edge-not-searched", NeverEntersTop),
    ("edge-not-searched", NeverEntersLeft),
    ("edge-not-searched", NeverEntersEither),
    ("marks-not-cleared", MarksKept),
    ("small-groups-add-up", CountKept),
    ("small-groups-removed", ListKept),
    ("three-pop", Fewest(3)),
    ("four-stay", Fewest(5)),
    ("exactly-four", ExactlyFour),
    ("removes-only-four", RemovesFour),
    ("removes-only-four", StopsAtFour),
    ("colour-left-out", Ignores(4)),
    ("colour-left-out", Ignores(5)),
    ("top-row-stays", TopRowStays),
    ("top-row-stays", TopRowLost),
    ("top-row-copied", TopRowCopied),
    ("falls-one-row", FallsOneRow),
    ("only-lowest-falls", OnlyLowestFalls),
    ("closes-one-gap", ClosesOneGap),
    ("fall-reverses-column", FallReverses),
    ("last-column-stays", LastColumnStays),
];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    catalogue(FLAWS, variants, predict)
}

/// The usual programs in which a flaw gives other answers.
fn variants(flaw: Flaw) -> Vec<Program> {
    // How many of the scans, the kinds of search and the orders below make a difference to it.
    let (scans, searches, orders) = match flaw {
        OneGroup => (3, 1, 1),
        OneGroupAColour | CountKept | ListKept => (2, 1, 1),
        FallsAtOnce => (3, 2, 1),
        FallsAndCounts | Skips(_) | SearchesForwards => (2, 2, 1),
        MeasuresPath => (2, 4, 1),
        RemovesFour | StopsAtFour => (2, 4, 5),
        _ => (1, 1, 1),
    };
    let mut programs = Vec::new();
    for &scan in &[Downwards, Upwards, ByColumns][..scans] {
        // A queue and then recursion, each with marks that last and with fresh ones.
        for &(is_deep, is_forgetful) in
            &[(false, false), (false, true), (true, false), (true, true)][..searches]
        {
            // The rows behind it are marked, so this is the same as searching only sideways.
            if let (Skips("D"), Downwards, false) | (Skips("U"), Upwards, false) =
                (flaw, scan, is_forgetful)
            {
                continue;
            }
            for directions in &["UDLR", "DURL", "RDLU", "RLDU", "LRUD"][..orders] {
                programs.push(Program {
                    flaw,
                    scan,
                    directions,
                    is_deep,
                    is_forgetful,
                });
            }
        }
    }
    programs
}

fn predict(game: &Game, program: Program) -> Prediction {
    let flaw = program.flaw;
    let mut field = game.field().grid().clone();
    let mut marks = Grid::new(field.width, field.height);
    let mut count = usize::from(flaw == CountsLastLook);
    for step in 0..ENDLESS {
        if flaw != MarksKept {
            marks.cells.fill(0);
        }
        let groups = program.pop(&mut field, &mut marks);
        if groups == 0 || flaw == MostSteps(step) {
            return Prediction::Prints(count.to_string());
        }
        count += match flaw {
            CountsGroups | FallsAndCounts => groups,
            _ => 1,
        };
        program.fall(&mut field);
    }
    Prediction::Exhausts
}

impl Program {
    /// One scan of the field. Gives the number of groups that it removed.
    fn pop(self, field: &mut Grid, marks: &mut Grid) -> usize {
        let mut starts: Vec<Point> = field.points_from_top().collect();
        match self.scan {
            Downwards => {}
            Upwards => starts.sort_by_key(|&(_, y)| y),
            ByColumns => starts.sort_by_key(|&(x, _)| x),
        }
        let mut popped = Vec::new();
        let mut in_small_groups = Vec::new();
        for start in starts {
            let colour = field.get(start);
            if self.is_forgetful {
                marks.cells.fill(0);
            }
            let is_passed_over = match self.flaw {
                OneGroup => !popped.is_empty(),
                OneGroupAColour => popped.contains(&colour),
                flaw => flaw == Ignores(colour),
            };
            if colour == 0 || marks.get(start) != 0 || is_passed_over {
                continue;
            }
            let mut found = self.search(field, marks, start);
            let pops = match self.flaw {
                MeasuresPath => found.iter().any(|&point| marks.get(point) >= POPS as u8),
                CountKept => found.len() + in_small_groups.len() >= POPS,
                Fewest(fewest) => found.len() >= fewest,
                ExactlyFour => found.len() == POPS,
                _ => found.len() >= POPS,
            };
            if !pops {
                in_small_groups.extend(found);
                continue;
            }
            match self.flaw {
                RemovesFour => found.truncate(POPS),
                CountKept | ListKept => found.append(&mut in_small_groups),
                _ => {}
            }
            for point in found {
                field.set(point, 0);
            }
            popped.push(colour);
            if let FallsAtOnce | FallsAndCounts = self.flaw {
                field.close_gaps();
            }
        }
        popped.len()
    }

    /// The cells of a group. Each is marked with the length of the path by which the search came.
    fn search(self, field: &Grid, marks: &mut Grid, start: Point) -> Vec<Point> {
        let mut found = Vec::new();
        let mut waiting = vec![(start, 1)];
        while !waiting.is_empty() {
            let (point, path) = waiting.remove(0);
            let is_new = field.get(point) == field.get(start) && marks.get(point) == 0;
            if is_new && !(self.flaw == StopsAtFour && found.len() == POPS) {
                marks.set(point, path);
                found.push(point);
                let place = if self.is_deep { 0 } else { waiting.len() };
                let next = self.next_to(point).into_iter().map(|near| (near, path + 1));
                waiting.splice(place..place, next);
            }
        }
        found
    }

    fn next_to(self, (x, y): Point) -> Vec<Point> {
        let right = Field::WIDTH - 1;
        let top = Field::HEIGHT - 1;
        let skipped = match self.flaw {
            Skips(initials) => initials,
            SearchesForwards if self.scan == Upwards => "DL",
            SearchesForwards => "UL",
            _ => "",
        };
        let all = neighbours((x, y));
        // `neighbours` gives them in the order up, left, right, down.
        let mut next: Vec<Point> = self
            .directions
            .chars()
            .filter(|&initial| !skipped.contains(initial))
            .filter_map(|initial| Some(all["ULRD".find(initial)?]))
            .collect();
        match self.flaw {
            Diagonals => {
                for (x, _) in [all[1], all[2]] {
                    next.extend([(x, y + 1), (x, y.wrapping_sub(1))]);
                }
            }
            WrapsRows if x == 0 => next.push((right, y + 1)),
            WrapsRows if x == right => next.push((0, y.wrapping_sub(1))),
            WrapsBelowZero => {
                next.extend((x == 0).then_some((right, y)));
                next.extend((y == top).then_some((x, 0)));
            }
            NeverEntersTop => next.retain(|&(_, y)| y != top),
            NeverEntersLeft => next.retain(|&(x, _)| x != 0),
            NeverEntersEither => next.retain(|&(x, y)| x != 0 && y != top),
            _ => {}
        }
        next
    }

    fn fall(self, field: &mut Grid) {
        // Turned and mirrored, a grid has its columns for rows.
        let mut columns = field.turned().mirrored();
        let falling = field.width - usize::from(self.flaw == LastColumnStays);
        for column in columns.cells.chunks_mut(field.height).take(falling) {
            self.fall_in(column);
        }
        *field = columns.turned().mirrored();
    }

    /// A column is given from the floor.
    fn fall_in(self, column: &mut [u8]) {
        let top = column.len() - 1;
        let highest = column[top];
        let is_gap = |&colour: &u8| colour == 0;
        let Some(gap) = column.iter().position(is_gap) else {
            return;
        };
        match self.flaw {
            FallsOneRow => column[gap..].rotate_left(1),
            ClosesOneGap => {
                let depth = column[gap..].iter().copied().take_while(is_gap).count();
                column[gap..].rotate_left(depth);
            }
            OnlyLowestFalls => {
                for y in (0..top).rev() {
                    if column[y] == 0 {
                        column.swap(y, y + 1);
                    }
                }
            }
            TopRowStays | TopRowLost => column[..top].sort_by_key(is_gap),
            _ => column.sort_by_key(is_gap),
        }
        let puyos = column.partition_point(|&colour| colour != 0);
        match self.flaw {
            TopRowLost => column[top] = 0,
            TopRowCopied => column[puyos..].fill(highest),
            FallReverses => column[..puyos].reverse(),
            _ => {}
        }
    }
}
