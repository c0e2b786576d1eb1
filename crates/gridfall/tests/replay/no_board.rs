//! A puzzle with no board at all is told by its captions.

use std::fmt::Display;
use std::time::Duration;

use gridfall_harness::frames::{Choices, Replay};
use gridfall_harness::{Goal, Hunt, InputText, Locale, Plan, Puzzle, Run};
use gridfall_model::{Format, FormatError, Trace};
use gridfall_replay::{page, plain};

use crate::browser::{PHONES, Tab};

#[derive(Clone, Copy, Debug)]
struct Sum;

impl Puzzle for Sum {
    type Game = Vec<u32>;

    const NAME: &str = "sum";

    fn input(format: &mut Format) -> Result<Vec<u32>, FormatError> {
        let count = format.count("N", 1..=100)?;
        format.end_line()?;
        format.list(count, |format| format.number("term", 1..=9))
    }

    fn play(terms: &Vec<u32>, trace: &mut Trace) -> impl Display {
        let mut sum = 0;
        for term in terms {
            sum += term;
            trace.turn("term");
            trace.step("add").with("sum", sum);
        }
        sum
    }
}

fn replay(input: &str) -> Replay {
    let replay = Sum::JUDGE.replay(InputText::quiet(input), &Choices::default());
    replay.unwrap().unwrap()
}

#[test]
fn its_text_is_a_line_for_each_step() {
    let text = plain(&replay("2\n3 4\n"), Locale::English).to_string();
    crate::snapshot("no-board", &text);
}

#[test]
fn its_page_lists_the_steps_and_keeps_the_one_on_show_in_sight() {
    let input = format!("100\n{}\n", "1 ".repeat(100));
    let html = page::of_replay(&replay(&input), "sum", Locale::English);
    let Some(mut tab) = Tab::open("no-board", &html) else {
        return;
    };
    assert_eq!(tab.texts(".board, .legend"), [""; 0]);
    tab.click(".steps li:nth-child(3)");
    assert_eq!(tab.frame(), 3);
    assert_eq!(tab.text("[aria-current] span"), "add (sum 2)");
    for screen in PHONES {
        tab.resize(screen);
        tab.press(&["End", "ArrowLeft"]);
        assert_eq!(tab.text("[aria-current] span"), "add (sum 100)");
        assert!(tab.sees("[aria-current]") && tab.sees(".controls"));
    }
}

#[test]
fn the_page_of_a_failure_has_the_outputs_and_the_steps() {
    let hunt = Hunt::new(Plan::new(Sum::JUDGE, Goal::Verdict), || Duration::ZERO);
    let report = hunt.run_with(|_| Run {
        output: "777".to_owned(),
        ..Run::default()
    });
    let html = page::of_report(&report, "sum.py", Locale::English);
    let Some(mut tab) = Tab::open("no-board-failure", &html) else {
        return;
    };
    assert_eq!(tab.text(".actual mark"), "777");
    assert!(tab.sees(".steps") && tab.sees(".controls"));
}
