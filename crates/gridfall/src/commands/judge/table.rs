//! A study group's table, for a terminal and for a spreadsheet.

use std::path::{Path, PathBuf};

use comfy_table::{CellAlignment, Table, presets};
use gridfall_harness::{Report, message};

use super::Row;
use crate::language::text;
use crate::outcome::{Failure, note};
use crate::{MESSAGES, file, page};

/// Without a byte-order mark, Excel takes Korean names for another encoding.
const CSV_HEAD: &str = "\u{feff}source,verdict,passed,total,seconds,memory_mb";

pub(super) fn headings() -> [String; 5] {
    [
        message!("column-source"),
        message!("column-verdict"),
        message!("column-tests"),
        message!("column-time"),
        message!("column-memory"),
    ]
    .map(|heading| text(&heading))
}

/// What stands under each of the [`headings`]. Only a test that passed is measured, and its
/// memory only in a process of its own.
pub(super) fn cells(row: &Row) -> [String; 5] {
    let measured = |is_known: bool, figure: String| if is_known { figure } else { "-".into() };
    [
        row.source.replace(char::is_control, "?"),
        text(&Report::label(row.verdict)),
        format!("{}/{}", row.passed, row.total),
        measured(row.passed > 0, format!("{:.0} ms", row.seconds * 1e3)),
        measured(row.memory_mb > 0, format!("{} MB", row.memory_mb)),
    ]
}

pub(super) fn for_terminal(rows: &[Row]) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(headings());
    table.add_rows(rows.iter().map(cells));
    for figures in table.column_iter_mut().skip(2) {
        figures.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}

/// A path at which the table may be written.
pub(super) struct CsvFile(PathBuf);

impl CsvFile {
    /// To be called before any work. Without `force`, only an earlier table may be replaced.
    pub(super) fn check(path: &Path, force: bool) -> Result<CsvFile, Failure> {
        let is_ours = |head: &[u8]| head.starts_with(CSV_HEAD.as_bytes());
        match page::is_free(path, force, is_ours) {
            Ok(true) => Ok(CsvFile(path.into())),
            Ok(false) => Err(Failure::new(message!(
                "table-in-the-way",
                path = path.display().to_string()
            ))),
            Err(error) => Err(file::cannot_write(path, &error)),
        }
    }

    pub(super) fn write(&self, rows: &[Row]) -> Result<(), Failure> {
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        for row in rows {
            let source = as_text(&row.source);
            (writer.serialize(Row { source, ..*row })).expect("it writes to memory");
        }
        let bytes = writer.into_inner().expect("it writes to memory");
        file::write_whole(&self.0, &String::from_utf8_lossy(&bytes), true)?;
        note(message!("wrote-page", path = self.0.display().to_string()));
        Ok(())
    }
}

/// A spreadsheet would run a name that starts like a formula.
fn as_text(name: &str) -> String {
    let looks_like_formula = name
        .trim_start_matches(' ')
        .starts_with(['=', '+', '-', '@', '\t', '\r', '\n']);
    format!("{}{name}", if looks_like_formula { "'" } else { "" })
}
