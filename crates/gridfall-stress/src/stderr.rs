//! Reads what runtimes and sanitizers write to standard error.

/// A cause and its two innermost calls, as Python prints them.
const MOST_LINES: usize = 6;

/// Something that the judge lacks, and that the hooks therefore hide at first.
#[derive(Debug, PartialEq)]
pub(crate) enum Extra {
    Module(String),
    /// A name that Node gained after the judge's version.
    NewerName(String),
}

/// The lines that say what went wrong, and where.
pub(crate) fn key_lines(errors: &str) -> Vec<String> {
    let noise =
        regex!(r"^\s*$|^\s+at (.*[ (])?node:|^\s+at .*gridfall-|^Node\.js v|^gridfall-too-new");
    let mut lines: Vec<&str> = errors
        .lines()
        .filter(|line| !noise.is_match(line))
        .collect();
    lines.dedup();
    // Python puts the cause after the trace. Java, Rust and Node put it before.
    let cause = if errors.contains("\nNode.js v") {
        regex!(r"^\w*Error\b")
    } else {
        regex!(r#"^(Exception in thread "|Caused by|thread '.*panicked)"#)
    };
    let start = lines.iter().rposition(|line| cause.is_match(line));
    let start = start.unwrap_or(lines.len().saturating_sub(MOST_LINES));
    let from_cause = lines[start..].iter().take(MOST_LINES);
    from_cause.map(|&line| line.to_owned()).collect()
}

/// Text of the program's that cannot drive the terminal.
pub(crate) fn printable(text: &str) -> String {
    regex!(r"[\p{Cc}&&[^\n\t]]").replace_all(text, "?").into()
}

/// What a program that failed did not find.
pub(crate) fn missing_extra(errors: &str) -> Option<Extra> {
    let module = regex!(
        r"(?m)^(?:ModuleNotFoundError: No module named|Error.*: Cannot find (?:module|package)) '(.+?)'"
    );
    match regex!(r"(?m)^gridfall-too-new (.+)").captures(errors) {
        Some(found) => Some(Extra::NewerName(found[1].to_owned())),
        None => Some(Extra::Module(module.captures(errors)?[1].to_owned())),
    }
}

/// Whether the system denied the program something. A host's name cannot be looked up either.
pub(crate) fn shows_denial(errors: &str) -> bool {
    let denial = regex!(
        r"(?x) Permission\ ?([dD]enied|Error) | not\ permitted | \bE(ACCES|PERM)\b
        | Access(\ is\ d|D)enied | cross-device\ link | 허가\ 거부 | 허용하지\ 않음 | 액세스가\ 거부
        | gaierror | UnknownHost | getaddrinfo | lookup\ address"
    );
    denial.is_match(errors)
}

/// A sanitizer's first finding, and the innermost line of the user's own that led to it.
pub(crate) fn sanitizer_finding(errors: &str) -> Option<(&str, usize)> {
    let finding = regex!(r"runtime error: (.+)|ERROR: AddressSanitizer: ([\w-]+)|(Assertion '.+)");
    let found = finding.captures(errors)?;
    let (_, [words]) = found.extract();
    let report = errors[..found.get_match().start()].rfind('\n');
    let line = regex!(r"gridfall_copy\.\w+:(\d+)").captures(&errors[report.unwrap_or(0)..])?;
    Some((words, line[1].parse().ok()?))
}
