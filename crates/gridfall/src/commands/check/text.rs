//! The report for people, with the cells drawn.

use gridfall_harness::legality::Faults;
use gridfall_harness::message;

use crate::language::text;
use crate::messages::MESSAGES;

pub(super) fn lines(faults: &Faults, judge: &str) -> Vec<String> {
    if faults.is_legal() {
        return vec![text(&message!("legal", judge))];
    }
    let mut lines = vec![text(&message!("not-legal", judge)), String::new()];
    for fault in faults.listed() {
        lines.push(format!("{}: {}", fault.rule, text(&fault.message)));
        if let Some(excerpt) = &fault.excerpt {
            lines.push(String::new());
            for (height, cells) in &excerpt.rows {
                lines.push(format!("{height:>5} | {cells}"));
            }
            let key: Vec<String> = excerpt.key.iter().map(text).collect();
            lines.push(format!("{:8}{}\n", "", key.join("   ")));
        }
    }
    for (rule, count) in faults.omitted() {
        lines.push(format!("{rule}: {}", text(&message!("more-faults", count))));
    }
    lines.extend(faults.remark.as_ref().map(text));
    lines
}
