//! The frames as JSON.
//!
//! It holds the first board and then only what changes, at about one character for each cell that
//! moves. That bounds its size: on a board 100 high, the pieces of a column can fall 2,500 rows
//! between them, so on one of 100 x 100 cells fall about 250,000 times at most.

use std::collections::BTreeMap;

use gridfall_harness::frames::{Cell, Edge, Frame, Replay, Shot};
use gridfall_harness::{Locale, Message};
use serde_json::{Value, json};

use crate::name_of;
use crate::skin::{is_dark, pieces};

const LETTERS: usize = 26;

pub(super) fn json(replay: &Replay, locale: Locale) -> Value {
    let Replay { look, start, .. } = replay;
    let writer = Writer {
        width: start.width,
        locale,
    };
    let pieces = pieces(replay).into_iter().map(|(value, piece)| {
        let drawn = json!({
            "glyph": piece.glyph,
            "label": piece.label,
            "colour": format!("#{:06x}", piece.colour),
            "isDark": is_dark(&piece),
            "sign": piece.sign,
            "name": writer.text(&piece.name),
        });
        (value.to_string(), drawn)
    });
    let legend = look
        .legend
        .iter()
        .map(|(mark, meaning)| json!([mark, meaning.text(locale)]));
    let lines = replay.lines.iter().map(|line| {
        let frames = line.frames.iter().map(|frame| writer.frame(frame));
        json!({ "name": name_of(line, locale), "frames": Value::from_iter(frames) })
    });
    json!({
        "width": start.width,
        "height": start.height,
        "start": start.cells,
        "pieces": Value::from_iter(pieces),
        "legend": Value::from_iter(legend),
        "isDense": look.is_dense,
        "hasFloor": look.has_floor,
        "countsFromTop": look.counts_from_top,
        "lines": Value::from_iter(lines),
        "cases": replay.cases,
        "menu": replay.menu,
    })
}

struct Writer {
    width: usize,
    locale: Locale,
}

impl Writer {
    /// What a frame does not have is left out.
    fn frame(&self, frame: &Frame) -> Value {
        let blasts = frame.blasts.iter().map(|blast| {
            json!({
                "place": self.place(blast.cell),
                "reach": blast.reach,
                "hits": self.pack(&blast.hits),
            })
        });
        let groups = frame.groups.iter().map(|group| {
            json!({
                "places": self.pack(&group.cells),
                "anchor": group.anchor.map(|cell| self.place(cell)),
                "tag": group.tag,
                "isChosen": group.is_chosen,
            })
        });
        let changes = frame
            .changes
            .iter()
            .map(|change| json!([self.place(change.cell), change.value]));

        let mut data = json!({
            "heading": frame.heading.text(self.locale),
            "caption": frame.caption.text(self.locale),
            "details": self.locale.texts(&frame.details),
            "tally": self.text(&frame.tally),
            "removed": self.pack(&frame.removed),
            "motions": self.motions(frame),
            "changes": Value::from_iter(changes),
            "turns": frame.turns,
            "shot": frame.shot.map(shot),
            "blasts": Value::from_iter(blasts),
            "groups": Value::from_iter(groups),
            "stops": self.pack(&frame.stops),
            "focus": frame.focus.map(|cell| self.place(cell)),
        });
        let blanks = [Value::Null, json!(false), json!(""), json!([])];
        if let Some(fields) = data.as_object_mut() {
            fields.retain(|_, value| !blanks.contains(value));
        }
        data
    }

    /// Each way that pieces go, as columns to the right and rows up, with those that go so.
    fn motions(&self, frame: &Frame) -> Value {
        let mut by_way = BTreeMap::<_, Vec<Cell>>::new();
        for motion in &frame.motions {
            let right = motion.to.column as isize - motion.from.column as isize;
            let up = motion.to.row as isize - motion.from.row as isize;
            by_way.entry((right, up)).or_default().push(motion.from);
        }
        by_way
            .iter()
            .map(|((right, up), cells)| json!([right, up, self.pack(cells)]))
            .collect()
    }

    fn text(&self, message: &Option<Message>) -> Option<String> {
        message.as_ref().map(|message| message.text(self.locale))
    }

    fn place(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// Writes cells in order, each as its step from the one before: the number of 26s in digits, if
    /// there are any, and the rest as a letter.
    fn pack(&self, cells: &[Cell]) -> String {
        let mut places: Vec<_> = cells.iter().map(|&cell| self.place(cell)).collect();
        places.sort_unstable();
        let mut text = String::new();
        let mut previous = 0;
        for place in places {
            let step = place - previous;
            if step >= LETTERS {
                text += &(step / LETTERS).to_string();
            }
            text.push(char::from(b'a' + (step % LETTERS) as u8));
            previous = place;
        }
        text
    }
}

fn shot(Shot { from, lane, length }: Shot) -> Value {
    let from = match from {
        Edge::Left => "left",
        Edge::Right => "right",
        Edge::Top => "top",
    };
    json!({ "from": from, "lane": lane, "length": length })
}
