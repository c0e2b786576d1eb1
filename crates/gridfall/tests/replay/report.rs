//! The pages of reports and tables, in a browser. The programs are closures under the real hunt.

use std::time::Duration;

use gridfall_harness::{
    Ending, Extent, Goal, Hunt, InputText, Judge, Locale, Plan, Prediction, Report, Run, Values,
};
use gridfall_puzzles::judge;
use gridfall_replay::page::{self, Entry, Table, Tone};

use crate::browser::{PHONES, Tab};
use crate::player::rows_of_text;
use crate::{cave, output_of};

const MARKUP: &str = "</script><!--<script><img src=x> &amp; \"data goes here\" 벽돌 🧱 end";

fn hunt(name: &str, program: impl Fn(&[Values], &Judge) -> Run) -> Report {
    let judge = judge(name).unwrap();
    let goal = Goal::Search {
        seed: 1,
        extent: Extent::Cases(1),
        limits: judge.limits(None),
    };
    Hunt::new(Plan::new(judge, goal), || Duration::ZERO).run_with(|job| {
        let input = judge.read(InputText::quiet(&job.input));
        program(&input.unwrap(), judge)
    })
}

/// The report on a program that makes its run of the right answer.
fn verdict(name: &str, program: impl Fn(String) -> Run) -> Report {
    hunt(name, |input, judge| program(judge.answer(input)))
}

fn printing(output: String) -> Run {
    Run {
        output,
        ..Run::default()
    }
}

fn open(name: &str, report: &Report) -> Option<Tab> {
    Tab::open(name, &page::of_report(report, "mine.py", Locale::English))
}

/// A real report, made to be one of a program that prints `actual` for `input`.
fn wrong_cave(input: String, actual: impl Fn(&str) -> String) -> Report {
    let mut report = verdict("mineral", |answer| printing(answer.replace('.', "x")));
    let failure = report.failure.as_mut().unwrap();
    failure.expected = output_of("solve mineral", &input);
    failure.actual = actual(&failure.expected);
    failure.input = input;
    report
}

/// It is wrong at the top left and at the bottom right of 100 x 100.
fn wrong_in_two_corners() -> Report {
    let input = cave(100, |h, c| h <= (c * 7) % 40 + 1, &[1, 30]);
    wrong_cave(input, |answer| {
        format!("x{}.\n", &answer[1..answer.len() - 2])
    })
}

/// A program with the likely mistake that a judge lists first.
fn mistaken(name: &str) -> Report {
    hunt(name, |input, judge| {
        match judge.mistakes()[0].predict(&input[0]) {
            Prediction::Prints(answer) => printing(judge.output([answer])),
            other => panic!("{other:?}"),
        }
    })
}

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
fn a_large_board_pans_by_drag_and_keys_and_steps_through_its_differences() {
    let Some(mut tab) = open("corners", &wrong_in_two_corners()) else {
        return;
    };
    assert_eq!(tab.text(".stepper span"), "Cells that differ: 2");
    tab.click(".next");
    assert_eq!(
        tab.text(".stepper span"),
        "Difference 1 of 2: row 100, column 1"
    );
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[0, 0]; 2]);
    tab.drag(".board", (-100.0, -60.0));
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[5, 3]; 2]);
    tab.press(&["d", "s", "s", "w"]);
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[10, 8]; 2]);
    assert!(!tab.sees(".finder"));
    tab.press(&["n"]);
    assert_eq!(
        tab.text(".stepper span"),
        "Difference 2 of 2: row 1, column 100"
    );
    assert!(tab.sees(".finder") && tab.sees(".stage:last-child .finder"));
    tab.press(&["p"]);
    assert_eq!(tab.get::<[[i32; 2]; 2]>("corners()"), [[0, 0]; 2]);

    let frame = tab.frame();
    tab.click(".input pre");
    tab.press(&["ArrowDown", "ArrowLeft"]);
    tab.wait_for("all('.input pre')[0].scrollTop > 0");
    assert_eq!(tab.frame(), frame);
}

#[test]
fn on_a_phone_the_students_result_and_the_controls_are_both_in_view() {
    let printed_board = ".stage:last-child .board";
    for (name, report, result) in [
        ("phone-small", mistaken("mineral2"), printed_board),
        ("phone-large", wrong_in_two_corners(), printed_board),
        ("phone-number", mistaken("bricks"), ".actual mark"),
    ] {
        for locale in Locale::ALL {
            let html = page::of_report(&report, "mine.py", locale);
            let Some(mut tab) = Tab::open(&format!("{name}-{}", locale.code()), &html) else {
                return;
            };
            for screen in PHONES {
                tab.resize(screen);
                let seen = [".lead h2", result, ".controls"].map(|selector| tab.sees(selector));
                assert_eq!(seen, [true; 3], "{name} at {screen:?} in {locale:?}");
                assert!(tab.get::<bool>("document.documentElement.scrollWidth <= innerWidth"));
            }
        }
    }
}

#[test]
fn on_a_small_phone_no_text_is_cut_and_the_controls_of_several_cases_are_in_reach() {
    let report = verdict("bricks", |answer| printing(answer.replace("#2 ", "#2 1")));
    for locale in Locale::ALL {
        let html = page::of_report(&report, "mine.py", locale);
        let Some(mut tab) = Tab::open(&format!("small-phone-{}", locale.code()), &html) else {
            return;
        };
        tab.resize((375, 553));
        assert!(tab.sees(".lead h2") && tab.sees(".actual mark"));
        assert!(tab.sees(".controls"));
        tab.click(".forward");
        assert_eq!(tab.frame(), 2);
        assert_eq!(tab.get::<Vec<String>>("cutOrCovered()"), [""; 0]);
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
fn a_long_comparison_opens_on_its_first_difference() {
    let input = cave(100, |h, _| h == 1, &[2]);
    // It lacks a cell, so it is no board and is compared as text.
    let report = wrong_cave(input, |answer| answer.replacen("xx", "x", 1));
    let Some(mut tab) = open("long", &report) else {
        return;
    };
    assert!(tab.sees("mark"));
}

#[test]
fn the_keys_still_work_after_a_click_on_any_button() {
    let Some(mut tab) = open("buttons#1", &wrong_in_two_corners()) else {
        return;
    };
    for (frame, button) in [(2, ".theme"), (3, ".copy")] {
        tab.click(button);
        tab.press(&["ArrowRight"]);
        assert_eq!(tab.frame(), frame, "{button}");
    }
}

#[test]
fn a_compilers_message_keeps_its_layout_on_a_page_that_leads_back_to_the_index() {
    let complaint = "a.c:2:3: error: `x` is unknown\n    x = 1;\n    ^";
    let table = Table {
        notes: vec![format!("a.c does not compile:\n{complaint}")],
        ..Table::default()
    };
    let html = page::of_table(&table, Locale::English);
    let Some(mut tab) = Tab::open("complaint", &page::below_index(&html, Locale::English)) else {
        return;
    };
    assert_eq!(tab.text("pre"), complaint);
    assert_eq!(tab.text("header a[href='index.html']"), "All programs");
    assert!(tab.sees("header a") && !tab.sees(".too-old"));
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

#[test]
fn an_index_links_to_files_whatever_they_are_called() {
    let entry = |text: &str, link: Option<&str>, tone| Entry {
        text: text.to_owned(),
        detail: (tone == Tone::Bad).then(|| "Remove `goto`.".to_owned()),
        link: link.map(str::to_owned),
        tone,
    };
    let table = Table {
        title: "Week 3".to_owned(),
        notes: vec!["1 of 2 accepted".to_owned()],
        headings: vec!["Program".to_owned(), "Verdict".to_owned()],
        rows: vec![
            vec![
                entry(MARKUP, None, Tone::Plain),
                entry("wrong answer", Some("a:b/풀이 #1?.html"), Tone::Bad),
            ],
            vec![
                entry("right.py", None, Tone::Plain),
                entry("accepted", None, Tone::Good),
            ],
        ],
    };
    let Some(mut tab) = Tab::open("index", &page::of_table(&table, Locale::English)) else {
        return;
    };
    assert_eq!(tab.texts("th"), ["Program", "Verdict", MARKUP, "right.py"]);
    assert_eq!(
        tab.texts(".bad, .good, .index p"),
        ["wrong answerRemove goto.", "accepted", "1 of 2 accepted"]
    );
    assert_eq!(tab.texts(".bad small code"), ["goto"]);
    let target: String = tab.get("decodeURIComponent(all('a')[0].pathname)");
    assert_eq!(
        target,
        format!("{}/a:b/풀이 #1?.html", env!("CARGO_TARGET_TMPDIR"))
    );
}
