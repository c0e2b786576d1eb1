//! The depth-first search for a line that makes one tile in a given number of moves.
//!
//! The rules here rely on what `solver` has shown before: no shorter line makes that tile. So a
//! line that reaches a board later than another does can be dropped.
//!
//! A *line* is a sequence of moves. A tile is *useful* while it can still become part of the
//! target, and *the bound* drops a move after which the useful tiles add up to less than that.

use gridfall_model::tiles::Direction;

use super::backend::Joins;
use super::position::{Axis, MOVES, Position, axis_and_end};
use super::table::Table;
use crate::switches::{Switch, Switches};

/// With fewer moves left, searching a board again costs less than storing it.
const TABLE_FROM_MOVES_LEFT: u8 = 7;
/// With more moves left after it, so many tiles are useful that a preview seldom pays.
const PREVIEW_UP_TO_MOVES_LEFT: u8 = 3;
/// About a thirtieth of a millisecond on a board of 20x20.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// Can `moves` moves make a tile of 2 to the power `target`?
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) start: &'a Position,
    pub(super) target: u8,
    pub(super) moves: u8,
    /// Only lines that begin with these moves count.
    pub(super) opening: &'a [Direction],
    pub(super) should_stop: &'a (dyn Fn() -> bool + Sync),
}

impl Question<'_> {
    /// The exponent of the smallest tile that can still become part of the target. A move doubles
    /// a tile at most once.
    fn smallest_useful(&self, moves_left: u8) -> u8 {
        self.target.saturating_sub(moves_left)
    }
}

/// The search was told to stop before it had an answer.
pub(super) struct Stopped;

/// A line that makes the tile, or nothing if there is none.
pub(super) type Answer = Result<Option<Vec<Direction>>, Stopped>;

/// What the search knows about a board beside its tiles.
#[derive(Clone, Copy)]
struct Node {
    moves_left: u8,
    /// The sum of the tiles that can still become part of the target.
    useful_sum: u64,
    /// The axis of the last move, if no move along it is needed next.
    idle_axis: Option<Axis>,
}

/// One thread's share of a search. Its table stays true from one question to the next, because
/// the target never falls.
pub(super) struct Worker {
    switches: Switches,
    pub(super) table: Table,
    pub(super) nodes: u64,
}

impl Worker {
    pub(super) fn new(switches: Switches) -> Worker {
        Worker {
            switches,
            table: Table::default(),
            nodes: 0,
        }
    }

    /// Finds the first line that makes the tile, in the order left, right, up, down.
    pub(super) fn answer(&mut self, question: &Question<'_>) -> Answer {
        let smallest = question.smallest_useful(question.moves);
        let useful = question
            .start
            .values()
            .filter(|&tile| tile >= 1 << smallest);
        let root = Node {
            moves_left: question.moves,
            useful_sum: useful.sum(),
            idle_axis: None,
        };
        let mut scratch = vec![question.start.clone(); usize::from(question.moves)];
        self.visit(question, question.start, root, &mut scratch)
    }

    fn visit(
        &mut self,
        question: &Question<'_>,
        position: &Position,
        node: Node,
        scratch: &mut [Position],
    ) -> Answer {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (question.should_stop)() {
            return Err(Stopped);
        }
        let target = 1 << question.target;
        let Some((next, scratch)) = scratch.split_first_mut() else {
            return Ok((position.largest() >= target).then(Vec::new));
        };
        let depth = usize::from(question.moves - node.moves_left);
        let forced = question.opening.get(depth);
        // Within the opening only one move is tried, which the table must not take for all four.
        if forced.is_none() && self.has_seen(position, node.moves_left) {
            return Ok(None);
        }
        // The target is made of useful tiles alone, so they must add up to it. A join keeps their
        // sum, and all that a move loses is the smallest of them that find no partner. That is
        // known without sliding, so a last move is only made if it wins.
        let smallest = question.smallest_useful(node.moves_left);
        let unpaired = match smallest {
            0 => [0; 2],
            _ => position.backend.count_unpaired(position.grids(), smallest),
        };
        for (axis, directions) in MOVES {
            let mut child = Node {
                moves_left: node.moves_left - 1,
                useful_sum: node.useful_sum - (u64::from(unpaired[axis as usize]) << smallest),
                idle_axis: None,
            };
            if child.useful_sum < target && !self.switches.has(Switch::NoBound) {
                continue;
            }
            if node.idle_axis == Some(axis) && !self.switches.has(Switch::NoIdleAxis) {
                continue;
            }
            let is_hopeless = self.preview(question, position, axis, child);
            for direction in directions {
                let (_, towards) = axis_and_end(direction);
                if is_hopeless[towards as usize] || forced.is_some_and(|&only| only != direction) {
                    continue;
                }
                // The line without a move that changes nothing is shorter, and ends alike.
                let Some(joins) = position.slide(direction, next) else {
                    continue;
                };
                child.idle_axis = leaves_axis_idle(direction, joins).then_some(axis);
                if let Some(mut line) = self.visit(question, next, child, scratch)? {
                    line.insert(0, direction);
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    /// For a move towards each end of `axis`, whether the bound would prune all moves of `child`.
    /// Near the end few tiles are useful, and seeing where those land is much cheaper than the move.
    fn preview(
        &self,
        question: &Question<'_>,
        position: &Position,
        axis: Axis,
        child: Node,
    ) -> [bool; 2] {
        let smallest = question.smallest_useful(child.moves_left);
        let is_near_end = (1..=PREVIEW_UP_TO_MOVES_LEFT).contains(&child.moves_left);
        let is_off = self.switches.has(Switch::NoPreview) || self.switches.has(Switch::NoBound);
        if !is_near_end || smallest == 0 || is_off {
            return [false; 2];
        }
        let grid = position.grids()[axis as usize];
        // How many of the smallest useful tiles can be lost with the target still in reach.
        let spare = (child.useful_sum - (1 << question.target)) >> smallest;
        let spare = u32::try_from(spare).unwrap_or(u32::MAX);
        position.backend.preview(grid, smallest, spare)
    }

    /// Notes the board, and says whether it was met before with at least as many moves left. Then
    /// it can be skipped: that search failed, or is still going on higher up this line, or was cut
    /// short by a line that won, and the target has since risen out of its reach.
    fn has_seen(&mut self, position: &Position, moves_left: u8) -> bool {
        let worth_storing = moves_left >= TABLE_FROM_MOVES_LEFT || self.switches.has(Switch::Eager);
        worth_storing
            && !self.switches.has(Switch::NoTable)
            && !self.table.visit(position.grid(), moves_left)
    }
}

/// Whether the lines that go on along the axis of this move are all matched by others.
fn leaves_axis_idle(direction: Direction, joins: Joins) -> bool {
    // With no join, no equal tiles face along the axis. The same move again changes nothing, and
    // the opposite one could have been made in its place.
    if !joins.any {
        return true;
    }
    // With no three in a run, a move and its opposite leave the same tiles in the same order. Any
    // next move along the axis makes one board of the two, so it need only follow the earlier.
    let is_later = MOVES.iter().any(|&(_, [_, later])| later == direction);
    is_later && !joins.has_triple
}
