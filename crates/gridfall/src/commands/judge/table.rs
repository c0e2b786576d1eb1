//! A study group's table.

use comfy_table::{CellAlignment, Table, presets};
use gridfall_harness::{Report, message};
use serde::{Deserialize, Serialize};

use super::sources::Source;
use crate::findings::NOT_JUDGED;
use crate::language::text;
use crate::messages::MESSAGES;
use crate::printable;

/// The verdict in the row of a file that was not tried.
pub(super) const SKIPPED: &str = "skipped";

/// A row of the table, with the names that JSON and CSV give it.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct Row {
    pub source: String,
    pub verdict: String,
    pub passed: usize,
    pub total: usize,
    pub seconds: f64,
    pub memory_mb: u64,
    /// Only where the command line names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
}

impl Row {
    /// A row with no figures yet.
    pub(super) fn new(source: &Source, verdict: &str, shows_puzzle: bool) -> Row {
        Row {
            source: source.path.display().to_string(),
            verdict: verdict.to_owned(),
            puzzle: shows_puzzle.then(|| source.judge.name.to_owned()),
            ..Row::default()
        }
    }

    pub(super) fn headings(&self) -> Vec<String> {
        let mut headings = vec![
            message!("column-source"),
            message!("column-verdict"),
            message!("column-tests"),
            message!("column-time"),
            message!("column-memory"),
        ];
        if self.puzzle.is_some() {
            headings.push(message!("column-puzzle"));
        }
        headings.iter().map(text).collect()
    }

    /// What stands under each heading. Only a test that passed is measured, and its memory only in
    /// a process of its own.
    pub(super) fn cells(&self) -> Vec<String> {
        let figure = |is_known: bool, text: String| if is_known { text } else { "-".into() };
        let was_run = self.verdict != SKIPPED && self.verdict != NOT_JUDGED;
        let mut cells = vec![
            printable::name(&self.source),
            text(&Report::label(&self.verdict)),
            figure(was_run, format!("{}/{}", self.passed, self.total)),
            figure(self.passed > 0, format!("{:.0} ms", self.seconds * 1e3)),
            figure(self.memory_mb > 0, format!("{} MB", self.memory_mb)),
        ];
        cells.extend(self.puzzle.clone());
        cells
    }
}

/// There must be a row.
pub(super) fn for_terminal(rows: &[Row]) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.set_header(rows[0].headings());
    table.add_rows(rows.iter().map(Row::cells));
    // The figures come after the source and the verdict.
    for figures in table.column_iter_mut().skip(2) {
        figures.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}
