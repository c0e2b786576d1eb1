//! The frames as JSON, which `page/frames.js` reads.
//!
//! A page holds the first board and then only what changes, at about one character for each cell
//! that moves. That bounds its size: in a cave 100 high, the minerals of a column can fall 2,500
//! rows between them, so in a 100 x 100 cave cells move about 250,000 times at most.

use std::collections::BTreeMap;
use std::fmt::Debug;

use gridfall_model::Cell;
use serde_json::{Value, json};

use super::comparison::{Comparison, Mismatch};
use crate::Replay;
use crate::frame::{Frame, Shot};

const LETTERS: usize = 26;

pub(super) fn json(replay: &Replay, title: &str, mismatch: Option<Mismatch<'_>>) -> String {
    let start = replay.start.iter().map(|value| char::from(b'0' + value));
    let frames = replay.frames.iter().map(|f| frame(f, replay.width));
    let data = json!({
        "title": title,
        "puzzle": name(replay.puzzle),
        "width": replay.width,
        "height": replay.height,
        "start": start.collect::<String>(),
        "frames": frames.collect::<Value>(),
        "comparison": mismatch.map(|mismatch| Comparison::new(replay, mismatch)),
    });
    data.to_string()
}

fn frame(frame: &Frame, width: usize) -> Value {
    let mut by_distance = BTreeMap::<usize, Vec<Cell>>::new();
    for falling in &frame.falling {
        let cells = by_distance.entry(falling.distance).or_default();
        cells.push(falling.cell);
    }
    let falling =
        (by_distance.iter()).map(|(distance, cells)| json!([distance, pack(cells, width)]));
    json!({
        "heading": frame.heading,
        "caption": frame.caption,
        "shot": frame.shot.map(shot),
        "broken": pack(&frame.broken, width),
        "falling": falling.collect::<Value>(),
        "stops": pack(&frame.stops, width),
        "focus": frame.focus.map(|cell| cell.row * width + cell.column),
    })
}

fn shot(Shot { from, lane, length }: Shot) -> Value {
    json!({ "from": name(from), "lane": lane, "length": length })
}

fn name(variant: impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

/// Writes cells in order, each as its step from the one before: the number of 26s in digits, if
/// there are any, and the rest as a letter.
fn pack(cells: &[Cell], width: usize) -> String {
    let mut places: Vec<usize> = cells.iter().map(|c| c.row * width + c.column).collect();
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
