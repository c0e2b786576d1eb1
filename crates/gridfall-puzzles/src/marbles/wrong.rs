//! Wrong marbles solvers: the usual search, with one flaw switched on at a time. With none, it is
//! the quick rule by which shapes climb.

use std::mem::replace;

use gridfall_harness::{Grid, Mistake};
use gridfall_model::marbles::{BLUE, Game, HOLE, MOST_TILTS, RED, WALL};

use Flaw::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    /// Allows so many tilts.
    Limit(usize),
    RemembersRed,
    SkipsIfRedStays,
    SkipsIfEitherStays,
    EndsAtLoss,
    BothInWins,
    /// Puts the wrong marble in front in these directions.
    WrongInFront(&'static str),
    ShareCell,
}

const MISTAKES: &[(&str, Flaw)] = &[
    ("nine-tilts", Limit(9)),
    ("eleven-tilts", Limit(11)),
    ("no-limit", Limit(usize::MAX)),
    ("remembers-red-alone", RemembersRed),
    ("skips-blue-only-tilt", SkipsIfRedStays),
    ("needs-both-to-move", SkipsIfEitherStays),
    ("ends-when-blue-drops", EndsAtLoss),
    ("blue-follows-red", BothInWins),
    ("wrong-marble-in-front", WrongInFront("UDLR")),
    ("wrong-marble-in-front", WrongInFront("U")),
    ("wrong-marble-in-front", WrongInFront("D")),
    ("wrong-marble-in-front", WrongInFront("L")),
    ("wrong-marble-in-front", WrongInFront("R")),
    ("marbles-share-a-cell", ShareCell),
];

/// The orders in which programs usually try the tilts. Only two flaws depend on it.
const ORDERS: &[&str] = &["UDLR", "DURL", "LRUD", "RLDU", "RLUD", "URDL", "RDLU"];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let mut mistakes = Vec::new();
    for &(name, flaw) in MISTAKES {
        let (most, orders) = match flaw {
            Limit(most) => (most, &ORDERS[..1]),
            RemembersRed | EndsAtLoss => (MOST_TILTS, ORDERS),
            _ => (MOST_TILTS, &ORDERS[..1]),
        };
        for order in orders {
            mistakes.push(Mistake::new(name, move |game: &Game| {
                answer(search(game.board(), most, order, Some(flaw)).tilts)
            }));
        }
    }
    mistakes
}

/// What a program prints for a win of so many tilts, or for none.
pub(super) fn answer(tilts: Option<usize>) -> i64 {
    tilts.map_or(-1, |tilts| tilts as i64)
}

/// What a search has found.
pub(super) struct Searched {
    /// The tilts of the shortest win.
    pub tilts: Option<usize>,
    /// How many positions it has queued.
    pub positions: usize,
}

/// Searches a legal board for a win of at most so many tilts.
pub(super) fn search(board: &Grid, most: usize, order: &str, flaw: Option<Flaw>) -> Searched {
    let has = |wanted| flaw == Some(wanted);
    let cells = &board.cells;
    let find = |piece| cells.iter().position(|&cell| cell == piece).unwrap_or(0);
    let start = [find(RED), find(BLUE)];
    let key = |[red, blue]: [usize; 2]| {
        if has(RemembersRed) {
            red
        } else {
            red * cells.len() + blue
        }
    };
    let mut seen = vec![false; cells.len().pow(2)];
    seen[key(start)] = true;
    let mut queue = vec![(start, 0)];
    let mut done = 0;
    let tilts = 'search: loop {
        let Some(&(before, made)) = queue.get(done).filter(|(_, made)| *made < most) else {
            break None;
        };
        done += 1;
        for way in order.chars() {
            let after = tilt(board, before, way, flaw);
            let [is_red_in, is_blue_in] = after.map(|cell| cells[cell] == HOLE);
            let red_stays = after[0] == before[0];
            let either_stays = red_stays || after[1] == before[1];
            if has(SkipsIfRedStays) && red_stays || has(SkipsIfEitherStays) && either_stays {
                continue;
            }
            if is_red_in && (!is_blue_in || has(BothInWins)) {
                break 'search Some(made + 1);
            }
            if is_blue_in && has(EndsAtLoss) {
                break 'search None;
            }
            if !is_blue_in && !replace(&mut seen[key(after)], true) {
                queue.push((after, made + 1));
            }
        }
    };
    let positions = queue.len();
    Searched { tilts, positions }
}

/// Where red and blue end. Each rolls alone, and if they meet, the one that came farther steps back.
fn tilt(board: &Grid, before: [usize; 2], way: char, flaw: Option<Flaw>) -> [usize; 2] {
    let step = match way {
        'L' => -1,
        'R' => 1,
        'U' => board.width as isize,
        _ => -(board.width as isize),
    };
    let mut after = before;
    for cell in &mut after {
        while board.cells[*cell] != HOLE && board.cells[cell.wrapping_add_signed(step)] != WALL {
            *cell = cell.wrapping_add_signed(step);
        }
    }
    let [red, blue] = after;
    if red == blue && board.cells[red] != HOLE && flaw != Some(ShareCell) {
        let is_blue_behind = blue.abs_diff(before[1]) > red.abs_diff(before[0]);
        let is_swapped = matches!(flaw, Some(WrongInFront(ways)) if ways.contains(way));
        after[usize::from(is_blue_behind != is_swapped)] = red.wrapping_add_signed(-step);
    }
    after
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Generator, Puzzle, Rng, Trace, game_of};
    use gridfall_reference::marbles::shortest_win;

    use super::super::{HORIZON, Marbles};
    use super::search;

    #[test]
    fn with_no_flaw_it_is_the_reference() {
        for index in 0..500 {
            let sample = Generator::legal(Marbles::JUDGE).sample(&mut Rng::seeded(1, index));
            let game = game_of::<Marbles>(&sample.case);
            let win = shortest_win(&game, HORIZON, &mut Trace::off());
            let searched = search(game.board(), HORIZON, "UDLR", None);
            assert_eq!(searched.tilts, win.map(|tilts| tilts.len()), "{game:?}");
        }
    }
}
