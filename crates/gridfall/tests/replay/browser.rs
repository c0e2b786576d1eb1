//! The pages in headless Chromium. `driver.js` works them all in one start of the browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use gridfall_model::{bricks, mineral};
use gridfall_replay::html::{Mismatch, bricks_page, mineral_page};
use serde::Deserialize;

use crate::{CAVE, WALLS, cave, find_program, output_of};

const BROWSERS: &[&str] = &[
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome.exe",
];
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update \
    --virtual-time-budget=10000 --dump-dom";
const MARKUP: &str = "</script><!--<script><img src=x> &amp; \"data goes here\" 벽돌 🧱 end";

/// What the driver saw on one page. Boards are rows of digits, from the top.
#[derive(Debug, Deserialize)]
struct Report {
    frames: Vec<Frame>,
    /// The cells marked as wrong, on the right board and on the program's.
    wrong: [Vec<String>; 2],
    /// The frame on show after each use of a control.
    visited: Vec<usize>,
    title: String,
    summary: String,
    actual: String,
    marked: Vec<String>,
    /// The elements that would load something.
    foreign: usize,
}

#[derive(Debug, Deserialize)]
struct Frame {
    caption: String,
    rows: Vec<String>,
}

#[test]
fn pages_work_in_a_browser() {
    let named = env::var_os("GRIDFALL_BROWSER").map(PathBuf::from);
    let Some(browser) = named.or_else(|| find_program(BROWSERS)) else {
        return;
    };
    // Many clusters are loose at the start, and fall different distances.
    let scatter = |h: usize, c: usize| (h * h * 7 + c * c * 3 + h * c) % 11 < 5;
    let rubble = cave(30, scatter, &[30, 1, 2, 1, 9, 3, 1, 4]);
    let [small, large, wall, wrong_cave, markup, wrong_count] = drive(
        &browser,
        [
            output_of("replay mineral --html -", CAVE),
            output_of("replay mineral --html -", &rubble),
            output_of("replay bricks --case 2 --html -", WALLS),
            cave_against(&output_of("solve mineral", CAVE).replacen('.', "x", 2)),
            cave_against(MARKUP),
            wall_against("#1 0\n\n#2 13\n"),
        ],
    );

    plays_like_the_command(&small, CAVE);
    plays_like_the_command(&large, &rubble);
    assert_eq!(small.visited, [0, 1, 4, 1, 2, 1, 0, 1, 2, 2, 2, 0, 8]);
    ends_with_the_fewest_bricks(&wall);
    marks_the_wrong_cells(&wrong_cave);
    assert_eq!([markup.title, markup.actual], [MARKUP, MARKUP]);
    assert_eq!(markup.summary, "That is not a 5 x 6 cave.");
    assert_eq!(markup.foreign, 0);
    assert_eq!(wrong_count.marked, ["13"]);
}

/// Every frame is the plain one, and the last is the answer.
fn plays_like_the_command(report: &Report, game: &str) {
    let digits = |row: &str| {
        row.replace(['x', '*', 'o', '#'], "1")
            .replace(['.', '-', ':'], "0")
    };
    let plain = output_of("replay mineral", game);
    let plain: Vec<&str> = plain.split("\n\n").skip(1).collect();
    assert_eq!(report.frames.len(), plain.len());
    for (frame, text) in report.frames.iter().zip(plain) {
        let (caption, board) = text.split_once('\n').unwrap();
        let rows = board.lines().take_while(|line| !line.contains('+'));
        let rows = rows.map(|line| digits(line.split_whitespace().nth(2).unwrap()));
        assert_eq!(frame.caption, caption);
        assert_eq!(frame.rows, rows.collect::<Vec<_>>(), "{caption}");
    }
    let answer = digits(&output_of("solve mineral", game));
    assert_eq!(report.frames.last().unwrap().rows.join("\n") + "\n", answer);
}

fn ends_with_the_fewest_bricks(report: &Report) {
    let last = report.frames.last().unwrap();
    let left = last.rows.concat().replace('0', "").len();
    assert!(output_of("solve bricks", WALLS).ends_with(&format!("#2 {left}\n")));
    assert_eq!(report.frames[0].rows, ["0011", "1011", "3021", "1112"]);
    assert_eq!(last.rows, ["0000", "0001", "0001", "0112"]);
}

fn marks_the_wrong_cells(report: &Report) {
    let marks = ["110000", "000000", "000000", "000000", "000000"];
    assert_eq!(report.wrong, [marks, marks]);
    assert_eq!(report.summary, "It is wrong in 2 cells.");
    assert_eq!(report.marked, ["xx"]);
}

fn cave_against(actual: &str) -> String {
    let game = mineral::read(CAVE.as_bytes()).unwrap().value;
    let expected = &output_of("solve mineral", CAVE);
    mineral_page(&game, MARKUP, Some(Mismatch { expected, actual })).unwrap()
}

fn wall_against(actual: &str) -> String {
    let games = bricks::read(WALLS.as_bytes()).unwrap().value;
    let expected = &output_of("solve bricks", WALLS);
    bricks_page(&games[1], "wall", Some(Mismatch { expected, actual })).unwrap()
}

fn drive<const N: usize>(browser: &Path, pages: [String; N]) -> [Report; N] {
    let frames = pages.map(|page| {
        let quoted = page.replace('&', "&amp;").replace('"', "&quot;");
        format!(r#"<iframe width="1000" height="800" srcdoc="{quoted}"></iframe>"#)
    });
    let (driver, frames) = (include_str!("driver.js"), frames.concat());
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("driver.html");
    let document = format!("<meta charset=utf-8><script>{driver}</script><body>{frames}");
    fs::write(&file, document).unwrap();

    let output = Command::new(browser)
        .args(FLAGS.split(' '))
        // Chromium does not start as root with its sandbox on.
        .args(owned_by_root(&file).then_some("--no-sandbox"))
        .arg(format!(
            "--user-data-dir={}",
            folder.path().join("profile").display()
        ))
        .arg(&file)
        .output()
        .unwrap_or_else(|error| panic!("cannot start {}: {error}", browser.display()));
    let document = String::from_utf8_lossy(&output.stdout);
    let body = document
        .split_once("<body>")
        .and_then(|(_, rest)| rest.split_once("</body>"));
    let (json, _) = body.unwrap_or_else(|| panic!("no document: {output:?}"));
    let reports: Vec<Report> = serde_json::from_str(json).unwrap();
    reports.try_into().unwrap()
}

#[cfg(unix)]
fn owned_by_root(file: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&fs::metadata(file).unwrap()) == 0
}

#[cfg(not(unix))]
fn owned_by_root(_: &Path) -> bool {
    false
}
