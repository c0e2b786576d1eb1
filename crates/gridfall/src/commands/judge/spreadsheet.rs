//! The table as a CSV file, which is the user's from the moment that they edit it.
//!
//! The format has no room for a checksum, so a copy of each table is kept in the cache. A table
//! with no copy, such as one of the first release, must be just what gridfall could have written.

use std::fs;
use std::path::{Path, PathBuf};

use gridfall_harness::message;
use gridfall_stress::language_of;

use super::table::{Row, SKIPPED};
use crate::findings::{COMPILE_ERROR, NOT_JUDGED};
use crate::messages::MESSAGES;
use crate::outcome::{CommandResult, note};
use crate::{file, printable};

/// Without it, Excel takes Korean names for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A path at which the table may be written.
pub(super) struct CsvFile {
    path: PathBuf,
    force: bool,
}

impl CsvFile {
    /// To be called before any work. Without `force`, only an untouched table may be replaced.
    pub(super) fn check(path: &Path, force: bool) -> CommandResult<CsvFile> {
        let path = path.to_owned();
        let file = CsvFile { path, force };
        file.check_is_free()?;
        Ok(file)
    }

    fn check_is_free(&self) -> CommandResult<()> {
        let old = file::old_contents(&self.path);
        let old = old.map_err(|error| file::cannot_write(&self.path, &error))?;
        let is_untouched = match self.copy_path().and_then(|copy| fs::read(copy).ok()) {
            Some(copy) => copy == old,
            None => could_be_ours(&old),
        };
        if old.is_empty() || self.force || is_untouched {
            return Ok(());
        }
        let path = printable::name(&self.path);
        Err(message!("table-in-the-way", path).into())
    }

    pub(super) fn write(&self, rows: &[Row]) -> CommandResult<()> {
        let mut rows = rows.to_vec();
        for row in &mut rows {
            row.source = as_text(&printable::name(&row.source));
        }
        let text = to_csv(&rows);
        // Minutes may have gone by since the first check.
        self.check_is_free()?;
        file::write_whole(&self.path, &text, true)?;
        if let Some(copy) = self.copy_path() {
            file::write_to_cache(&copy, &text);
        }
        note(message!("wrote-page", path = printable::name(&self.path)));
        Ok(())
    }

    fn copy_path(&self) -> Option<PathBuf> {
        let path = fs::canonicalize(&self.path).ok()?;
        let key = crc32fast::hash(path.as_os_str().as_encoded_bytes());
        Some(file::cache_folder("tables-1")?.join(format!("{key:08x}.csv")))
    }
}

fn to_csv(rows: &[Row]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.serialize(row).expect("the rows are alike");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A spreadsheet would run a name that starts like a formula.
fn as_text(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}

/// Whether its rows make sense, and give the same bytes when they are written again.
fn could_be_ours(file: &[u8]) -> bool {
    let rows: Result<Vec<Row>, _> = csv::Reader::from_reader(file).deserialize().collect();
    let Ok(rows) = rows else {
        return false;
    };
    let fits_with = |row: &Row, other: &Row| {
        let same_tests = row.puzzle == other.puzzle && row.total > 0 && other.total > 0;
        row.puzzle.is_some() == other.puzzle.is_some() && (!same_tests || row.total == other.total)
    };
    let fits = |row: &Row| makes_sense(row) && rows.iter().all(|other| fits_with(row, other));
    rows.iter().all(fits) && to_csv(&rows).as_bytes() == file
}

fn makes_sense(row: &Row) -> bool {
    let is_source = language_of(row.source.as_ref()).is_some();
    match &row.verdict[..] {
        "accepted" | "refused" => is_source && row.passed == row.total,
        "wrong-answer" | "runtime-error" | "time-limit" | "memory-limit" | "output-limit" => {
            is_source && row.passed < row.total
        }
        COMPILE_ERROR | NOT_JUDGED | SKIPPED => row.passed == 0 && row.memory_mb == 0,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASED: &str = "\u{feff}source,verdict,passed,total,seconds,memory_mb\n\
        study/a.py,accepted,400,400,0.02,9\n\
        \"'=민수, b.py\",wrong-answer,3,400,0.017,9\n\
        study/c.c,compile-error,0,400,0.0,0\n";

    #[test]
    fn a_table_of_the_first_release_is_ours_until_it_is_edited() {
        assert!(could_be_ours(RELEASED.as_bytes()));
        for (old, new) in [
            ("\n", ",점수\n"),
            ("\n", ",\n"),
            ("\n", "\r\n"),
            ("\u{feff}", ""),
            ("0.0,", "0,"),
            ("wrong-answer", "accepted"),
            ("wrong-answer", "재제출"),
            (",3,400", ",400,400"),
            (",3,400", ",3,10"),
            ("study/a.py", "김철수"),
            ("0.0,0\n", "0.0,0\n평균,,,,,\n"),
            ("0.0,0\n", "0.0,0\n\n"),
        ] {
            let edited = RELEASED.replace(old, new);
            assert!(!could_be_ours(edited.as_bytes()), "{edited}");
        }
    }
}
