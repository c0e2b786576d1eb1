//! The report for people, with the cells drawn.

use std::io::{self, Write};

use gridfall_harness::legality::{Excerpt, Faults};
use gridfall_harness::message;

use crate::language::text;
use crate::messages::MESSAGES;

pub(super) fn write(out: &mut dyn Write, faults: &Faults, judge: &str) -> io::Result<()> {
    if faults.is_legal() {
        return writeln!(out, "{}", text(&message!("legal", judge)));
    }
    writeln!(out, "{}\n", text(&message!("not-legal", judge)))?;
    for fault in faults.listed() {
        writeln!(out, "{}: {}", fault.rule, text(&fault.message))?;
        if let Some(excerpt) = &fault.excerpt {
            draw(out, excerpt)?;
        }
    }
    for (rule, count) in faults.omitted() {
        writeln!(out, "{rule}: {}", text(&message!("more-faults", count)))?;
    }
    if let Some(remark) = &faults.remark {
        writeln!(out, "{}", text(remark))?;
    }
    Ok(())
}

/// Draws the rows beside their heights, and then the key.
fn draw(out: &mut dyn Write, excerpt: &Excerpt) -> io::Result<()> {
    writeln!(out)?;
    for (height, cells) in &excerpt.rows {
        writeln!(out, "{height:>5} | {cells}")?;
    }
    let key: Vec<String> = excerpt.key.iter().map(text).collect();
    writeln!(out, "{:8}{}\n", "", key.join("   "))
}
