//! What the page of a report says, in a browser.

use gridfall_harness::{Ending, Locale, Run};
use gridfall_replay::page;

use crate::browser::{PHONES, Tab};
use crate::cave;
use crate::player::rows_of_text;
use crate::reports::{MARKUP, mistaken, open, printing, verdict, wrong_cave};

#[test]
fn a_page_says_all_that_the_terminal_says_and_its_input_can_be_copied() {
    let report = mistaken("mineral2");
    for locale in Locale::ALL {
        let html = page::of_report(&report, "ledge.py", locale);
        let Some(mut tab) = Tab::open(&format!("mistake-{}", locale.code()), &html) else {
            return;
        };
        let failure = report.failure.clone().unwrap();
        let page = tab.text("main");
        let cause = failure.diagnosis.clone().unwrap();
        let input = failure.input.clone();
        assert!(
            tab.text(".lead")
                .contains(&cause.explanation.text(locale).replace('`', ""))
        );
        let sentences = [
            report.headline(locale),
            failure.conduct_on_input(report.judge).text(locale),
            failure.right_play_in_words(locale),
        ];
        for sentence in sentences
            .iter()
            .map(String::as_str)
            .chain(["ledge.py", cause.name])
        {
            assert!(
                !sentence.is_empty() && page.contains(&sentence.replace('`', "")),
                "{sentence}"
            );
        }
        assert_eq!(tab.text(".input pre"), input);
        assert_eq!(
            tab.get::<Vec<String>>("pieces(0)"),
            rows_of_text(&failure.expected)
        );
        assert_eq!(
            tab.get::<Vec<String>>("pieces(1)"),
            rows_of_text(&failure.actual)
        );
        tab.click(".copy");
        tab.wait_for("/Copied|복사됨/.test(all('.copy')[0].textContent)");
        assert_eq!(tab.get::<String>("navigator.clipboard.readText()"), input);
    }
}

#[test]
fn a_failure_that_needs_two_walls_shows_the_whole_file_and_a_replay_of_each() {
    let report = verdict("bricks", |answer| printing(answer.replace("#2 ", "#2 1")));
    let Some(mut tab) = open("two-walls", &report) else {
        return;
    };
    let input = report.failure.unwrap().input;
    assert!(input.starts_with("2\n"));
    assert_eq!(tab.text(".input pre"), input);
    assert_eq!(tab.texts("option"), ["Case 1", "Case 2"]);
    assert_eq!(tab.text("option:checked"), "Case 2");
    assert_eq!(tab.texts("tr:first-child mark"), [""; 0]);
    tab.get::<String>("location.hash = '1.1'");
    tab.wait_for("all('select')[0].selectedIndex == 0");
    assert_eq!(tab.frame(), 1);
    tab.get::<bool>(
        "all('select')[0].selectedIndex = 1; all('select')[0].dispatchEvent(new Event('change'))",
    );
    tab.wait_for("location.hash.startsWith('#2.')");
}

#[test]
fn a_crash_after_the_right_output_leads_with_the_crash_and_marks_nothing() {
    let report = verdict("mineral", |answer| Run {
        ending: Ending::Status(1),
        errors: vec!["IndexError: list index out of range".to_owned()],
        ..printing(answer)
    });
    let Some(mut tab) = open("crash", &report) else {
        return;
    };
    assert!(tab.text(".lead h2").starts_with("RUNTIME ERROR"));
    assert!(
        tab.text(".lead h2 + p")
            .contains("right answer but then ends with exit status 1")
    );
    assert_eq!(tab.text(".lead pre"), "IndexError: list index out of range");
    assert_eq!(tab.texts("mark"), [""; 0]);
    for screen in PHONES {
        tab.resize(screen);
        assert!(tab.sees(".lead pre") && tab.sees(".controls"), "{screen:?}");
    }
}

#[test]
fn a_byte_order_mark_or_a_debug_line_is_the_cause_and_the_only_mark() {
    for (name, before, cause, mark) in [
        ("bom", "\u{feff}", "byte-order mark", "<U+FEFF>"),
        ("debug", "here\n", "debug prints", "here"),
    ] {
        let report = verdict("mineral", |answer| printing(format!("{before}{answer}")));
        let Some(mut tab) = open(name, &report) else {
            return;
        };
        assert!(tab.text(".lead h2 + p").contains(cause));
        assert_eq!(tab.texts("mark"), [mark]);
        assert!(tab.sees("mark"));
    }
}

#[test]
fn a_limit_is_named_and_no_output_is_blamed() {
    for (ending, verdict_name, words) in [
        (Ending::OutOfMemory, "MEMORY LIMIT", "MB of memory"),
        (Ending::TooMuchOutput, "OUTPUT LIMIT", "printing over 8 MB"),
        (Ending::OutOfTime, "TIME LIMIT", "of CPU time"),
    ] {
        let report = verdict("mineral", |_| Run {
            ending: ending.clone(),
            ..printing("flood\n".repeat(20_000))
        });
        let Some(mut tab) = open(report.verdict_name(), &report) else {
            return;
        };
        assert!(tab.text(".lead h2").starts_with(verdict_name));
        assert!(tab.text(".lead h2 + p").contains(words));
        assert_eq!(tab.texts(".silent, mark"), ["(stopped)"]);
        assert!(!tab.text("main").contains("flood"));
    }
}

#[test]
fn no_output_breaks_a_page() {
    let outputs = [
        "x.\n.x\n".to_owned(),
        "xx\nx?\n".to_owned(),
        "벽\n\0\u{2028}\n".to_owned(),
        "x\n".repeat(20_000),
        "x".repeat(50_000),
        String::new(),
    ];
    let mut report = wrong_cave(cave(2, |_, _| false, &[1]), str::to_owned);
    for (index, output) in outputs.into_iter().enumerate() {
        report.failure.as_mut().unwrap().actual = output;
        let Some(mut tab) = open(&format!("output-{index}"), &report) else {
            return;
        };
        assert!(tab.sees(".lead h2") && tab.sees(".board"), "{index}");
        if index == 0 {
            assert_eq!(tab.get::<Vec<String>>("pieces(1)"), ["10", "01"]);
        }
    }
}

#[test]
fn a_pass_says_how_much_it_shows() {
    let report = verdict("mineral", printing);
    let Some(mut tab) = open("pass", &report) else {
        return;
    };

    assert_eq!(tab.text(".good h2"), report.headline(Locale::English));
    assert_eq!(
        tab.texts(".lead h2 ~ p"),
        Locale::English.texts(&report.details())
    );
}

#[test]
fn users_text_stays_text() {
    let mut report = wrong_cave(cave(2, |_, _| true, &[2]), |_| MARKUP.to_owned());
    report.failure.as_mut().unwrap().errors = vec![MARKUP.to_owned()];
    let Some(mut tab) = Tab::open("markup", &page::of_report(&report, MARKUP, Locale::English))
    else {
        return;
    };
    assert!(tab.text(".subject").starts_with(MARKUP));
    assert!(tab.get::<String>("document.title").starts_with(MARKUP));
    assert_eq!(
        [
            &tab.texts(".actual")[0],
            &tab.text("section:last-child > pre")
        ],
        [MARKUP; 2]
    );
    assert_eq!(tab.texts("img, [src], [href]"), [""; 0]);
}
