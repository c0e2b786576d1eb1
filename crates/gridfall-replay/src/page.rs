//! Self-contained pages: the player, its style and its [`data`] in one file.

use gridfall_harness::frames::Replay;
use gridfall_harness::{Locale, Report, message};
use serde_json::{Value, json};

pub use crate::data::{Entry, Table, Tone};
use crate::{MESSAGES, data};

/// What marks a file as a page, in every release.
const SIGNATURE: &str = r#"<meta name="generator" content="gridfall">"#;
/// The signature stands within so many bytes of the start.
const HEAD: usize = 256;

macro_rules! joined {
    ($($file:literal),*) => { concat!($(include_str!(concat!("../page/", $file))),*) };
}

const TEMPLATE: &str = joined!("page.html");
const STYLE: &str = joined!("page.css", "view.css", "board.css");
/// Each comes after those that it imports, and no two declare the same name.
const MODULES: &str = joined!(
    "data.js",
    "dom.js",
    "picture.js",
    "shapes.js",
    "painter.js",
    "camera.js",
    "board.js",
    "steps.js",
    "cursor.js",
    "controls.js",
    "player.js",
    "report.js",
    "table.js",
    "mount.js",
    "page.js"
);

/// Whether a file is a page that gridfall wrote.
pub fn is_ours(file: &[u8]) -> bool {
    String::from_utf8_lossy(&file[..file.len().min(HEAD)]).contains(SIGNATURE)
}

/// The page of a replay.
pub fn of_replay(replay: &Replay, title: &str, locale: Locale) -> String {
    page(title, data::of_replay(replay, locale), locale)
}

/// The page of a report on a program, whether it passed or failed.
pub fn of_report(report: &Report, program: &str, locale: Locale) -> String {
    let verdict = Report::label(report.verdict_name()).text(locale);
    let title = format!("{program}: {verdict}");
    page(&title, data::of_report(report, program, locale), locale)
}

/// The page of a table.
pub fn of_table(table: &Table, locale: Locale) -> String {
    page(&table.title, data::of_table(table, locale), locale)
}

/// The same page with a link back to the `index.html` beside it.
pub fn below_index(page: &str, locale: Locale) -> String {
    let link = format!(
        r#"<a href="index.html">{}</a>"#,
        message!("page-index").text(locale)
    );
    page.replace("<!-- index -->", &link)
}

fn page(title: &str, view: Value, locale: Locale) -> String {
    // Joined into one script, the modules have no need of their imports.
    let lines = MODULES.split_inclusive('\n');
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    // Only `<` can end a script element, and JSON has one only inside a string. The data goes in
    // last, so that nothing in it is taken for a slot of the template.
    let data = json!({ "title": title, "view": view }).to_string();
    TEMPLATE
        .replace(r#"lang="en""#, &format!(r#"lang="{}""#, locale.code()))
        .replace("{no script}", &message!("page-no-script").text(locale))
        .replace("/* style */", STYLE)
        .replace("/* script */", &script)
        .replace(r#""data goes here""#, &data.replace('<', r"\u003c"))
}
