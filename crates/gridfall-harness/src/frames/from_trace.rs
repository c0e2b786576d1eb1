//! A trace, read as frames.

use gridfall_model::format::{Breach, Role, Wanted};
use gridfall_model::frame::{Change, Frame};
use gridfall_model::{Cell, Detail, Entry, Grid, Message, ReadError, Trace, Values, message};

use super::choices::{Choices, Search};
use super::replay::{Line, Mover, Replay};
use crate::input_text::InputText;
use crate::judge::Judge;
use crate::messages::MESSAGES;

/// The most rows and columns, and the most moves, that are drawn of an input that is past the
/// judge's limits. A page of that size still plays smoothly.
const MOST_SIDE: i64 = 300;
const MOST_MOVES: i64 = 10_000;

impl Judge {
    /// The frames of one case of a text, or why they cannot be drawn as asked.
    pub fn replay(
        &self,
        text: InputText,
        choices: &Choices,
    ) -> Result<Result<Replay, Message>, ReadError> {
        // The values of a huge input would take far more memory than its text.
        let checked = self.read_with(text, Wanted::Breaches)?;
        let cases = checked.len();
        let case = choices.case.unwrap_or(1);
        let Some(index) = case.checked_sub(1).filter(|&index| index < cases) else {
            return Ok(Err(message!("no-such-case", case, cases)));
        };
        if let Some(reason) = checked[index].breaches.iter().find_map(too_large) {
            return Ok(Err(reason));
        }
        let input = self.read(InputText::quiet(text.bytes))?;
        let replay = self.replay_case(&input[index], choices);
        Ok(replay.map(|replay| Replay { cases, ..replay }))
    }

    /// The frames of a case.
    pub fn replay_case(&self, case: &Values, choices: &Choices) -> Result<Replay, Message> {
        let mut replay = Replay {
            look: (self.look)(),
            start: case.board().clone(),
            lines: Vec::new(),
            cases: 1,
            menu: None,
        };
        if let Some(search) = self.hooks.search {
            return self.with_chosen_lines(replay, search, case, choices);
        }
        if choices.moves.is_some() {
            return Err(message!("no-choices"));
        }
        let mut trace = Trace::new(Detail::Pictures);
        let answer = self.record(case, &mut trace);
        let frames = self.frames(&trace, &answer, &mut replay.start);
        let mover = Mover::Nobody;
        replay.lines.push(Line { mover, frames });
        Ok(replay)
    }

    /// A best line, after the user's own if there is one.
    fn with_chosen_lines(
        &self,
        mut replay: Replay,
        search: Search,
        case: &Values,
        choices: &Choices,
    ) -> Result<Replay, Message> {
        let menu = (search.menu)(case);
        let own_moves = choices.moves.map(|typed| menu.read(typed)).transpose()?;
        let (best_moves, is_proved) = (search.best)(case, choices);
        let mut follow = |mover, moves: &[usize]| {
            let mut trace = Trace::new(Detail::Pictures);
            let answer = (search.follow)(case, moves, &mut trace);
            let frames = self.frames(&trace, &answer, &mut replay.start);
            (Line { mover, frames }, answer)
        };
        let (mover, as_good) = if is_proved {
            (Mover::Best, message!("line-is-best"))
        } else {
            (Mover::BestFound, message!("line-may-be-best"))
        };
        let (mut best, best_answer) = follow(mover, &best_moves);
        let own = own_moves.map(|moves| follow(Mover::User, &moves));
        if let Some((mut own, answer)) = own {
            let play = end_of(&mut best).caption.clone();
            let comparison = match (answer == best_answer, is_proved) {
                (true, _) => as_good.clone(),
                (false, true) => message!("best-line-is", play),
                (false, false) => message!("found-line-is", play),
            };
            end_of(&mut own).details.insert(0, comparison);
            replay.lines.push(own);
        }
        end_of(&mut best).details.insert(0, as_good);
        replay.lines.push(best);
        replay.menu = Some(menu);
        Ok(replay)
    }

    /// A frame for each step, and for the start and the end if the trace has none. If the trace
    /// shows a board before its first turn, that replaces `start`.
    fn frames(&self, trace: &Trace, answer: &str, start: &mut Grid) -> Vec<Frame> {
        let entries = &trace.entries;
        // Rules that have no turns show their start only in a step of that name.
        let is_start = |entry: &&Entry| {
            let is_outside_turns = entry.turn.is_none() && entry.name != "end";
            is_outside_turns && (trace.turns > 0 || entry.name == "start")
        };
        let opening = entries.first().filter(is_start);
        if let Some(board) = opening.and_then(|entry| entry.board.as_ref()) {
            start.clone_from(board);
        }
        for board in entries.iter().filter_map(|entry| entry.board.as_ref()) {
            // A board may grow as it is played, and every frame has the size of the largest.
            if board.width > start.width || board.height > start.height {
                let width = board.width.max(start.width);
                let height = board.height.max(start.height);
                *start = start.padded(width, height, (0, 0));
            }
        }
        let mut frames = Vec::new();
        if opening.is_none() {
            frames.push(Frame::new(&message!("start"), message!("plain-start")));
        }
        let mut board = start.clone();
        for (index, entry) in entries.iter().enumerate() {
            if let (Some(before), Some(after)) = (frames.last_mut(), &entry.board) {
                before.changes.extend(changes(&mut board, after));
            }
            let heading = match entry.turn {
                Some((name, number)) => self.heading(name, number, trace.turns),
                None if entry.name == "end" => message!("end"),
                None if trace.turns > 0 || entry.name == "start" => message!("start"),
                // Rules that have no turns get one for each step.
                None => self.heading("step", index + 1, entries.len()),
            };
            let caption = self.caption(entry);
            let mut frame = match &entry.frame {
                Some(drawn) => Frame {
                    heading,
                    caption,
                    ..*drawn.clone()
                },
                None => Frame::new(&heading, caption),
            };
            // On a large board the view follows the action, also where the rules name no place.
            let changed = frames.last().and_then(|before| before.changes.first());
            let place = frame.removed.first().or(changed.map(|change| &change.cell));
            frame.focus = frame.focus.or(place.copied());
            frame.apply(&mut board);
            frames.push(frame);
        }
        if entries.last().is_none_or(|entry| entry.name != "end") {
            let answer = answer.split_whitespace().collect::<Vec<_>>().join(" ");
            frames.push(Frame::new(&message!("end"), message!("plain-end", answer)));
        }
        frames
    }

    fn heading(&self, name: &str, number: usize, total: usize) -> Message {
        let heading = self.words("turn", name).unwrap_or_else(|| {
            let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
            message!("plain-turn", name = initial.to_uppercase() + rest)
        });
        heading.with("number", number).with("total", total)
    }

    fn caption(&self, entry: &Entry) -> Message {
        let arguments = entry.arguments.iter();
        if let Some(mut words) = self.words("step", entry.name) {
            for (name, value) in arguments {
                words = words.with(name, value.clone());
            }
            return words;
        }
        let listed: Vec<String> = arguments
            .map(|(name, value)| format!("{name} {value}"))
            .collect();
        Message::plain(if listed.is_empty() {
            entry.name.to_owned()
        } else {
            format!("{} ({})", entry.name, listed.join(", "))
        })
    }
}

fn end_of(line: &mut Line) -> &mut Frame {
    line.frames.last_mut().expect("every line has an end")
}

/// Makes a board the same as `after`, and lists what that changes.
fn changes(board: &mut Grid, after: &Grid) -> Vec<Change> {
    let mut changes = Vec::new();
    for point in board.points() {
        let value = after.get(point);
        if board.get(point) != value {
            board.set(point, value);
            let cell = Cell::at(point);
            changes.push(Change { cell, value });
        }
    }
    changes
}

fn too_large(breach: &Breach) -> Option<Message> {
    let &Breach::Limit(field, found) = breach else {
        return None;
    };
    let most = match field.role {
        Role::Value => return None,
        Role::Count => MOST_MOVES,
        Role::Rows | Role::Columns | Role::Side => MOST_SIDE,
    };
    (found > most).then(|| message!("too-large-to-draw", name = field.name, found, most))
}
