//! The exact search for a game of few balls: all positions at one depth, and then the next.
//!
//! Following one chain is slow, as each step waits for the last and the end is a mispredicted
//! branch. Here the chains of many positions take their steps by turns, with no such branch. It
//! tries the same shots as the depth-first search, and returns the same line.
//!
//! A *shot* is the balls that dig down one column and set off its top bomb, a brick of 2 or more.
//! Its *shaft* is that bomb and the cells above. A *last* shot takes every ball in hand, and a
//! *line* is the columns of the balls in order.

use std::any::Any;
use std::cell::Cell;
use std::mem;
use std::ops::RangeInclusive;
use std::sync::atomic::Ordering;

use gridfall_model::bricks::{Flags, Solution};

use super::position::Position;
use super::shared::rank;
use super::shots::Shots;
use super::sleeping::Sleeping;
use crate::bits::{length, ones};
use crate::bricks::context::Context;
use crate::bricks::layout::{Chain, Layout};
use crate::switches::{Switch, Switches};

/// The judge's limit. With [`MOST_COLUMNS`], all positions then fit in a few megabytes.
const MOST_BALLS: usize = 4;
const MOST_COLUMNS: usize = 16;

thread_local! {
    /// The last search, for its lists. Allocating them would add a tenth to a short one.
    static SPARE: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

pub(super) fn suits<L: Layout>(start: &Position<L>) -> bool {
    L::SIDE <= MOST_COLUMNS && (1..=MOST_BALLS).contains(&start.balls)
}

/// The first best line, of a game that it [`suits`].
#[inline(always)]
pub(super) fn search<L: Layout>(start: &Position<L>, context: &Context<'_>) -> Solution {
    let spare = SPARE.take().and_then(|spare| spare.downcast().ok());
    let mut search: Box<BreadthFirst<L>> = spare.unwrap_or_default();
    search.run(start, context.switches);
    if let Some(work) = context.work {
        work.fetch_add(search.nodes.len(), Ordering::Relaxed);
    }
    // A rank has the bricks that remain in its high half, and the line in its low half.
    let remaining = (search.best >> 32) as usize;
    let line = Line(search.best as u32);
    SPARE.set(Some(search));

    let mut columns = Vec::with_capacity(start.balls);
    columns.extend(line.columns());
    if columns.len() < start.balls {
        // Only the wall that is left shows where spare balls can go.
        columns = start.play_out_balls(&columns).columns;
    }
    Solution::new(remaining, columns, true, Flags::default())
}

/// A byte for each ball, with the first in the highest byte and 0 for none. The byte is the column
/// plus 1 in a last shot, and `MOST_COLUMNS` more in any other. So as numbers, lines are in the
/// order in which the depth-first search meets them.
#[derive(Clone, Copy)]
struct Line(u32);

impl Line {
    /// With a shot of so many balls.
    #[inline(always)]
    fn then(self, column: usize, balls: usize) -> Line {
        self.with_bytes((MOST_COLUMNS + 1 + column) as u8, balls)
    }

    /// With a shot that takes every ball in hand. Such shots are tried before the others.
    #[inline(always)]
    fn then_last(self, column: usize, balls: usize) -> Line {
        self.with_bytes(1 + column as u8, balls)
    }

    #[inline(always)]
    fn with_bytes(self, byte: u8, count: usize) -> Line {
        let bytes = u32::from_be_bytes([byte; 4]) << (32 - 8 * count);
        let used = 4 - self.0.trailing_zeros() / 8;
        Line(self.0 | bytes >> (8 * used))
    }

    fn columns(self) -> impl Iterator<Item = usize> {
        let bytes = self.0.to_be_bytes().into_iter().filter(|&byte| byte != 0);
        bytes.map(|byte| usize::from(byte - 1) % MOST_COLUMNS)
    }
}

#[derive(Clone)]
struct Node<L> {
    position: Position<L>,
    sleeping: Sleeping<L>,
    line: Line,
}

/// A chain, and where it was started.
struct Job<L> {
    chain: Chain<L>,
    node: usize,
    column: usize,
}

struct BreadthFirst<L> {
    switches: Switches,
    /// The columns after these have no bomb of 3 or more.
    far_columns: usize,
    nodes: Vec<Node<L>>,
    jobs: Vec<Job<L>>,
    /// The jobs whose chains have not ended.
    open: Vec<usize>,
    /// For each node, no last shot has a lower rank than this.
    bounds: Vec<u64>,
    /// The [`rank`] of the best line so far.
    best: u64,
}

impl<L> Default for BreadthFirst<L> {
    fn default() -> Self {
        BreadthFirst {
            switches: Switches::default(),
            far_columns: 0,
            nodes: Vec::new(),
            jobs: Vec::new(),
            open: Vec::new(),
            bounds: Vec::new(),
            best: 0,
        }
    }
}

impl<L: Layout> BreadthFirst<L> {
    #[inline(always)]
    fn run(&mut self, start: &Position<L>, switches: Switches) {
        self.switches = switches;
        self.far_columns = length(start.wall.far_reaching().columns());
        self.best = rank(start.score(), 0);
        self.nodes.clear();
        self.nodes.push(Node {
            position: start.clone(),
            sleeping: Sleeping::none(),
            line: Line(0),
        });
        let mut expanded = 0;
        while expanded < self.nodes.len() {
            let first = mem::replace(&mut expanded, self.nodes.len());
            self.expand_from(first);
        }

        self.bound_last_shots();
        // A good line that is known early rules out most of the others.
        let lowest = self
            .bounds
            .iter()
            .fold(u64::MAX, |lowest, &bound| lowest.min(bound));
        self.try_last_shots(lowest..=lowest);
        self.try_last_shots(lowest + 1..=self.best);
    }

    /// Plays the shots that leave a ball in hand, from this node and those after it.
    #[inline(always)]
    fn expand_from(&mut self, first: usize) {
        for index in first..self.nodes.len() {
            let Node {
                position,
                sleeping,
                line,
            } = &self.nodes[index];
            // Nothing beats an earlier line that has cleared the wall.
            if rank(0, line.0) < self.best && position.balls > 1 {
                self.add_jobs(
                    index,
                    Shots::of(position, *sleeping, self.switches).columns(),
                );
            }
        }
        self.end_chains();

        // The jobs are in the order of their nodes and columns. So each turn of this loop takes all
        // the jobs of one node, and makes a new node of each shot that is worth trying.
        let mut jobs = self.jobs.iter();
        while let Some(job) = jobs.as_slice().first() {
            let Node {
                position,
                sleeping,
                line,
            } = &self.nodes[job.node].clone();
            let mut shots = Shots::of(position, *sleeping, self.switches);
            while let Some(shot) = &shots.next(
                #[inline(always)]
                |column| position.shot_with(column, &jobs.next().expect("each shot has one").chain),
            ) {
                let node = Node {
                    sleeping: shots.sleep(shot),
                    position: position.after(shot),
                    line: line.then(shot.cell.column, shot.balls),
                };
                self.best = self.best.min(rank(node.position.score(), node.line.0));
                self.nodes.push(node);
            }
        }
        self.jobs.clear();
    }

    /// Sets off all the last shots of each position together. No one of them removes more, so that
    /// gives a bound, which rules out most positions.
    #[inline(always)]
    fn bound_last_shots(&mut self) {
        self.bounds.clear();
        if self.switches.has(Switch::NoLastShots) {
            return self.bounds.resize(self.nodes.len(), 0);
        }
        for (
            node,
            Node {
                position, sleeping, ..
            },
        ) in self.nodes.iter().enumerate()
        {
            let shafts = Shots::of(position, *sleeping, self.switches).last_shafts();
            let chain = Chain::new(shafts, &position.wall);
            self.jobs.push(Job {
                chain,
                node,
                // Not read: this chain starts in several columns.
                column: 0,
            });
        }
        self.end_chains();
        for (node, job) in self.nodes.iter().zip(&self.jobs) {
            let left = node.position.wall.bricks & !job.chain.hit;
            self.bounds.push(rank(left.count(), node.line.0));
        }
        self.jobs.clear();
    }

    /// Plays the last shots of the nodes with such a bound.
    #[inline(always)]
    fn try_last_shots(&mut self, bounds: RangeInclusive<u64>) {
        for index in 0..self.nodes.len() {
            if bounds.contains(&self.bounds[index]) {
                let Node {
                    position, sleeping, ..
                } = &self.nodes[index];
                let shafts = Shots::of(position, *sleeping, self.switches).last_shafts();
                self.add_jobs(index, shafts.columns());
            }
        }
        self.end_chains();
        for job in &self.jobs {
            let Node { position, line, .. } = &self.nodes[job.node];
            let left = position.wall.bricks & !job.chain.hit;
            let line = line.then_last(job.column, position.balls);
            self.best = self.best.min(rank(left.count(), line.0));
        }
        self.jobs.clear();
    }

    /// Starts the shots of a node in these columns.
    #[inline(always)]
    fn add_jobs(&mut self, node: usize, columns: u64) {
        let position = &self.nodes[node].position;
        for column in ones(columns) {
            let chain = Chain::new(L::shaft(position.top_bomb(column)), &position.wall);
            self.jobs.push(Job {
                chain,
                node,
                column,
            });
        }
    }

    /// Advances every job's chain by turns. One that has ended is overwritten, with no branch.
    #[inline(always)]
    fn end_chains(&mut self) {
        self.open.clear();
        self.open.extend(0..self.jobs.len());
        let mut open = &mut self.open[..];
        let jobs = &mut self.jobs[..];
        let nodes = &self.nodes[..];
        let far_columns = self.far_columns;
        while !open.is_empty() {
            let mut kept = 0;
            for index in 0..open.len() {
                let Job { chain, node, .. } = &mut jobs[open[index]];
                let has_ended = L::advance(chain, &nodes[*node].position.wall, far_columns);
                open[kept] = open[index];
                kept += usize::from(!has_ended);
            }
            open = &mut open[..kept];
        }
    }
}
