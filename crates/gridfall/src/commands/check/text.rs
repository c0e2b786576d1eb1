//! The report for people, with the cells drawn.

use std::collections::BTreeMap;
use std::io::{self, Write};

use gridfall_harness::Judge;
use gridfall_harness::legality::{Excerpt, Report, Role, Rule, Tile};

/// How many faults of one rule get a drawing. The rest get their line.
const DRAWINGS: usize = 3;

pub(super) fn write(out: &mut dyn Write, report: &Report, judge: Judge) -> io::Result<()> {
    if report.is_legal() {
        return writeln!(out, "legal: the {judge} judge could give this input");
    }
    writeln!(
        out,
        "not legal: the {judge} judge would not give this input\n"
    )?;
    let mut seen = BTreeMap::new();
    for fault in report.faults() {
        writeln!(out, "{}: {}", fault.rule.name(), fault.message)?;
        let of_rule = seen.entry(fault.rule).or_insert(0);
        *of_rule += 1;
        if let Some(excerpt) = fault.excerpt.as_ref().filter(|_| *of_rule <= DRAWINGS) {
            draw(out, excerpt, judge)?;
        }
    }
    for (rule, count) in report.omitted() {
        writeln!(out, "{}: and {count} more", rule.name())?;
    }
    if seen.keys().eq([&Rule::Ledge]) {
        writeln!(
            out,
            "This input is legal for mineral2, which allows ledges."
        )?;
    }
    Ok(())
}

/// Draws the rows beside their heights, and then a key to the marks that occur.
fn draw(out: &mut dyn Write, excerpt: &Excerpt, judge: Judge) -> io::Result<()> {
    let Excerpt { origin, rows, .. } = excerpt;
    writeln!(out)?;
    for (index, tiles) in rows.iter().enumerate().rev() {
        let cells: String = tiles.iter().map(|&tile| spell(tile, judge)).collect();
        writeln!(out, "{:>5} | {}", origin.row + index + 1, cells.trim_end())?;
    }
    let has = |role| rows.iter().flatten().any(|tile| tile.role == role);
    let marks = key(judge).iter().filter(|&&(role, _)| has(role));
    let mut words: Vec<String> = marks.map(|&(_, meaning)| meaning.into()).collect();
    if excerpt.cropped {
        let (first, last) = (origin.column + 1, origin.column + rows[0].len());
        words.push(format!("(a part of the board: columns {first} to {last})"));
    }
    writeln!(out, "{:8}{}\n", "", words.join("   "))
}

fn spell(tile: Tile, judge: Judge) -> String {
    match (judge, tile.role, tile.value) {
        (Judge::Bricks, _, 0) => " . ".into(),
        (Judge::Bricks, Role::Plain, value) => format!(" {value} "),
        (Judge::Bricks, _, value) => format!("[{value}]"),
        (_, Role::Plain, 0) => ".".into(),
        (_, Role::Plain, _) => "x".into(),
        (_, Role::Broken, _) => "*".into(),
        (_, Role::Loose, _) => "o".into(),
        (_, Role::Caught, _) => "@".into(),
    }
}

fn key(judge: Judge) -> &'static [(Role, &'static str)] {
    match judge {
        Judge::Bricks => &[(Role::Loose, "[ ] above a gap")],
        Judge::Mineral | Judge::Mineral2 => &[
            (Role::Broken, "* broken by the throw"),
            (Role::Loose, "o loose"),
            (Role::Caught, "@ catches on the ledge"),
        ],
    }
}
