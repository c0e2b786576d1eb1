//! What the best lines of a search have in common, for generators.
//!
//! A program that never tries some line, or plays it wrongly, is still right if another line is as
//! good. So a test is worth most where one line is best, and there must be such a test for every
//! pattern of moves. The fast solver is not asked, since it must not choose its own tests.

use gridfall_harness::Grid;

/// A search, with moves that are numbered from 0.
pub(crate) struct Survey {
    /// How many moves there are to choose from: at most 64.
    pub choices: usize,
    /// The board after a move, if that changes it.
    pub after: fn(&Grid, usize) -> Option<Grid>,
    /// How good a board is. Higher is better, and no move lowers it.
    pub score: fn(&Grid) -> usize,
    /// Ranks a board that has some moves left. It is `None` if the board cannot beat some score.
    pub potential: fn(&Grid, usize, usize) -> Option<u128>,
    /// How many boards are followed after each move. If there are more, the least promising are
    /// dropped, and the lines that are found may not be the best.
    pub boards_followed: usize,
}

/// Some lines of one length that are equally good.
#[derive(Clone, Default)]
pub(crate) struct Lines {
    /// The moves of one of them.
    pub moves: Vec<Move>,
    /// How many they are.
    pub count: usize,
    /// Each of them is at some point at least so far behind the best score after as many moves.
    pub behind: usize,
    pub score: usize,
    potential: Option<u128>,
    board: Grid,
}

/// One move of a line.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub choice: usize,
    /// A bit for each choice that one of the lines makes here.
    pub options: u64,
}

impl Move {
    /// Whether all the lines make it.
    pub(crate) fn is_forced(&self) -> bool {
        self.options.is_power_of_two()
    }
}

impl Survey {
    /// The shortest lines that reach the best score.
    pub(crate) fn best_lines(&self, start: &Grid, most_moves: usize) -> Lines {
        let mut best = Lines {
            count: 1,
            score: (self.score)(start),
            board: start.clone(),
            ..Lines::default()
        };
        let mut level = vec![best.clone()];
        for moves_left in (0..most_moves).rev() {
            level = self.next_level(&level, moves_left, best.score);
            let top = level
                .iter()
                .map(|lines| lines.score)
                .fold(best.score, usize::max);
            let is_better = top > best.score;
            for lines in &mut level {
                lines.behind = lines.behind.max(top - lines.score);
                if lines.score > best.score {
                    best = lines.clone();
                } else if is_better && lines.score == top {
                    best.merge(lines);
                }
                if moves_left > 0 {
                    lines.potential = (self.potential)(&lines.board, moves_left, top);
                }
            }
            level.retain(|lines| lines.potential.is_some());
            level.sort_by(|a, b| (b.potential, &b.board.cells).cmp(&(a.potential, &a.board.cells)));
            level.dedup_by(|later, first| {
                let is_same = later.board == first.board;
                if is_same {
                    first.merge(later);
                }
                is_same
            });
            level.truncate(self.boards_followed);
        }
        best
    }

    fn next_level(&self, level: &[Lines], moves_left: usize, best_score: usize) -> Vec<Lines> {
        let mut next = Vec::new();
        for lines in level {
            for choice in 0..self.choices {
                let Some(board) = (self.after)(&lines.board, choice) else {
                    continue;
                };
                let score = (self.score)(&board);
                if moves_left > 0 || score > best_score {
                    let options = 1 << choice;
                    next.push(Lines {
                        moves: [&lines.moves[..], &[Move { choice, options }]].concat(),
                        score,
                        potential: None,
                        board,
                        ..*lines
                    });
                }
            }
        }
        next
    }
}

impl Lines {
    /// The choices of one of them.
    pub(crate) fn choices(&self) -> Vec<usize> {
        self.moves.iter().map(|step| step.choice).collect()
    }

    /// The most times running that all of them make one and the same move.
    pub(crate) fn repeats(&self) -> usize {
        let runs = self
            .moves
            .chunk_by(|a, b| a.is_forced() && a.options == b.options);
        runs.map(<[Move]>::len).max().unwrap_or(0)
    }

    fn merge(&mut self, other: &Lines) {
        self.count = self.count.saturating_add(other.count);
        self.behind = self.behind.min(other.behind);
        for (step, rival) in self.moves.iter_mut().zip(&other.moves) {
            step.options |= rival.options;
        }
    }
}
