//! Compares a program's output with the answer, and recognises right answers badly printed.

use crate::report::Diagnosis;

pub(crate) fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}

/// Names what is wrong with output that differs from `expected` in form alone.
pub(crate) fn fault_of_form(expected: &str, actual: &str) -> Option<Diagnosis> {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let (name, explanation) = if squeezed(expected) == squeezed(actual) {
        (
            "spacing",
            "The answer is right but for its spaces or line breaks.",
        )
    } else if squeezed(expected) == squeezed(&actual.replace(['\0', '\u{feff}'], "")) {
        (
            "invisible-characters",
            "The answer is right, but a NUL or a byte-order mark is printed with it.",
        )
    } else if has_extra_lines(expected, actual) {
        (
            "debug-prints",
            "The answer is there, among other output. Remove the debug prints, or send them to \
             standard error.",
        )
    } else if expected.starts_with('#') && stops_early(expected, actual) {
        (
            "missing-cases",
            "The answers are right, but the last cases have none. Look for a return, break or \
             exit that leaves the loop over the cases.",
        )
    } else if expected.starts_with('#') && same_tokens(&unlabelled(expected), actual) {
        (
            "missing-case-label",
            "The numbers are right, but `#t` is missing: each line must read `#t answer`, with t \
             counting from 1.",
        )
    } else if expected.starts_with('#') && has_bare_answers_among_others(expected, actual) {
        (
            "debug-prints",
            "The numbers are there, among other output and with `#t` missing. Remove the debug \
             prints, and print each answer as `#t answer`.",
        )
    } else if expected.starts_with('#') && unlabelled(expected) == unlabelled(actual) {
        (
            "wrong-case-label",
            "The numbers are right, but each line must read `#t answer`, with t counting from 1.",
        )
    } else {
        return None;
    };
    Some(Diagnosis::new(name, explanation))
}

fn stops_early(expected: &str, actual: &str) -> bool {
    let mut line_ends = expected.match_indices('\n');
    line_ends.any(|(end, _)| same_tokens(&expected[..end], actual))
}

fn has_bare_answers_among_others(expected: &str, actual: &str) -> bool {
    let answers = unlabelled(expected);
    let mut lines = actual.trim_end().lines().map(str::trim);
    !actual.contains('#')
        && lines.clone().next_back() == answers.lines().next_back()
        && answers
            .lines()
            .all(|answer| lines.any(|line| line == answer))
}

/// The last token of each line.
fn unlabelled(output: &str) -> String {
    let answers = output.lines().map(str::split_ascii_whitespace);
    Vec::from_iter(answers.filter_map(Iterator::last)).join("\n")
}

/// Whether the answer's lines all appear, in order, among others. A cave's rows must be together,
/// and not part of a taller picture: that is a wrong cave, not a debug print.
fn has_extra_lines(expected: &str, actual: &str) -> bool {
    if expected.starts_with('#') {
        let mut tokens = actual.split_ascii_whitespace();
        let mut wanted = expected.lines().filter_map(|line| line.split_once(' '));
        return wanted.all(|(label, answer)| {
            tokens.any(|token| token.ends_with(label)) && tokens.next() == Some(answer)
        });
    }
    let wanted: Vec<&str> = expected.lines().collect();
    let tokens: Vec<&str> = actual.split_ascii_whitespace().collect();
    let (rows, others): (Vec<&str>, _) =
        (tokens.iter()).partition(|token| token.chars().all(|cell| ".x".contains(cell)));
    let whole_caves = rows.len().is_multiple_of(wanted.len());
    rows.ends_with(&wanted) && (whole_caves || !others.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_space_between_tokens_is_free() {
        assert!(same_tokens("#1 3\n#2 0\n", "\r\n#1  3 \r\n\r\n#2\t0"));
        assert!(!same_tokens("#1 3\n", "#13\n"));
        assert!(!same_tokens("#1 3\n", "#1 3\n#1 3\n"));
    }

    #[test]
    fn names_faults_of_form_and_no_others() {
        for (expected, actual, name) in [
            ("#1 3\n#2 0\n", "3\n0\n", Some("missing-case-label")),
            ("#1 3\n#2 0\n", "#0 3\n#1 0\n", Some("wrong-case-label")),
            ("#1 3\n#2 0\n", "#1 3#2 0", Some("spacing")),
            (
                "#1 3\n#2 0\n",
                "n=1\n#1 3\nn=2\n#2 0\n",
                Some("debug-prints"),
            ),
            ("#1 3\n", "3\n#1 4\n", None),
            ("#1 3\n#2 0\n", "#1 3\n", Some("missing-cases")),
            ("#1 3\n", "4\n", None),
            ("#1 3\n", "1 2 2\n3\n", Some("debug-prints")),
            ("#1 3\n", "3\n4\n", None),
            ("#1 3\n", "", None),
            ("..\nx.\n", ". .\nx .\n", Some("spacing")),
            ("..\nx.\n", "..\0\nx.\0\n", Some("invisible-characters")),
            ("..\nx.\n", "hit 1\n..\nx.\n", Some("debug-prints")),
            ("..\nx.\n", "x.\nx.\n\n..\nx.\n", Some("debug-prints")),
            ("..\nx.\n", "..\n..\nx.\n", None),
            ("..\nx.\n", "hit 1\nx.\n..\n", None),
        ] {
            let found = fault_of_form(expected, actual).map(|diagnosis| diagnosis.name);
            assert_eq!(found, name, "{actual:?}");
        }
    }
}
