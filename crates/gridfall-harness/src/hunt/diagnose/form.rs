//! Recognises right answers that are badly printed.

use gridfall_model::message;

use crate::compare::{AnswerForm, is_invisible, same_tokens};
use crate::messages::MESSAGES;
use crate::report::Diagnosis;

/// Names what is wrong with output that differs from `expected` in form alone.
pub(super) fn fault_of_form(expected: &str, actual: &str, form: AnswerForm) -> Option<Diagnosis> {
    let squeezed = |text: &str| text.split_ascii_whitespace().collect::<String>();
    let is_labelled = form == AnswerForm::Labelled;
    // Two numbers that happen to spell the answer are not the answer.
    let may_be_split = form != AnswerForm::Tokens || same_tokens(expected, actual);
    let is_unseen = |symbol: char| is_invisible(symbol) && !symbol.is_ascii_whitespace();
    let (name, explanation) = if may_be_split && squeezed(expected) == squeezed(actual) {
        ("spacing", message!("cause-spacing"))
    } else if actual.contains(is_unseen)
        && squeezed(expected) == squeezed(actual).replace(is_invisible, "")
    {
        ("invisible-characters", message!("cause-invisible"))
    } else if has_extra_lines(expected, actual, form) {
        ("debug-prints", message!("cause-debug-prints"))
    } else if is_labelled && stops_early(expected, actual) {
        ("missing-cases", message!("cause-missing-cases"))
    } else if is_labelled && same_tokens(&unlabelled(expected), actual) {
        ("missing-case-label", message!("cause-missing-label"))
    } else if is_labelled && has_bare_answers_among_others(expected, actual) {
        ("debug-prints", message!("cause-debug-prints-and-no-label"))
    } else if is_labelled && unlabelled(expected) == unlabelled(actual) {
        ("wrong-case-label", message!("cause-wrong-label"))
    } else {
        return None;
    };
    Some(Diagnosis::of_form(name, explanation))
}

fn stops_early(expected: &str, actual: &str) -> bool {
    let mut line_ends = expected.match_indices('\n');
    line_ends.any(|(end, _)| same_tokens(&expected[..end], actual))
}

/// Whether the answers all appear without their labels, in order, among other lines.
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
    answers
        .filter_map(Iterator::last)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Whether the answer's lines all appear, in order, among others.
fn has_extra_lines(expected: &str, actual: &str, form: AnswerForm) -> bool {
    let mut tokens = actual.split_ascii_whitespace();
    match form {
        AnswerForm::Tokens => {
            let mut wanted = expected.split_ascii_whitespace().rev();
            wanted.all(|token| tokens.next_back() == Some(token))
        }
        AnswerForm::Labelled => {
            let mut wanted = expected.lines().filter_map(|line| line.split_once(' '));
            wanted.all(|(label, answer)| {
                tokens.any(|token| token.ends_with(label)) && tokens.next() == Some(answer)
            })
        }
        // The rows must not be part of a taller picture: that is a wrong board, not a debug print.
        AnswerForm::Board(cells) => {
            let wanted: Vec<_> = expected.lines().collect();
            let (rows, others): (Vec<&str>, _) =
                tokens.partition(|token| token.chars().all(|cell| cells.contains(cell)));
            let are_whole_boards = rows.len().is_multiple_of(wanted.len());
            rows.ends_with(&wanted) && (are_whole_boards || !others.is_empty())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_names(form: AnswerForm, expected: &str, outputs: &[(&str, Option<&str>)]) {
        for &(actual, name) in outputs {
            let found = fault_of_form(expected, actual, form).map(|diagnosis| diagnosis.name);
            assert_eq!(found, name, "{actual:?}");
        }
    }

    #[test]
    fn names_faults_in_the_form_of_labelled_lines_and_no_others() {
        let of_two = [
            ("3\n0\n", Some("missing-case-label")),
            ("#0 3\n#1 0\n", Some("wrong-case-label")),
            ("#1 3#2 0", Some("spacing")),
            ("n=1\n#1 3\nn=2\n#2 0\n", Some("debug-prints")),
            ("#1 3\n", Some("missing-cases")),
        ];
        assert_names(AnswerForm::Labelled, "#1 3\n#2 0\n", &of_two);
        let of_one = [
            ("3\n#1 4\n", None),
            ("4\n", None),
            ("1 2 2\n3\n", Some("debug-prints")),
            ("3\n4\n", None),
            ("", None),
        ];
        assert_names(AnswerForm::Labelled, "#1 3\n", &of_one);
    }

    #[test]
    fn names_faults_in_the_form_of_a_board_and_no_others() {
        let outputs = [
            (". .\nx .\n", Some("spacing")),
            ("\n..\nx.\n", Some("spacing")),
            ("..\0\nx.\0\n", Some("invisible-characters")),
            ("\u{feff}..\nx.\n", Some("invisible-characters")),
            ("hit 1\n..\nx.\n", Some("debug-prints")),
            ("x.\nx.\n\n..\nx.\n", Some("debug-prints")),
            ("..\n..\nx.\n", None),
            ("hit 1\nx.\n..\n", None),
        ];
        assert_names(AnswerForm::Board(".x"), "..\nx.\n", &outputs);
    }

    #[test]
    fn names_faults_in_the_form_of_a_number_and_no_others() {
        let outputs = [
            (" 12\n", Some("spacing")),
            ("1\n2\n", None),
            ("score: 12\n", Some("debug-prints")),
            ("12\n13\n", None),
        ];
        assert_names(AnswerForm::Tokens, "12\n", &outputs);
    }
}
