//! Reads what runtimes and sanitizers write to standard error.

const MOST_LINES: usize = 6;

/// The lines that say what went wrong, and where.
pub(crate) fn telling_lines(errors: &str) -> Vec<String> {
    if errors.is_empty() {
        return Vec::new();
    }
    let noise = regex!(r"^\s*$|^\s+at (.*[ (])?node:|^\s+at .*gridfall-files|^Node\.js v");
    let mut lines = Vec::from_iter(errors.lines().filter(|line| !noise.is_match(line)));
    lines.dedup();
    // Python puts the cause after the trace. Java, Rust and Node put it before.
    let is_node = errors.contains("\nNode.js v");
    let cause = match is_node {
        true => regex!(r"^\w*Error\b"),
        false => regex!(r"^(Exception in thread|Caused by|thread '.*panicked)"),
    };
    let start = lines.iter().rposition(|line| cause.is_match(line));
    let start = start.unwrap_or(lines.len().saturating_sub(MOST_LINES));
    let telling = lines[start..].iter().take(MOST_LINES);
    telling.map(|&line| line.to_owned()).collect()
}

/// The module that Python or Node could not find.
pub(crate) fn missing_module(errors: &str) -> Option<&str> {
    let complaint = regex!(
        r"(?m)^(?:ModuleNotFoundError: No module named|Error.*: Cannot find (?:module|package)) '(.+?)'"
    );
    Some(complaint.captures(errors)?.get(1)?.as_str())
}

/// A sanitizer's first finding, and the innermost line of the user's own that led to it.
pub(crate) fn sanitizer_finding(errors: &str) -> Option<(&str, usize)> {
    let finding = regex!(r"runtime error: (.+)|ERROR: AddressSanitizer: ([\w-]+)|(Assertion '.+)");
    let found = finding.captures(errors)?;
    let report = errors[..found.get_match().start()].rfind('\n');
    let line = regex!(r"gridfall_copy\.\w+:(\d+)").captures(&errors[report.unwrap_or(0)..])?;
    Some((found.extract::<1>().1[0], line[1].parse().ok()?))
}
